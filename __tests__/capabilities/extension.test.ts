import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { agentctl, folderWith, repositoryRoot } from '../support/bundle.js'
import { independent, runWorkflow } from './process-workflow.js'

const schema = { type: 'object', required: ['n'], properties: { n: { type: 'integer' } } }
const policy = { processAllowlist: ['node'], approval: 'never' }

function specOf(faults: string[], { action = {}, task = {} } = {}) {
  const actionOf = (fault: string) => ({
    kind: 'extension.process',
    command: 'node',
    args: [join(repositoryRoot, '__tests__/capabilities/fixtures/extension.mjs'), fault],
    protocolVersion: 'agentctl.dev/process-extension/v1',
    idempotency: 'at_most_once',
    inputSchema: schema,
    outputSchema: schema,
    capabilities: ['a', 'b'],
    stdoutLimitBytes: 4000,
    ...action,
  })
  return {
    policy,
    actions: Object.fromEntries(faults.map((fault) => [fault, actionOf(fault)])),
    tasks: independent(faults.map((id) => ({ id, uses: `action:${id}`, with: { n: 1 }, ...task }))),
  }
}

test('the example computes the next version, and refuses input outside its schema', async () => {
  const args = ['run', join(repositoryRoot, 'examples/extension/workflow.yaml')]
  const cwd = folderWith()
  expect((await agentctl(args, { cwd })).data.output).toEqual({ version: '1.5.0' })
  const refused = await agentctl([...args, '--input', 'part=huge'], { cwd })
  expect(refused.exitCode).toBe(4)
  expect(refused.stdout + refused.stderr).toContain('inputSchema')
})

test('a wrong handshake is a protocol error, and the extension is never invoked', async () => {
  const expected = {
    version: 'another value for protocolVersion',
    schema: 'another value for inputSchema',
    order: 'another value for capabilities',
    nameless: 'no name',
    extra: 'unknown key "debug"',
    banner: 'not one JSON object',
  }
  const { exitCode, tasks, effects, folder } = await runWorkflow(specOf(Object.keys(expected)))
  expect(exitCode).toBe(6)
  for (const [id, words] of Object.entries(expected)) {
    expect([tasks[id].error, effects[id].status]).toEqual([expect.stringContaining(words), 'failed'])
  }
  expect(existsSync(join(folder, 'invoked'))).toBe(false)
})

test('a wrong reply leaves the effect uncertain', async () => {
  const expected = {
    id: 'another value for effectId',
    output: 'does not fit outputSchema',
    silent: 'has no output',
    big: 'stdoutLimitBytes',
    crash: 'exited with code 1',
    hang: 'timed out after 4 s',
  }
  const { tasks, effects } = await runWorkflow(
    specOf(['none', ...Object.keys(expected)], { action: { timeoutSeconds: 4 } }),
  )
  expect(tasks.none.output).toEqual({ n: 2 })
  for (const [id, words] of Object.entries(expected)) {
    expect([tasks[id].error, effects[id].status]).toEqual([expect.stringContaining(words), 'uncertain'])
  }
})

test('a keyed extension sees one id on every try', async () => {
  const options = { action: { idempotency: 'keyed' }, task: { retry: { maxAttempts: 2 } } }
  const { folder } = await runWorkflow(specOf(['crash'], options))
  const [first, ...others] = readFileSync(join(folder, 'invoked'), 'utf8').trim().split('\n')
  expect(others).toEqual([first])
})

test('calling itself pure does not spare an extension its approval', async () => {
  const spec = specOf(['none'], { action: { idempotency: 'pure' } })
  const { exitCode, folder } = await runWorkflow({ ...spec, policy: { processAllowlist: ['node'] } })
  expect(exitCode).toBe(3)
  expect(existsSync(join(folder, 'invoked'))).toBe(false)
})
