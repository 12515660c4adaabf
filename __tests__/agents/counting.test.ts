import { expect, test } from '@jest/globals'
import { setTimeout } from 'node:timers/promises'
import { countingRoutes } from '../support/models/counting.js'
import { type Kind, modelKey, wires } from '../support/models/server.js'
import { agentProject, askTask, call, localPolicy, pricing } from './project.js'

const diff = '+ const total = 1;\n '.repeat(5000)
const review = { ...askTask, with: { prompt: diff } }
const usage = { input: 25_000 }
const done = { text: 'done', usage }
const spec = (more = {}) => ({ tasks: [review], runtime: { budgets: { maxTotalTokens: 100_000 } }, ...more })
const routesOf = ({ model }) => model.requests.map(({ url }) => (/token/i.test(url) ? 'count' : 'ask'))
const counts = () => 25_000

test.concurrent.each(Object.keys(countingRoutes) as Kind[])(
  'a tool loop over 100 KB fits 100,000 tokens at %s, with one count',
  async (kind) => {
    const look = { ...call('look'), usage }
    const project = await agentProject([look, look, done], {
      ...{ kind, counts, agent: { tools: ['look'], stream: true } },
      spec: spec({
        actions: { look: { kind: 'builtin.assign' } },
        tasks: [{ ...review, with: { prompt: diff + modelKey } }],
      }),
    })
    expect((await project.run()).error).toBeUndefined()
    expect(routesOf(project)).toEqual(['count', 'ask', 'ask', 'ask'])
    const [{ body }] = project.model.requests
    for (const part of ['Be brief.', '"look"', `${JSON.stringify(diff).slice(1, -1)}[REDACTED]`])
      expect(body.includes(part)).toBe(true)
    expect(await project.usage()).toMatchObject({ providerRequests: 3, inputTokens: 75_000 })
  },
)

test.concurrent('a large result of a tool is counted, and the loop stops before the cap', async () => {
  const read = { ...call('builtin_read', { path: 'diff' }) }
  const project = await agentProject(
    ({ results }) => ({ ...read, usage: { input: 100 + 25_000 * results.length } }),
    {
      counts: ({ messages }) => 100 + 25_000 * messages.filter(({ role }) => role === 'tool').length,
      ...{ agent: { tools: ['builtin.read'] }, files: { diff }, spec: spec({ tasks: [askTask] }) },
    },
  )
  expect((await project.run()).error.message).toContain('the totalTokens budget is exhausted')
  expect(routesOf(project)).toEqual(['ask', 'count', 'ask', 'count', 'ask', 'count'])
  expect((await project.usage()).inputTokens).toBe(75_300)
})

test.concurrent.each([
  [80_000, ['count', 'ask']],
  [70_000, ['count']],
])('a cost budget of %d goes by the count', async (maxCostMicrousd, routes) => {
  const runtime = { pricing: pricing(wires.openai_chat.model), budgets: { maxCostMicrousd } }
  const project = await agentProject([done], { counts, spec: spec({ runtime }) })
  await project.run()
  expect(routesOf(project)).toEqual(routes)
})

test.concurrent.each([
  ['has no route for it', 'azure_openai', undefined, 'answered 404'],
  ['counts zero', 'openai', () => 0, 'answered with no count'],
] as const)('nothing is generated if the server %s', async (_, kind, counts, cause) => {
  const project = await agentProject([done], { kind, counts, spec: spec() })
  const { exitCode, error } = await project.run()
  expect(error.message).toMatch(/totalTokens budget is exhausted.*Each byte of input was taken as a token/)
  expect(error.message).toContain(cause)
  expect([exitCode, routesOf(project)]).toEqual([4, ['count']])
})

test.concurrent('a count that is rate limited is tried again under retry', async () => {
  const answers = [{ status: 429 }, 25_000]
  const agent = { retry: { maxAttempts: 2, backoffMs: 1 } }
  const project = await agentProject([done], { counts: () => answers.shift(), agent, spec: spec() })
  expect((await project.run()).exitCode).toBe(0)
  expect(routesOf(project)).toEqual(['count', 'count', 'ask'])
})

test.concurrent.each([[{ status: 504 }], [{ text: 'done', usage: null }]])(
  '%j is charged the counted reservation',
  async (answer) => {
    const project = await agentProject([answer], { counts, spec: spec() })
    await project.run()
    expect((await project.usage()).inputTokens).toBe(25_758)
  },
)

test.concurrent('nothing is counted before its approval', async () => {
  const policy = { ...localPolicy, approval: 'always' }
  const project = await agentProject([done], { counts, spec: spec({ policy }) })
  expect((await project.run()).data.state).toBe('paused')
  expect(project.model.requests).toEqual([])
})

test.concurrent("an agent waits for room that another's reservation holds", async () => {
  let counted
  const secondIsCounted = new Promise((resolve) => (counted = resolve))
  const project = await agentProject(() => secondIsCounted.then(() => setTimeout(200, done)), {
    counts: () => (counted(), 25_000),
    spec: {
      tasks: [review, { ...review, id: 'other' }],
      runtime: { maxConcurrency: 2, budgets: { maxTotalTokens: 120_000 } },
    },
  })
  expect((await project.run()).error).toBeUndefined()
  expect((await project.usage()).inputTokens).toBe(50_000)
})
