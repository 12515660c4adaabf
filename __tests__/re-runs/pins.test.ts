import { describe, expect, test } from '@jest/globals'
import { ciJob } from './job.js'
import { offered, useReleaseWorld } from './steps.js'

const world = useReleaseWorld()
const { post, get, send, posts, asking, refuseOnce } = world
const isNew = 'not tasks.exists.output.json'
const exists = (more?) => asking('exists', () => posts('publish') > 0, more)
const publish = (more?) => post('publish', { needs: ['exists'], when: isNew, ...more })
const counts = () => [posts('publish'), posts('announce')]

describe.each(['private', 'public'] as const)('on a %s repository', (visibility) => {
  test('"publish if it is not there yet" is still followed by its announcement', async () => {
    refuseOnce('announce')
    const run = world.run([exists(), publish(), post('announce', { needs: ['publish'] })], { visibility })
    expect([(await run.attempt()).status, (await run.attempt()).status]).toEqual(['failed', 'succeeded'])
    expect([...counts(), world.gets('exists')]).toEqual([1, 2, 2])
  })

  test('so it is when the publishing fails after its work', async () => {
    refuseOnce('publish', 500)
    const run = world.run([exists(), publish(), post('announce', { needs: ['publish'] })], { visibility })
    await run.attempt()
    const asked = await run.attempt()
    expect(asked.status).toBe('blocked')
    run.comment(offered(asked, 'applied publish'))
    expect([(await run.attempt()).status, ...counts()]).toEqual(['succeeded', 1, 1])
  })

  test('a router keeps its choice, and the other branch stays out', async () => {
    refuseOnce('announce')
    const route = {
      select: '${{ tasks.exists.output.json }}',
      cases: [{ equals: false, tasks: ['publish'] }],
    }
    const tasks = [
      exists(),
      { id: 'choose', needs: ['exists'], uses: 'router', route: { ...route, default: ['shrug'] } },
      post('shrug', { needs: ['choose'] }),
      post('publish', { needs: ['choose'] }),
      post('announce', { needs: ['publish'] }),
    ]
    const run = world.run(tasks, { visibility })
    await run.attempt()
    expect([(await run.attempt()).status, ...counts(), posts('shrug')]).toEqual(['succeeded', 1, 2, 0])
  })

  test('a remaining mutation whose own condition has turned false asks, and proceed executes it', async () => {
    refuseOnce('announce')
    const announce = post('announce', { needs: ['exists', 'publish'], when: isNew })
    const run = world.run([exists(), publish(), announce], { visibility })
    await run.attempt()
    const asked = await run.attempt()
    const key = visibility === 'public' ? 'encryption-key' : 'precondition: true'
    expect([asked.status, asked.summary, ...counts()]).toEqual([
      'blocked',
      expect.stringContaining(key),
      1,
      1,
    ])
    run.comment(offered(asked, 'proceed announce'))
    expect([(await run.attempt()).status, ...counts()]).toEqual(['succeeded', 1, 2])
  })
})

test('every reader gets the pinned output, also through a task that computes, and a precondition asks nothing', async () => {
  refuseOnce('announce')
  const next = () => (posts('publish') > 0 ? { version: null } : { version: '1.1.0' })
  const when = 'tasks.plan.output.output.version'
  const job = ciJob([
    asking('next', next, { precondition: true }),
    {
      id: 'plan',
      needs: ['next'],
      uses: 'builtin.assign',
      with: { version: '${{ tasks.next.output.json.version }}' },
    },
    post('publish', { needs: ['plan'], when }),
    send(
      'announce',
      { body: { said: '${{ tasks.next.output.stdout }}' } },
      { needs: ['next', 'plan', 'publish'], when },
    ),
  ])
  expect([
    (await job.attempt()).exitCode,
    (await job.attempt()).exitCode,
    (await job.attempt()).exitCode,
  ]).toEqual([4, 0, 0])
  const [first, second] = world.bodies('announce')
  expect([second, ...counts()]).toEqual([first, 1, 2])
  expect(first).toContain('1.1.0')
})

test('an input that steered a mutation and has changed does not skip it, and its next reader asks', async () => {
  refuseOnce('announce')
  const when = 'inputs.release'
  const tasks = [post('publish', { when }), post('announce', { needs: ['publish'], when })]
  const job = ciJob(tasks, { inputs: { release: true } })
  await job.attempt()
  const asked = await job.attempt(['--inputs', '{"release":false}'])
  expect([asked.exitCode, await asked.report()]).toEqual([3, expect.stringContaining('inputs.release')])
  expect([(await job.attempt()).exitCode, ...counts()]).toEqual([0, 1, 2])
})

test('compensation and start-over lift the pin, and rerun does not', async () => {
  let isWanted = true
  world.failFirst('verify', 99)
  const tasks = (more) => [
    asking('exists', () => !isWanted),
    publish(more),
    get('verify', { needs: ['publish'] }),
  ]
  const compensate = { uses: 'http.request', with: { method: 'POST', url: world.url('undo') } }
  const undone = ciJob(tasks({ compensate }), { compensation: { onFailure: 'automatic' } })
  const kept = ciJob(tasks({}))
  const [, { state }] = [await undone.attempt(), await kept.attempt()]
  isWanted = false
  expect([(await undone.attempt()).exitCode, posts('publish')]).toEqual([0, 2])
  await kept.attempt(['--decision', `rerun publish ${state.slice(0, 6)}-1`])
  const third = await kept.attempt()
  expect([third.exitCode, posts('publish')]).toEqual([4, 3])
  expect([(await kept.attempt(third.answer('start-over'))).exitCode, posts('publish')]).toEqual([0, 3])
})

test('what ran because a task had failed is not held to that once it succeeds', async () => {
  refuseOnce('deploy')
  const rollBack = {
    needs: ['deploy'],
    always: true,
    when: 'tasks.deploy.state == "failed"',
    idempotency: 'idempotent',
  }
  const job = ciJob([post('deploy'), post('roll-back', rollBack)])
  expect([(await job.attempt()).exitCode, (await job.attempt()).exitCode, posts('roll-back')]).toEqual([
    4, 0, 1,
  ])
})

test('a mutation that could have started in a gap is not skipped in silence, unless the event rules it out', async () => {
  refuseOnce('announce')
  const nightly = post('nightly', { when: 'github.event_name == "schedule"' })
  const run = world.run([nightly, exists(), publish(), post('announce', { needs: ['publish'] })])
  await run.attempt()
  world.github.cache.evict()
  const asked = await run.attempt()
  expect([asked.status, asked.pending.join()]).toEqual(['blocked', expect.not.stringContaining('nightly')])
  run.comment(`${offered(asked, 'applied publish')}\n${offered(asked, 'not-applied announce')}`)
  expect([(await run.attempt()).status, ...counts()]).toEqual(['succeeded', 1, 2])
})

test('where the old value is lost, a person can say that it ruled a task out', async () => {
  refuseOnce('announce')
  const shrug = post('shrug', { needs: ['exists', 'announce'], when: 'tasks.exists.output.json' })
  const run = world.run([exists(), publish(), post('announce', { needs: ['publish'] }), shrug], {
    visibility: 'public',
  })
  await run.attempt()
  run.comment(offered(await run.attempt(), 'skip shrug'))
  expect([(await run.attempt()).status, ...counts(), posts('shrug')]).toEqual(['succeeded', 1, 2, 0])
})

test.each([
  ['an ancestor of the mutation', ['exists']],
  ['a task that merely ran before it', []],
])('a guard that only a later task reads is pinned too, if it is %s', async (_, needs) => {
  refuseOnce('announce')
  const tasks = (more) => [
    exists(more),
    post('publish', { needs }),
    post('announce', { needs: ['exists', 'publish'], when: isNew }),
  ]
  const job = ciJob(tasks({}))
  await job.attempt()
  expect([(await job.attempt()).exitCode, ...counts()]).toEqual([3, 1, 1])
  expect([
    (await ciJob(tasks({ precondition: true }), {}, job.stateFolder).attempt()).exitCode,
    ...counts(),
  ]).toEqual([0, 1, 2])
})

test('a guard may speak through its exit code', async () => {
  refuseOnce('announce')
  world.routes['/exists'] = () => ({ status: posts('publish') > 0 ? 200 : 404 })
  const guarded = { needs: ['exists'], when: 'tasks.exists.state == "failed"' }
  const job = ciJob([
    { id: 'exists', run: ['curl', '-f', world.url('exists')], failure: 'warn' },
    post('publish', guarded),
    post('announce', { needs: ['publish'] }),
    post('tweet', { ...guarded, needs: ['exists', 'announce'] }),
  ])
  await job.attempt()
  const asked = await job.attempt()
  expect([asked.exitCode, ...counts()]).toEqual([3, 1, 2])
  expect([(await job.attempt(asked.answer('proceed tweet'))).exitCode, posts('tweet')]).toEqual([0, 1])
})
