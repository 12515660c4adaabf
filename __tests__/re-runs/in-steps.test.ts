import { describe, expect, test } from '@jest/globals'
import { offered, useReleaseWorld } from './steps.js'

const world = useReleaseWorld()
const { post, get, send, posts, gets, asking, refuseOnce, bodies } = world
const run = (steps: object[], visibility: 'private' | 'public' = 'private', vars = {}) =>
  world.run([], { visibility }, { tasks: undefined, steps, vars })
const sending = (id: string, name: string, more = {}) =>
  send(id, { body: { value: `\${{ vars.${name} }}` } }, more)
const distinct = (...ids: string[]) => new Set(ids.flatMap(bodies)).size

describe.each(['private', 'public'] as const)('on a %s repository', (visibility) => {
  test('a step that ran before an applied mutation runs again, and one that was skipped stays so', async () => {
    refuseOnce('announce')
    const steps = [
      asking('exists', () => posts('publish') > 0),
      post('shrug', { when: 'steps.exists.json' }),
      get('nightly', { when: 'github.event_name == "schedule"' }),
      post('publish', { when: 'not steps.exists.json' }),
      post('announce'),
    ]
    const job = run(steps, visibility)
    expect([(await job.attempt()).status, (await job.attempt()).status]).toEqual(['failed', 'succeeded'])
    expect([posts('shrug'), gets('nightly'), posts('publish'), posts('announce')]).toEqual([0, 0, 1, 2])
  })

  test('a generated value is new in each attempt, unless an external mutation has used it', async () => {
    refuseOnce('announce')
    const steps = [
      sending('local', 'fresh', { scope: 'runner' }),
      sending('publish', 'used'),
      sending('announce', 'used'),
    ]
    const job = run(steps, visibility, { fresh: '{{uuid}}', used: '{{rand}} {{ts:ms}}' })
    expect([(await job.attempt()).status, (await job.attempt()).status]).toEqual(['failed', 'succeeded'])
    expect([posts('publish'), posts('announce')]).toEqual([1, 2])
    expect([distinct('local'), distinct('publish', 'announce')]).toEqual([2, 1])
  })
})

test('an earlier check is a gate, also across an always step', async () => {
  refuseOnce('announce')
  world.routes['/gate'] = () => ({ status: gets('gate') > 1 ? 500 : 200, body: {} })
  const job = run([get('gate'), get('log', { always: true }), post('publish'), post('announce')])
  await job.attempt()
  const asked = await job.attempt()
  expect([asked.status, posts('announce')]).toEqual(['blocked', 1])
  job.comment(offered(asked, 'proceed announce'))
  expect([(await job.attempt()).status, posts('publish'), posts('announce')]).toEqual(['succeeded', 1, 2])
})

test('that a skipped mutation was absent from a lost attempt says nothing of the next step', async () => {
  world.failFirst('verify')
  const job = run([
    asking('wanted', () => false),
    post('extra', { when: 'steps.wanted.json' }),
    post('publish'),
    get('verify'),
  ])
  await job.attempt()
  world.github.cache.evict()
  job.comment(offered(await job.attempt(), 'not-applied extra'))
  const asked = await job.attempt()
  expect([asked.status, posts('publish')]).toEqual(['blocked', 1])
  job.comment(offered(asked, 'applied publish'))
  job.comment(offered(await job.attempt(), 'skip extra'))
  expect([(await job.attempt()).status, posts('extra'), posts('publish')]).toEqual(['succeeded', 0, 1])
})

test('a generated value that was lost with its attempt is not replaced in silence', async () => {
  refuseOnce('announce')
  const steps = [sending('publish', 'id', { idempotency: 'idempotent' }), sending('announce', 'id')]
  const job = run(steps, 'private', { id: '{{uuid}}' })
  await job.attempt()
  world.github.cache.evict()
  const asked = await job.attempt()
  job.comment(offered(asked, 'applied publish'))
  job.comment(offered(await job.attempt(), 'not-applied announce'))
  const askedAgain = await job.attempt()
  expect(askedAgain.summary).toContain('would get another vars.id')
  expect([posts('publish'), posts('announce')]).toEqual([1, 1])
  job.comment(offered(askedAgain, 'proceed announce'))
  expect([(await job.attempt()).status, posts('publish'), posts('announce')]).toEqual(['succeeded', 1, 2])
})

test('a generated password is not kept, so the run asks', async () => {
  refuseOnce('announce')
  const job = run([sending('publish', 'password'), sending('announce', 'password')], 'private', {
    password: '{{rand:32}}',
  })
  const first = await job.attempt()
  expect(first.log + first.summary).not.toContain(JSON.parse(bodies('publish')[0]).value)
  const asked = await job.attempt()
  expect([asked.status, posts('announce')]).toEqual(['blocked', 1])
  expect(asked.summary).toContain('would get another vars.password')
})
