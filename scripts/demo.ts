// Shows the README's two jobs: the bundled Action, against a local service and a local stand-in for GitHub.
import assert from 'node:assert/strict'
import { styleText } from 'node:util'
import { removeFolders } from '../__tests__/support/bundle.js'
import { GitHub } from '../__tests__/support/github/emulator.js'
import type { WorkflowRun } from '../__tests__/support/github/workflow-run.js'
import { startHttpServer } from '../__tests__/support/http-server.js'

let price = 0
const shop = await startHttpServer(({ url }) =>
  url === '/orders' ? { status: 201, body: { lines: [{ price }] } } : { status: 201, body: {} },
)
const github = await GitHub.start()
const env = { NO_COLOR: process.stdout.isTTY ? undefined : '1' }

function say(heading: string, text = ''): void {
  console.log(`\n${styleText('bold', heading)}\n${text.trimEnd().replace(/^/gm, '    ')}`)
}

/** Shows the step's log as GitHub does, with its groups folded. */
async function attempt(run: WorkflowRun, heading: string): Promise<string | undefined> {
  const { log, status } = await run.attempt({ env })
  const shown = log.replace(/^::group::[^]*?^::endgroup::\n/gm, '')
  say(heading, shown.replace(/^(?:Check run|Provenance|::debug::).*\n/gm, ''))
  return status
}

async function testAService(): Promise<void> {
  const suite = `services:
  app: { baseUrl: '${shop.url}', scope: runner }
steps:
  - name: places an order
    http: POST /orders
    with: { body: { sku: WIDGET-001, quantity: 2 } }
    expect:
      status: 201
      body.lines[*].price: { gt: 0 }
`
  const run = github.workflowRun({
    files: { 'tests/orders.test.yaml': suite },
    inputs: { workflow: 'tests' },
  })
  say('1. Test a service. This is tests/orders.test.yaml:', suite)
  assert.equal(await attempt(run, 'The service gives its goods away.'), 'failed')
  for (const { path, start_line, title, message } of github.checks.runs[0].annotations)
    say(`The annotation on ${path}, line ${start_line}:`, `${title}\n${message}`)
  price = 5
  assert.equal(
    await attempt(
      run,
      'The service recovers. A re-run of the same commit is green, and says that the test is flaky.',
    ),
    'succeeded',
  )
}

async function releaseOnce(): Promise<void> {
  const deploy = `await fetch('${shop.url}/deployments', { method: 'POST' })\nconsole.log('Deployed.')\n`
  const inputs = { workflow: '', once: 'node deploy.mjs' }
  const run = github.workflowRun({ files: { 'deploy.mjs': deploy }, inputs })
  say('2. Release once. The step is:', `- uses: OWNER/agentctl-action@v1\n  with: { once: ${inputs.once} }`)
  assert.equal(
    await attempt(run, 'Attempt 1 deploys. Suppose that a later step of the job fails.'),
    'succeeded',
  )
  assert.equal(await attempt(run, 'Attempt 2: "Re-run" lands on a new runner.'), 'succeeded')
  const deployments = shop.count('POST', '/deployments')
  say('Counted at the service:', `POST /deployments  ${deployments}`)
  assert.equal(deployments, 1)
}

try {
  await testAService()
  await releaseOnce()
} finally {
  await Promise.all([github.close(), shop.close()])
  removeFolders()
}
