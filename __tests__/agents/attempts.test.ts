import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { useWorld } from '../action/world.js'
import { until } from '../cli/project.js'
import { folderWith, workflowText } from '../support/bundle.js'
import { modelKey } from '../support/models/server.js'
import { agentProject, askTask, call, localPolicy } from './project.js'

const world = useWorld()
const post = (path) => call('http_request', { method: 'POST', url: world.service.url + path })
async function workflowRun(script, agent = {}, spec = {}, visibility?) {
  const { model, spec: whole } = await agentProject(script, {
    agent: { tools: ['http.request'], ...agent },
    spec,
  })
  return {
    model,
    run: world.github.workflowRun({
      files: { 'workflow.yaml': workflowText(whole) },
      env: model.env,
      visibility,
    }),
  }
}

test('a failed agent is asked afresh, until the budget of all attempts is spent', async () => {
  const runtime = { budgets: { maxProviderRequests: 2 } }
  const { model, run } = await workflowRun(() => ({ ending: 'refusal' }), {}, { runtime })
  await run.attempt()
  await run.attempt()
  expect((await run.attempt()).summary).toContain('providerRequests budget is exhausted')
  expect(model.requests).toHaveLength(2)
})

test('an agent that fails twice keeps the turns up to its last change, and repeats none', async () => {
  const look = call('http_request', { url: `${world.service.url}/look` })
  const script = [post('/a'), look, { status: 400 }, post('/b'), { status: 400 }, { text: 'done' }]
  const { model, run } = await workflowRun(script)
  await run.attempt()
  await run.attempt()
  expect((await run.attempt()).status).toBe('succeeded')
  expect(world.service.requests.map(({ url }) => url)).toEqual(['/a', '/look', '/b'])
  expect(model.asked.at(-1).callIds).toEqual(['call_1_0', 'call_4_0'])
})

test('an agent whose recorded change would now differ stops', async () => {
  const upload = call('http_request', {
    method: 'POST',
    url: `${world.service.url}/up`,
    files: { f: 'build.txt' },
  })
  const { model, run } = await workflowRun([upload, { status: 400 }, { text: 'done' }])
  await run.attempt({ files: { ...run.options.files, 'build.txt': 'one' } })
  const second = await run.attempt({ files: { ...run.options.files, 'build.txt': 'two' } })
  expect(second.summary).toContain('no longer follows its recorded turns')
  expect([world.posts('up'), model.requests.length]).toEqual([1, 2])
})

test("an agent is asked again when an input changes its tool's arguments", async () => {
  const actions = {
    look: {
      kind: 'http.request',
      with: { method: 'GET', url: `${world.service.url}/\${{ inputs.path }}` },
    },
  }
  const script = ({ results: [seen] }) => (seen ? { text: JSON.parse(seen.text).url } : call('look'))
  const spec = {
    actions,
    inputs: { path: 'old' },
    policy: localPolicy,
    outputs: { url: '${{ tasks.ask.output.text }}' },
  }
  const { run } = await workflowRun(script, { tools: ['look'] }, spec)
  await run.attempt()
  expect((await run.attempt({ inputs: { inputs: 'path: new' } })).outputs.outputs).toContain('/new')
})

test("a reused agent's files are put back", async () => {
  const write = call('builtin_write', { path: 'out/notes.md', content: 'noted' })
  const policy = { ...localPolicy, writableRoots: ['out'] }
  const { model, run } = await workflowRun(
    [write, { text: 'done' }],
    { tools: ['builtin.write'] },
    { policy },
  )
  await run.attempt()
  const { workspace } = await run.attempt()
  expect(readFileSync(join(workspace, 'out/notes.md'), 'utf8')).toBe('noted')
  expect(model.requests).toHaveLength(2)
})

test("a failed agent's change is compensated, and the next attempt starts afresh", async () => {
  const compensate = { uses: 'http.request', with: { method: 'POST', url: `${world.service.url}/undo` } }
  const spec = { compensation: { onFailure: 'automatic' }, tasks: [{ ...askTask, compensate }] }
  const { run } = await workflowRun([post('/a'), { status: 400 }, post('/b'), { text: 'done' }], {}, spec)
  await run.attempt()
  expect((await run.attempt()).status).toBe('succeeded')
  expect(world.service.requests.map(({ url }) => url)).toEqual(['/a', '/undo', '/b'])
})

test('an approved call is made as it was shown, with no turn paid for twice', async () => {
  const policy = { ...localPolicy, approval: 'mutations' }
  const { model, run } = await workflowRun([post('/a'), { text: 'done' }], {}, { policy })
  const { status, pending } = await run.attempt()
  expect([status, world.posts('a')]).toEqual(['paused', 0])
  expect((await run.attempt({ inputs: { decisions: pending[0] } })).status).toBe('succeeded')
  expect([world.posts('a'), model.requests.length]).toEqual([1, 2])
})

test('on a public repository without a key, a change is not repeated for want of its turns', async () => {
  const { run } = await workflowRun(
    [post('/a'), { status: 400 }, post('/a'), { text: 'done' }],
    {},
    {},
    'public',
  )
  await run.attempt()
  expect((await run.attempt()).status).toBe('blocked')
  expect(world.posts('a')).toBe(1)
})

test('an answer that was redacted is not taken from the record', async () => {
  const send = { id: 'send', needs: ['ask'], uses: 'http.request' }
  const tasks = [askTask, { ...send, with: { url: `${world.service.url}/?q=\${{ tasks.ask.output.text }}` } }]
  const { run } = await workflowRun(() => ({ text: modelKey }), {}, { tasks })
  await run.attempt()
  await run.attempt()
  expect(world.service.requests.map(({ url }) => url)).toEqual([`/?q=${modelKey}`, `/?q=${modelKey}`])
})

test.each([
  ['only reads is asked again', 'look', 'succeeded'],
  ['could have changed something waits for a person', 'http.request', 'blocked'],
])('after a lost runner, an agent that %s, and its spend is unknown', async (_, tool, status) => {
  const actions = { look: { kind: 'http.request', with: { method: 'GET' } } }
  const { model, run } = await workflowRun(
    [{ hang: true }, { text: 'done' }],
    { tools: [tool] },
    { actions, tasks: [askTask] },
  )
  const step = run.start()
  await until(() => model.asked.length === 1)
  step.die()
  await step.finished
  const second = await run.attempt()
  expect(second.status).toBe(status)
  expect(second.summary).toMatch(/agents spent in it is unknown/)
})

test('with state-url too, what an agent spent on a lost runner is reported as unknown', async () => {
  const { model, run } = await workflowRun([{ hang: true }, { text: 'done' }])
  const inputs = { 'state-url': folderWith() }
  const step = run.start({ inputs })
  await until(() => model.asked.length === 1)
  step.die()
  await step.finished
  expect((await run.attempt({ inputs })).summary).toMatch(/agents spent in it after that is unknown/)
})

test("an agent's POST that gets a 503 is in doubt, and is not sent again", async () => {
  world.routes['/pay'] = () => ({ status: 503 })
  const { run } = await workflowRun([post('/pay'), post('/pay'), { text: 'done' }])
  await run.attempt()
  expect([(await run.attempt()).status, world.posts('pay')]).toEqual(['blocked', 1])
})
