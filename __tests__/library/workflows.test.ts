import { once } from 'node:events'
import { expect, jest, test } from '@jest/globals'
import { agentctl, folderWith, workflowText } from '../support/bundle.js'
import { library } from './library.js'

const { AgentctlError, compileWorkflow, ControlPlane, resumeWorkflow, runWorkflow } = library
const unattended = { policy: { approval: 'never' } }

async function setUp(spec, work, { policy, ...options }: { policy?; effect?; inputSchema? } = {}) {
  const plane = new ControlPlane({ policy })
  const handler = jest.fn(work)
  plane.register('shop.charge', handler, options)
  const cwd = folderWith({ 'w.yaml': typeof spec === 'string' ? spec : workflowText(spec) })
  return { handler, cwd, workflow: await compileWorkflow('w.yaml', { plane, workingDirectory: cwd }) }
}

const charge = (id = 'charge', more = {}) => ({ id, uses: 'shop.charge', ...more })

test('a custom capability runs beside built-in ones, in a history that the commands read', async () => {
  const that = '${{ tasks.charge.output.total == 6 }}'
  const spec = {
    ...unattended,
    inputs: { count: 1 },
    tasks: [
      charge('charge', { with: { count: '${{ inputs.count }}' } }),
      { id: 'check', needs: ['charge'], uses: 'builtin.assert', with: { that } },
      { id: 'say', needs: ['check'], run: 'echo charged' },
    ],
    outputs: { total: '${{ tasks.charge.output.total }}' },
  }
  const { workflow, cwd } = await setUp(spec, (task) => {
    task.consume({ tokens: 7, cost: 0.5 })
    return { total: task.payload.count * 2 }
  })
  expect(workflow).toMatchObject({ name: 'test', taskIds: ['charge', 'check', 'say'], warnings: [] })
  const onOutput = jest.fn()
  const result = await runWorkflow(workflow, { inputs: { count: 3 }, onOutput })
  expect(result).toMatchObject({ status: 'succeeded', output: { total: 6 } })
  expect(onOutput).toHaveBeenCalledWith('say', expect.stringContaining('charged'), 'stdout')
  expect(result.manifest.events[1]).toMatchObject({
    capability: 'shop.charge',
    usage: { tokens: 7, cost: 0.5 },
  })
  expect((await agentctl(['provenance', result.runId], { cwd })).data).toEqual(result.manifest)

  const failed = await runWorkflow(workflow)
  expect(failed).toMatchObject({ status: 'failed', tasks: { check: { state: 'failed' } } })
  expect(failed.report).toContain('1 assertion failed')
})

test('compiling reports every fault, those against a custom schema too', async () => {
  const inputSchema = {
    type: 'object',
    additionalProperties: false,
    properties: { count: { type: 'integer' } },
  }
  const tasks = [charge('a', { with: { cont: 1 } }), { id: 'b', uses: 'shop.charg' }]
  const error = await setUp({ tasks }, () => 1, { inputSchema }).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(AgentctlError)
  expect(error.diagnostics.map(({ help }) => help)).toEqual(
    ['"count"', '"shop.charge"'].map(expect.stringContaining),
  )
})

test.each(['http.call', 'router', 'action:x'])('a capability cannot stand in for %s', async (name) => {
  const plane = new ControlPlane()
  plane.register(name, () => 1)
  await expect(compileWorkflow('w.yaml', { plane })).rejects.toThrow('already means something else')
})

test.each([
  ['closed today', unattended, () => 'closed today'],
  ['policy.toolsDeny', { policy: { approval: 'never', toolsDeny: ['shop.charge'] } }, undefined],
])('both policies apply: %s', async (reason, settings, policy) => {
  const { workflow, handler } = await setUp({ ...settings, tasks: [charge()] }, () => 1, { policy })
  const { status, tasks, manifest } = await runWorkflow(workflow)
  expect([status, tasks.charge.error]).toEqual(['failed', expect.stringContaining(reason)])
  expect(manifest.events.at(-1).event).toBe('task.denied')
  expect(handler).not.toHaveBeenCalled()
})

test('a mutation waits for approval, and a paused run goes on', async () => {
  const { workflow, handler } = await setUp({ tasks: [charge()] }, () => 1)
  expect((await runWorkflow(workflow, { approve: () => 'no' })).status).toBe('failed')
  const { status, runId } = await runWorkflow(workflow)
  expect([status, handler.mock.calls.length]).toEqual(['paused', 0])
  expect((await resumeWorkflow(workflow, runId, { decisions: ['approve charge'] })).status).toBe('succeeded')
  const approve = ({ taskId }) => taskId === 'charge'
  expect((await runWorkflow(workflow, { approve })).status).toBe('succeeded')
  expect(handler).toHaveBeenCalledTimes(2)
})

test('a run cannot be resumed with another workflow', async () => {
  const { workflow, cwd } = await setUp({ tasks: [charge()] }, () => 1)
  const { runId } = await runWorkflow(workflow)
  const other = await setUp({ ...unattended, tasks: [charge()] }, () => 1)
  const database = `${cwd}/.agentctl/runtime.db`
  await expect(resumeWorkflow(other.workflow, runId, { database })).rejects.toThrow('another workflow')
})

test.each([
  ['mutation', 1],
  ['idempotent', 3],
  ['observation', 3],
])('with retry, a failing %s is called %i times', async (effect, calls) => {
  const spec = { ...unattended, tasks: [charge('charge', { retry: { maxAttempts: 3, backoffMs: 1 } })] }
  const { workflow, handler } = await setUp(spec, () => Promise.reject(new Error('down')), { effect })
  expect(await runWorkflow(workflow)).toMatchObject({
    status: 'failed',
    tasks: { charge: { error: 'down' } },
  })
  expect(handler).toHaveBeenCalledTimes(calls)
})

test("parallel tasks share the run's budget, and catching the overrun does not help", async () => {
  const runtime = { maxConcurrency: 4, budgets: { maxTotalTokens: 30 } }
  const tasks = ['a', 'b', 'c', 'd'].map((id) => charge(id))
  let granted = 0
  const { workflow } = await setUp({ ...unattended, runtime, tasks }, async (task) => {
    try {
      task.consume({ tokens: 10 })
      granted++
    } catch {
      return 'ignored'
    }
    await new Promise((resolve) => setTimeout(resolve, 50))
  })
  const { status, manifest, report } = await runWorkflow(workflow)
  expect([status, granted, manifest.budget.used.tokens]).toEqual(['failed', 3, 30])
  expect(manifest.events.map(({ event }) => event)).toContain('task.budget_exhausted')
  expect(report).toContain('maxTotalTokens')
})

test('aborting cancels the run, and the handler is told', async () => {
  const controller = new AbortController()
  const { workflow } = await setUp({ ...unattended, tasks: [charge()] }, async (task) => {
    setTimeout(() => controller.abort())
    await once(task.signal, 'abort')
  })
  const { status, manifest } = await runWorkflow(workflow, { signal: controller.signal })
  expect([status, manifest.effects[0].outcome]).toEqual(['cancelled', 'uncertain'])
})

test('numbers arrive as numbers unless a double would change them, and secrets do not come back', async () => {
  const text = workflowText({ ...unattended, tasks: [charge('charge', { with: 'WITH' })] }).replace(
    '"WITH"',
    '{ price: 1.10, id: 9007199254740993 }',
  )
  const { workflow, handler } = await setUp(text, () => 'the key is s3cret-value')
  const result = await runWorkflow(workflow, { env: { SHOP_TOKEN: 's3cret-value' } })
  expect(handler.mock.calls[0][0]).toMatchObject({ payload: { price: 1.1, id: '9007199254740993' } })
  expect(result.tasks.charge.output).toBe('the key is [REDACTED]')
})

test.each([1n, { total: NaN }, new Map([['total', 1]])])(
  '%p is neither a result nor inputs',
  async (value) => {
    const { workflow } = await setUp({ ...unattended, tasks: [charge()] }, () => value)
    await expect(runWorkflow(workflow, { inputs: value })).rejects.toThrow('not a JSON object')
    expect((await runWorkflow(workflow)).tasks.charge.error).toContain('not JSON')
  },
)
