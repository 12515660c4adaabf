import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from '@jest/globals'
import { repositoryRoot, runProgram } from '../support/bundle.js'
import { lineWith, useWorld } from './world.js'

const world = useWorld()
const example = join(repositoryRoot, 'examples', 'http-gate')
const files = Object.fromEntries(
  ['workflow.yaml', 'agctl.yaml'].map((name) => [
    `services/orders/${name}`,
    readFileSync(join(example, name), 'utf8'),
  ]),
)
const inputs = { 'working-directory': 'services/orders' }
let stopService = () => true
afterEach(() => void stopService())

async function startService(env = {}) {
  const child = spawn(process.execPath, [join(example, 'service.mjs')], { env: { PORT: '0', ...env } })
  stopService = () => child.kill()
  const [address] = await once(child.stdout, 'data')
  return { ORDERS_URL: String(address).trim() }
}

test('a passing run is green, and leaves a manifest that verifies only as long as nobody edits it', async () => {
  const { github } = world
  const run = github.workflowRun({ files, inputs, event: 'pull_request', env: await startService() })
  const result = await run.attempt({ matrix: { os: 'linux' } })

  expect(result).toMatchObject({ exitCode: 0, status: 'succeeded', pending: [], annotations: [] })
  expect(JSON.parse(result.outputs.outputs)).toEqual({ order: 'ord-1' })
  expect(result.summary).toContain('mermaid')
  expect(readFileSync(result.outputs['junit-path'], 'utf8')).toContain('refuses-zero')
  expect(readdirSync(result.workspace, { recursive: true }).sort()).toEqual(
    ['services', 'services/orders', ...Object.keys(files)].sort(),
  )
  expect(github.cache.saved).toHaveLength(1)
  expect(result.post).toMatchObject({ exitCode: 0, log: '' })

  const path = result.outputs['provenance-path']
  const manifest = readFileSync(path, 'utf8')
  expect(JSON.parse(manifest)).toMatchObject({
    schema: 'agent-control-plane.provenance.v1',
    run_id: result.outputs['run-id'],
  })
  const [[name, uploaded]] = Object.entries(github.artifacts.unpack())
  expect(name).toMatch(/^provenance-build-linux-agentctl-.*-attempt-1\/provenance\.json$/)
  expect(String(uploaded)).toBe(manifest)

  expect(github.checks.runs).toMatchObject([
    { name: 'agentctl / build (linux) / agentctl / services/orders/workflow.yaml', conclusion: 'success' },
  ])
  const [{ head_sha, output }] = github.checks.runs
  expect(head_sha).toBe(run.headSha)
  expect(manifest).toContain(/[0-9a-f]{64}/.exec(output.text!)![0])

  expect((await runProgram('agentctl', ['provenance', 'verify', path])).exitCode).toBe(0)
  writeFileSync(path, manifest.replace('task.completed', 'task.failed'))
  expect((await runProgram('agentctl', ['provenance', 'verify', path])).exitCode).not.toBe(0)
})

test("a failed assertion annotates the expectation's line, by its path in the repository", async () => {
  const { github } = world
  const result = await github.workflowRun({ files, inputs, env: await startService({ BUG: '1' }) }).attempt()

  expect(result).toMatchObject({ exitCode: 1, status: 'failed', annotations: [] })
  const path = 'services/orders/workflow.yaml'
  const line = lineWith(files[path], 'equals: PENDING')
  const message = expect.stringMatching(/"PENDING"[^]*"REJECTED"/)
  expect(github.checks.runs).toMatchObject([
    {
      conclusion: 'failure',
      annotations: [{ path, start_line: line, start_column: 9, annotation_level: 'failure', message }],
    },
  ])
  expect(github.artifacts.uploaded).toHaveLength(1)
})
