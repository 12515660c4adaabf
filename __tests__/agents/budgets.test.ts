import { expect, test } from '@jest/globals'
import { wires } from '../support/models/server.js'
import { agentProject, askTask, builtinTool, call, localPolicy, pricing } from './project.js'

const done = { text: 'done' }
const prices = pricing(wires.openai_chat.model)
const asks = (count, more = {}) =>
  Array.from({ length: count }, (_, i) => ({ ...askTask, id: `ask${i}`, ...more }))

test.concurrent('eight parallel agents against a budget for five requests send five', async () => {
  let allArrived
  const barrier = new Promise((resolve) => (allArrived = resolve))
  // No reply comes until five requests are in flight, so only the reservations can hold the others back.
  const script = (_, earlier) => (earlier === 4 && allArrived(), barrier.then(() => done))
  const runtime = { maxConcurrency: 8, budgets: { maxProviderRequests: 5 } }
  const project = await agentProject(script, { spec: { runtime, tasks: asks(8, { failure: 'warn' }) } })
  const { exitCode, error } = await project.run()

  expect(error.message).toContain('the providerRequests budget is exhausted')
  expect(exitCode).toBe(4)
  expect(project.model.requests).toHaveLength(5)
  expect((await project.usage()).providerRequests).toBe(5)
})

test.concurrent('money is reserved at the dearest rates, and settled from the reported usage', async () => {
  // Each request reserves a little over 10,000 µ$, and costs 300.
  const runtime = { pricing: prices, budgets: { maxCostMicrousd: 11_500 } }
  const project = await agentProject(() => done, {
    agent: { maxOutputTokens: 1000 },
    spec: { runtime, tasks: asks(6) },
  })
  expect((await project.run()).error.message).toContain('the costMicrousd budget is exhausted')
  expect(project.model.asked).toHaveLength(3)
  expect((await project.usage()).costMicrousd).toBe(900)

  const dearer = pricing(wires.openai_chat.model, { reasoningMicrousdPerMillionTokens: 20_000_000 })
  project.rewrite({ ...project.spec, runtime: { ...runtime, pricing: dearer } })
  expect((await project.run()).exitCode).toBe(4)
  expect(project.model.asked).toHaveLength(3)
})

test.concurrent('usage past a limit fails the run, although the answer came', async () => {
  const runtime = { budgets: { maxTotalTokens: 5000 } }
  const project = await agentProject([{ ...done, usage: { input: 9000 } }], { spec: { runtime } })
  expect((await project.run()).error.message).toContain('the totalTokens budget is exhausted: 9010')
})

test.concurrent("an agent's own cost limit stops it", async () => {
  const project = await agentProject(() => call('echo', { word: 'x' }), {
    agent: { tools: ['echo'], usageLimit: { maxCostUsd: 0.0006 } },
    spec: { tools: { echo: builtinTool('echo') }, runtime: { pricing: prices } },
  })
  expect((await project.run()).error.message).toContain('0.0009 USD, and its usageLimit.maxCostUsd is 0.0006')
})

test.concurrent('sub-workflows share the budget for tool calls', async () => {
  const part = {
    version: '1.0.0',
    inputSchema: { type: 'object' },
    outputSchema: { type: 'object' },
    tasks: [askTask],
  }
  const script = ({ results }) => (results.length === 0 ? call('echo', { word: 'x' }) : done)
  const project = await agentProject(script, {
    agent: { tools: ['echo'] },
    spec: {
      tools: { echo: builtinTool('echo') },
      runtime: { budgets: { maxToolCalls: 2 } },
      subworkflows: { part },
      tasks: ['a', 'b', 'c'].map((id) => ({ id, uses: 'workflow:part' })),
    },
  })
  expect((await project.run()).error.message).toContain('the toolCalls budget is exhausted')
  expect(await project.usage()).toMatchObject({ toolCalls: 2, providerRequests: 5 })
})

test.concurrent('a budget holds across resume', async () => {
  const [first, second] = asks(2)
  const project = await agentProject(() => done, {
    spec: {
      policy: localPolicy,
      runtime: { budgets: { maxProviderRequests: 1 } },
      tasks: [first, { ...second, needs: [first.id], approval: 'always' }],
    },
  })
  expect((await project.run()).data.state).toBe('paused')
  const [{ approvalId }] = (await project.json('approvals list latest')).data
  await project.json(['approvals', 'approve', approvalId, '--reason', 'fine'])
  expect((await project.json('resume latest')).error.message).toContain(
    'providerRequests budget is exhausted',
  )
  expect(project.model.requests).toHaveLength(1)
})

test.concurrent.each([
  ['turned away', { status: 429 }, 0],
  ['that may have been served', { status: 504 }, 2048],
  ['with a count that cannot be true', { ...done, usage: { input: -5 } }, 2048],
  ['with zeros for its counts', { ...done, usage: { input: 0, output: 0 } }, 2048],
])('a request %s is charged accordingly', async (_, answer, outputTokens) => {
  const project = await agentProject([answer])
  await project.run()
  expect(await project.usage()).toMatchObject({ providerRequests: 1, outputTokens })
})
