import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { useWorld } from '../action/world.js'
import { ciJob } from './job.js'

const world = useWorld()
const { post, get, posts } = world
const url = (path: string) => `${world.service.url}/${path}`
const gets = (path: string) => world.service.count('GET', `/${path}`)

/** Runs `before`, and then repairs that run with `after`. */
async function repair(before: object[], after: object[]) {
  const job = ciJob(before)
  const { state } = await job.attempt()
  const next = ciJob(after, {}, job.stateFolder, 'repair')
  return (...flags: string[]) => next.attempt(['--command', 'repair', '--resume-from', state, ...flags])
}

describe('an observation that an applied mutation depends on', () => {
  test('looks again at what was compensated and done anew', async () => {
    const compensate = { uses: 'http.request', with: { method: 'POST', url: url('undo') } }
    const tasks = [
      post('deploy', { compensate }),
      get('healthy', { needs: ['deploy'] }),
      post('announce', { needs: ['healthy'] }),
      get('last', { needs: ['announce'] }),
    ]
    world.failFirst('last')
    const job = ciJob(tasks, { compensation: { onFailure: 'automatic' } })
    await job.attempt()
    expect((await job.attempt()).exitCode).toBe(0)
    expect((await job.attempt()).exitCode).toBe(0)
    expect([posts('deploy'), gets('healthy'), posts('announce')]).toEqual([2, 2, 1])
  })

  test.each([
    ['is new', () => get('broken')],
    ['has another request', () => get('broken', { id: 'ready' })],
    ['expects something else', () => get('ready', { with: { url: url('ready'), status: 204 } })],
  ])('is not taken to hold if it %s', async (_, observation) => {
    world.routes['/broken'] = () => ({ status: 404 })
    const gated = (gate) => [gate, post('deploy', { needs: [gate.id] })]
    const attempt = await repair(gated(get('ready')), gated(observation()))
    expect([(await attempt()).exitCode, posts('deploy')]).toEqual([4, 1])
  })
})

test('a check with produces runs again on what was compensated and done anew', async () => {
  const compensate = { uses: 'http.request', with: { method: 'POST', url: url('undo') } }
  const tasks = [
    post('deploy', { compensate }),
    { id: 'smoke', needs: ['deploy'], run: ['sh', '-c', 'echo $$ > result'], produces: ['result'] },
    get('last', { needs: ['smoke'] }),
  ]
  world.failFirst('last')
  const job = ciJob(tasks, { compensation: { onFailure: 'automatic' } })
  const result = async () => readFileSync(join((await job.attempt()).cwd, 'result'), 'utf8')
  const [first, second, third] = [await result(), await result(), await result()]
  expect([second === first, third === second, posts('deploy')]).toEqual([false, true, 2])
})

describe('an applied mutation', () => {
  test('is not taken to meet an expectation that it never had', async () => {
    const stricter = { method: 'POST', url: url('deploy'), jqPath: '.id', equals: 'other' }
    const attempt = await repair([post('deploy')], [post('deploy', { with: stricter })])
    const asked = await attempt()
    expect(asked.exitCode).toBe(3)
    expect([(await attempt(...asked.answer('reuse deploy'))).exitCode, posts('deploy')]).toEqual([0, 1])
  })

  test('whose output broke its schema does not turn green because the output was withheld', async () => {
    const outputSchema = { type: 'object', required: ['absent'] }
    const run = world.run([post('deploy', { outputSchema })], { visibility: 'public' })
    expect([(await run.attempt()).status, (await run.attempt()).status]).toEqual(['failed', 'blocked'])
    expect(posts('deploy')).toBe(1)
  })
})

describe('the answer reuse', () => {
  const withBody = (more = {}) =>
    post('deploy', { with: { method: 'POST', url: url('deploy'), body: '${{ inputs.version }}', ...more } })
  const spec = { inputs: { version: 'one' } }
  const version = (name: string) => ['--input', `version=${name}`]

  test('to another question does not cover a later change of input', async () => {
    const job = ciJob([withBody({ jqPath: '.id', equals: 'other' })], spec)
    const flags = (await job.attempt()).answer('reuse deploy')
    expect((await job.attempt(flags)).exitCode).toBe(0)
    expect([(await job.attempt([...flags, ...version('two')])).exitCode, posts('deploy')]).toEqual([3, 1])
  })

  test('covers an input that differs in every attempt, until the commit changes', async () => {
    const job = ciJob([withBody()], spec)
    await job.attempt()
    const flags = (await job.attempt(version('two'))).answer('reuse deploy')
    expect((await job.attempt([...flags, ...version('three')])).exitCode).toBe(0)
    expect((await job.attempt(version('four'), { GIT_COMMIT: 'new' })).exitCode).toBe(3)
    expect(posts('deploy')).toBe(1)
  })
})

test.each([
  ['was renamed', () => [post('a')], () => [post('a', { id: 'renamed' })]],
  ['was renamed and edited', () => [post('a')], () => [post('a?again', { id: 'renamed' })]],
])('repair asks about a mutation that %s, and does not repeat it', async (_, before, after) => {
  const attempt = await repair(before(), after())
  const asked = await attempt()
  expect([asked.exitCode, posts('a')]).toEqual([3, 1])
  expect([(await attempt('--decision', asked.pending[0])).exitCode, posts('a')]).toEqual([0, 1])
})

test('repair asks about a renamed mutation that was applied after a start-over', async () => {
  world.failFirst('verify', 3)
  const job = ciJob([post('a'), get('verify', { needs: ['a'] })])
  await job.attempt()
  const { state } = await job.attempt((await job.attempt()).answer('start-over'))
  const next = ciJob([post('a', { id: 'renamed' })], {}, job.stateFolder, 'repair')
  const asked = await next.attempt(['--command', 'repair', '--resume-from', state])
  expect([asked.exitCode, posts('a')]).toEqual([3, 2])
})

test('repair asks nothing of a mutation that stood beside the removed one, or of a new observation', async () => {
  world.routes['/b'] = () => ({ status: posts('b') > 1 ? 200 : 404 })
  const attempt = await repair([post('a'), post('b')], [post('b'), get('c')])
  expect([(await attempt()).exitCode, posts('a'), posts('b')]).toEqual([0, 1, 2])
})
