import { expect, test } from '@jest/globals'
import { startWorld, until } from '../cli/project.js'
import { agentProject, call, localPolicy } from './project.js'

const done = { text: 'done' }
const agent = { tools: ['http.request'] }
const post = (world, path) => call('http_request', world.call(path).with)

async function killWhen(project, condition) {
  const { child, finished } = project.start('run w.yaml')
  await until(condition)
  child.kill('SIGKILL')
  await finished
}

test.concurrent('an agent killed in a request goes on from its recorded turns', async () => {
  const world = await startWorld()
  const script = [{ reasons: true, ...post(world, '/a') }, post(world, '/b'), { hang: true }, done]
  const project = await agentProject(script, { kind: 'anthropic', agent })
  await killWhen(project, () => project.model.asked.length === 3)

  const { stdout, stderr, exitCode } = await project.human('resume latest')
  expect(exitCode).toBe(0)
  expect(stdout + stderr).toMatch(/interrupted and was asked again/)
  expect(world.posts()).toEqual(['/a', '/b'])
  expect(project.model.asked).toHaveLength(4)
  expect(project.model.asked[3].body).toEqual(project.model.asked[2].body)
  expect(await project.usage()).toMatchObject({ providerRequests: 4, toolCalls: 2, outputTokens: 30 + 2048 })
})

test.concurrent('an agent killed in a mutation waits for a person, and does not repeat it', async () => {
  const world = await startWorld()
  world.statuses.set('/pay', 'hang')
  const project = await agentProject([post(world, '/pay'), done], { agent })
  await killWhen(project, () => world.posts().length === 1)
  expect((await project.json('resume latest')).exitCode).toBe(3)

  const { effects } = (await project.json('inspect latest')).data
  const effectId = effects.at(-1).request.id
  const settled = await project.json([
    'effects',
    'reconcile',
    effectId,
    '--status',
    'applied',
    '--reason',
    'seen',
  ])
  expect(settled.error).toBeUndefined()
  expect((await project.json('resume latest')).data.output.ask.text).toBe('done')
  expect(world.posts()).toEqual(['/pay'])
  expect(project.results()).toEqual([{ applied: true }])
})

test.concurrent(
  'a mutation of unknown outcome is not handed back to the model, even with retry',
  async () => {
    const world = await startWorld()
    world.statuses.set('/pay', 500)
    const project = await agentProject(() => post(world, '/pay'), {
      agent: { ...agent, retry: { maxAttempts: 3 } },
    })
    expect((await project.run()).exitCode).not.toBe(0)
    expect((await project.json('retry w.yaml latest --failed')).exitCode).toBe(3)
    expect(world.posts()).toEqual(['/pay'])
    expect(project.model.requests).toHaveLength(1)
  },
)

test.concurrent(
  "the retry command does not repeat a failed agent's mutation, but does ask a model again",
  async () => {
    const world = await startWorld()
    const mutating = await agentProject([post(world, '/pay'), { status: 500 }, post(world, '/pay'), done], {
      agent,
    })
    await mutating.run()
    expect((await mutating.json('retry w.yaml latest --failed')).exitCode).toBe(3)
    expect(world.posts()).toEqual(['/pay'])

    const plain = await agentProject([{ status: 500 }, done])
    await plain.run()
    expect((await plain.json('retry w.yaml latest --failed')).data.output.ask.text).toBe('done')
  },
)

test.concurrent('each of two equal calls needs its own approval, and no turn is paid for twice', async () => {
  const world = await startWorld()
  const project = await agentProject([post(world, '/pay'), post(world, '/pay'), done], {
    agent,
    spec: { policy: { ...localPolicy, approval: 'mutations' } },
  })
  const decide = async (verb) => {
    const [{ approvalId }] = (await project.json('approvals list latest')).data
    await project.json(['approvals', verb, approvalId, '--reason', 'decided'])
    return project.json('resume latest')
  }
  expect((await project.run()).data.state).toBe('paused')
  expect(world.posts()).toEqual([])
  expect((await decide('approve')).data.state).toBe('paused')
  expect(await decide('reject')).toMatchObject({ exitCode: 4, data: { state: 'failed' } })
  expect(world.posts()).toEqual(['/pay'])
  expect(project.model.requests).toHaveLength(2)
})

test.concurrent('a cancel stops a request that is under way', async () => {
  const project = await agentProject([{ hang: true }])
  const { child, finished } = project.start('run w.yaml')
  await until(() => project.model.asked.length === 1)
  child.kill('SIGINT')
  expect((await finished).exitCode).toBe(130)
  expect(await project.usage()).toMatchObject({ providerRequests: 1, outputTokens: 2048 })
})
