// Runs the bundled Action twice against a local service and a local stand-in for GitHub.
import assert from 'node:assert/strict'
import { styleText } from 'node:util'
import { removeFolders } from '../__tests__/support/bundle.js'
import { GitHub } from '../__tests__/support/github/emulator.js'
import { startHttpServer } from '../__tests__/support/http-server.js'

let health = 'degraded'
const production = await startHttpServer(({ method }) =>
  method === 'POST' ? { status: 201, body: { id: 'dep-1' } } : { body: { status: health } },
)

const workflow = `apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: release }
spec:
  policy: { approval: never, networkAllowlist: [127.0.0.1], network: { allowPrivate: true } }
  tasks:
    - id: build
      run: node --version
    - id: deploy
      needs: [build]
      uses: http.request
      scope: external
      with: { method: POST, url: "${production.url}/deployments", status: 201 }
    - id: healthy
      needs: [deploy]
      uses: http.request
      with:
        url: ${production.url}/health
        jqPath: .status
        equals: healthy
`

const github = await GitHub.start()
const run = github.workflowRun({ files: { 'workflow.yaml': workflow } })

function say(heading: string, text = ''): void {
  console.log(`\n${styleText('bold', heading)}\n${text.trimEnd().replace(/^/gm, '    ')}`)
}

/** The step's log as GitHub shows it, with its groups folded. */
async function attempt(heading: string): Promise<string | undefined> {
  const { log, status } = await run.attempt({ env: { NO_COLOR: process.stdout.isTTY ? undefined : '1' } })
  say(
    heading,
    log.replace(/^::group::[^]*?^::endgroup::\n/gm, '').replace(/^(?:Check run|Provenance).*\n/gm, ''),
  )
  return status
}

try {
  say('A release: build, deploy, and check the result.', workflow.slice(workflow.indexOf('  tasks:')))
  assert.equal(
    await attempt('Attempt 1. The deployment goes out, but the service is not healthy yet.'),
    'failed',
  )
  for (const { path, start_line, title, message } of github.checks.runs[0].annotations) {
    say(`The annotation on ${path}, line ${start_line}:`, `${title}\n${message}`)
  }

  health = 'healthy'
  assert.equal(
    await attempt('Attempt 2. The service has recovered. "Re-run" lands on a new runner.'),
    'succeeded',
  )

  const deployments = production.count('POST', '/deployments')
  say(
    'Counted at the service:',
    `POST /deployments  ${deployments}\nGET /health        ${production.count('GET', '/health')}`,
  )
  assert.equal(deployments, 1)
  console.log('\nThe build and the check ran twice. The deployment went out once.')
} finally {
  await Promise.all([github.close(), production.close()])
  removeFolders()
}
