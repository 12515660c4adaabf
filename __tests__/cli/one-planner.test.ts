import { describe, expect, test } from '@jest/globals'
import { projectWith, startWorld, suggested } from './project.js'

const withRequest = (task, request) => ({ ...task, with: { ...task.with, ...request } })

describe('a retry whose tasks send the token of a login', () => {
  async function failedAtFlaky(login: (world) => object, token: string) {
    let logins = 0
    const world = await startWorld(({ url }) => {
      if (url === '/login') return { body: { token: `token-number-${++logins}` } }
      return {
        status: url === '/flaky' && world.posts().filter((path) => path === url).length === 1 ? 422 : 200,
        body: {},
      }
    })
    const headers = { authorization: `Bearer \${{ tasks.login.output.${token} }}` }
    const using = (id, needs) => withRequest(world.post(id, { needs: ['login', ...needs] }), { headers })
    const tasks = [login(world), using('a', []), world.post('flaky', { needs: ['a'] }), using('b', ['flaky'])]
    const project = projectWith({ policy: world.policy, tasks })
    const { error } = await project.json('run w.yaml')
    return { world, project, retry: suggested(error.hint, 'Try') }
  }
  const finished = (world) => [
    world.posts().filter((path) => path !== '/login'),
    world.requests.at(-1).headers.authorization,
  ]
  const expected = [['/a', '/flaky', '/flaky', '/b'], 'Bearer token-number-2']

  test.each([
    [
      'a request that is safe to repeat',
      (world) => world.post('login', { idempotency: 'idempotent' }),
      'body.token',
    ],
    ['a GET', (world) => world.get('login'), 'body.token'],
    ['a command', (world) => ({ id: 'login', run: ['curl', '-s', `${world.url}/login`] }), 'json.token'],
  ])('logs in again and finishes, if that is %s', async (_, login, token) => {
    const { world, project, retry } = await failedAtFlaky(login, token)
    expect([(await project.json(retry)).exitCode, finished(world)]).toEqual([0, expected])
  })

  test('offers to log in again, if nothing says that this is safe', async () => {
    const { world, project, retry } = await failedAtFlaky((world) => world.post('login'), 'body.token')
    const { stdout } = await project.human(retry)
    expect([(await project.json(suggested(stdout, 'once more'))).exitCode, finished(world)]).toEqual([
      0,
      expected,
    ])
  })
})

describe.each([['last'], ['publish', '--from', 'last']])(
  'a repair from %s of an applied task that was edited',
  (...roots) => {
    test.each([
      ['To keep', ['/v1', '/tell', '/last', '/last']],
      ['once more', ['/v1', '/tell', '/last', '/v2', '/last']],
    ])('has the choices of CI, and "%s" works', async (choice, posts) => {
      const world = await startWorld()
      world.statuses.set('/last', 422)
      const spec = (version) => ({
        policy: world.policy,
        tasks: [
          { id: 'publish', once: ['curl', '-sd', '', `${world.url}/${version}`] },
          world.post('tell', { needs: ['publish'] }),
          world.post('last', { needs: ['tell'] }),
        ],
      })
      const project = projectWith(spec('v1'))
      await project.json('run w.yaml')
      project.rewrite(spec('v2'))
      world.statuses.clear()
      const { exitCode, stdout } = await project.human(['repair', 'w.yaml', 'latest', '--from', ...roots])
      expect([exitCode, (await project.json(suggested(stdout, choice))).exitCode, world.posts()]).toEqual([
        3,
        0,
        posts,
      ])
    })
  },
)

test('a retry and a resume look at a gate again before the mutation that remains', async () => {
  const world = await startWorld()
  world.statuses.set('/promote', 422)
  const tasks = [
    world.get('smoke'),
    world.post('notify', { needs: ['smoke'] }),
    world.post('promote', { needs: ['notify'] }),
  ]
  const project = projectWith({ policy: world.policy, tasks })
  await project.json('run w.yaml')
  world.statuses.set('/smoke', 500).delete('/promote')
  const { exitCode, error } = await project.json('retry w.yaml latest --failed')
  expect([exitCode, (await project.json(suggested(error.hint, 'look again'))).exitCode]).toEqual([3, 3])
  await project.json('cancel latest')
  const again = await project.json('retry w.yaml latest --failed')
  expect([again.exitCode, world.posts()]).toEqual([3, ['/notify', '/promote']])
  expect((await project.json(suggested(again.error.hint, 'proceed promote'))).exitCode).toBe(0)
  expect(world.posts()).toEqual(['/notify', '/promote', '/promote'])
})

test('a retry does not store another generated password than the one that was set', async () => {
  const world = await startWorld()
  world.statuses.set('/store', 422)
  const sending = (id, needs) =>
    withRequest(world.post(id, { needs }), { body: { value: '${{ tasks.gen.output.stdout }}' } })
  const gen = { id: 'gen', run: 'openssl rand -hex 16', secrets: ['stdout'] }
  const project = projectWith({
    policy: world.policy,
    tasks: [gen, sending('set', ['gen']), sending('store', ['gen', 'set'])],
  })
  await project.json('run w.yaml')
  world.statuses.clear()
  const { exitCode, error } = await project.json('retry w.yaml latest --failed')
  expect([exitCode, (await project.json(suggested(error.hint, 'rerun set'))).exitCode]).toEqual([3, 0])
  const [set, stored] = world.requests.slice(2).map(({ body }) => String(body))
  expect([stored, world.posts()]).toEqual([set, ['/set', '/store', '/set', '/store']])
})

test('a retry lets a probe settle what the run before it left in doubt', async () => {
  const world = await startWorld()
  world.statuses.set('/a', 'hang').set('/look', 404)
  const reconcile = { ...world.call('/look', 'GET'), notApplied: { status: 404 } }
  const project = projectWith({
    policy: world.policy,
    tasks: [world.post('a', { reconcile }), world.post('b', { needs: ['a'] })],
  })
  await project.json('run w.yaml --timeout-seconds 2')
  world.statuses.clear()
  expect([(await project.json('retry w.yaml latest --failed')).exitCode, world.posts()]).toEqual([
    0,
    ['/a', '/b'],
  ])
})

test('a mutation that a blocked task held back runs when the run is resumed', async () => {
  const world = await startWorld()
  const reconcile = { ...world.call('/look', 'GET'), notApplied: { status: 404 } }
  const project = projectWith({
    policy: world.policy,
    tasks: [world.post('a', { reconcile }), world.post('b')],
  })
  const { error } = await project.json('run w.yaml')
  expect(world.posts()).toEqual([])
  expect([(await project.json(suggested(error.hint, 'applied a'))).exitCode, world.posts()]).toEqual([
    0,
    ['/b'],
  ])
})

test('compensate leaves a migration under a release that is still live, unless a person says otherwise', async () => {
  const world = await startWorld()
  world.statuses.set('/undo-deploy', 422)
  const undoable = (id, needs) => world.post(id, { needs, compensate: world.call(`/undo-${id}`) })
  const project = projectWith({
    policy: world.policy,
    tasks: [undoable('migrate', []), undoable('deploy', ['migrate'])],
  })
  const { runId } = (await project.json('run w.yaml')).data
  expect([(await project.json(`compensate ${runId}`)).exitCode, world.posts().slice(2)]).toEqual([
    4,
    ['/undo-deploy'],
  ])
  const { exitCode, stdout } = await project.human(`compensate ${runId} --task migrate`)
  expect([exitCode, (await project.json(suggested(stdout, 'regardless'))).exitCode]).toEqual([3, 0])
  expect(world.posts().slice(2)).toEqual(['/undo-deploy', '/undo-migrate'])
})

test('a retry does not take an assertion on a gate for granted', async () => {
  let isHealthy = true
  const world = await startWorld(({ url }) => ({
    status: url === '/promote' && isHealthy ? 422 : 200,
    body: { isHealthy },
  }))
  const ok = {
    id: 'ok',
    needs: ['smoke'],
    uses: 'builtin.assert',
    with: { that: '${{ tasks.smoke.output.body.isHealthy }}' },
  }
  const project = projectWith({
    policy: world.policy,
    tasks: [world.get('smoke'), ok, world.post('promote', { needs: ['ok'] })],
  })
  await project.json('run w.yaml')
  isHealthy = false
  expect([(await project.json('retry w.yaml latest --failed')).exitCode, world.posts()]).toEqual([
    4,
    ['/promote'],
  ])
})

test('the command that follows an automatic compensation does again what that undid', async () => {
  const world = await startWorld()
  world.statuses.set('/b', 422)
  const tasks = [world.post('a', { compensate: world.call('/undo') }), world.post('b', { needs: ['a'] })]
  const project = projectWith({ policy: world.policy, compensation: { onFailure: 'automatic' }, tasks })
  const { error } = await project.json('run w.yaml')
  world.statuses.clear()
  expect([(await project.json(suggested(error.hint, 'Try'))).exitCode, world.posts().slice(3)]).toEqual([
    0,
    ['/a', '/b'],
  ])
})
