import { expect, test } from '@jest/globals'
import { ciJob } from './job.js'
import { useReleaseWorld } from './steps.js'

const world = useReleaseWorld()
const { post, get, send, posts, gets, refuseOnce } = world

/** `smoke` holds for `notify`, and then `promote` is refused. */
async function halfPromoted(smoke: object = {}) {
  refuseOnce('promote')
  const job = ciJob([
    get('smoke', smoke),
    post('notify', { needs: ['smoke'] }),
    post('promote', { needs: ['smoke', 'notify'] }),
  ])
  await job.attempt()
  world.routes['/smoke'] = () => ({ status: 500 })
  return job
}

test('a gate that has turned red holds back the mutation that remains, until it is green again', async () => {
  const job = await halfPromoted()
  const asked = await job.attempt()
  expect([asked.exitCode, posts('promote')]).toEqual([3, 1])
  expect(await asked.report()).toMatch(/promote.* relies on smoke, which fails now[^]*precondition: true/)
  delete world.routes['/smoke']
  expect([(await job.attempt()).exitCode, posts('notify'), posts('promote')]).toEqual([0, 1, 2])
  expect(await (await job.attempt()).report()).toContain('1 assertion held earlier')
  expect(gets('smoke')).toBe(3)
})

test('proceed goes past that gate, which is then not counted as held', async () => {
  const job = await halfPromoted()
  const done = await job.attempt((await job.attempt()).answer('proceed promote'))
  expect([done.exitCode, posts('promote'), await done.report()]).toEqual([
    0,
    2,
    expect.not.stringContaining('1 assertion held,'),
  ])
})

test('a precondition is not looked at again', async () => {
  const job = await halfPromoted({ precondition: true })
  expect([(await job.attempt()).exitCode, gets('smoke'), posts('promote')]).toEqual([0, 1, 2])
})

test('a command that is a precondition may fail once its mutation is applied', async () => {
  refuseOnce('announce')
  world.routes['/free'] = () => ({ status: posts('publish') > 0 ? 409 : 200 })
  const job = ciJob([
    { id: 'free', run: ['curl', '-f', world.url('free')], precondition: true },
    post('publish', { needs: ['free'] }),
    post('announce', { needs: ['publish'] }),
  ])
  expect([(await job.attempt()).exitCode, (await job.attempt()).exitCode, posts('publish')]).toEqual([
    4, 0, 1,
  ])
})

test('a gate that fails before a mutation which turns out not to be applied is a plain failure', async () => {
  refuseOnce('deploy', 500)
  const job = ciJob([get('smoke'), post('deploy', { needs: ['smoke'] })])
  const first = await job.attempt()
  world.routes['/smoke'] = () => ({ status: 500 })
  expect([(await job.attempt(first.answer('not-applied deploy'))).exitCode, posts('deploy')]).toEqual([4, 1])
})

test('what an applied mutation read from a gate stays the same for the one that remains', async () => {
  refuseOnce('announce')
  world.routes['/number'] = () => ({ body: { next: gets('number') } })
  const body = { build: '${{ tasks.number.output.body.next }}' }
  const job = ciJob([
    get('number'),
    send('publish', { body }, { needs: ['number'] }),
    send('announce', { body }, { needs: ['number', 'publish'] }),
  ])
  await job.attempt()
  expect([(await job.attempt()).exitCode, gets('number')]).toEqual([0, 2])
  expect([...world.bodies('publish'), ...world.bodies('announce')]).toEqual(Array(3).fill('{"build":1}'))
})

test.each([
  ['reads it', [], 'smoke', 'tasks.smoke.output.body.ok'],
  [
    'reads it through another task',
    [
      {
        id: 'seen',
        needs: ['smoke'],
        uses: 'builtin.assign',
        with: { ok: '${{ tasks.smoke.output.body.ok }}' },
      },
    ],
    'seen',
    'tasks.seen.output.output.ok',
  ],
])('an assertion that %s is a gate, also where the output is pinned', async (_, between, need, path) => {
  refuseOnce('promote')
  world.routes['/smoke'] = () => ({ body: { ok: gets('smoke') !== 2, version: '1' } })
  const job = ciJob([
    get('smoke'),
    ...between,
    { id: 'ok', needs: [need], uses: 'builtin.assert', with: { that: `\${{ ${path} }}` } },
    send(
      'notify',
      { body: { version: '${{ tasks.smoke.output.body.version }}' } },
      { needs: ['smoke', 'ok'] },
    ),
    post('promote', { needs: ['notify'] }),
  ])
  await job.attempt()
  expect([(await job.attempt()).exitCode, posts('promote')]).toEqual([3, 1])
  expect([(await job.attempt()).exitCode, posts('notify'), posts('promote')]).toEqual([0, 1, 2])
})
