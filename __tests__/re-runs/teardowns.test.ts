import { expect, test } from '@jest/globals'
import { ciJob } from './job.js'
import { useReleaseWorld } from './steps.js'

const world = useReleaseWorld()
const { post, get, posts, refuseOnce } = world
const sent = () =>
  world.service.requests.flatMap(({ method, url }) => (method === 'POST' ? url.slice(1) : []))
const numbering = (path: string, key: string, prefix: string) => {
  world.routes[`/${path}`] = () => ({ body: { [key]: `${prefix}${posts(path)}` } })
}
const login = () => {
  numbering('login', 'token', 'a-token-of-session-')
  return post('login', { idempotency: 'idempotent' })
}
const loggedIn = (path: string) => ({
  method: 'POST',
  url: world.url(path),
  auth: { bearer: '${{ tasks.login.output.body.token }}' },
})
const removal = 'remove-${{ tasks.create.output.body.id }}'

test('a teardown waits while a person is asked to look, and runs after the answer', async () => {
  refuseOnce('order', 500)
  world.routes['/look'] = () => ({ status: posts('order') > 0 ? 401 : 404 })
  const look = { uses: 'http.request', with: { url: world.url('look'), status: 200 } }
  const job = ciJob([
    post('create'),
    post('order', { needs: ['create'], reconcile: { ...look, notApplied: { status: 404 }, within: 0 } }),
    {
      id: 'stop',
      needs: ['order'],
      teardown: true,
      run: `curl -fsS -X POST ${world.url('stop')}`,
      scope: 'runner',
    },
    post('remove', { needs: ['order'], teardown: true }),
    get('gone', { needs: ['remove'], teardown: true }),
  ])
  const asked = await job.attempt()
  expect([asked.exitCode, sent(), world.service.count('GET', '/gone')]).toEqual([
    3,
    ['create', 'order', 'stop'],
    0,
  ])
  expect(await asked.report()).toContain('The teardown remove has not run')
  const { exitCode } = await job.attempt(asked.answer('applied order'))
  expect([exitCode, posts('order'), posts('remove')]).toEqual([0, 1, 1])
})

test('below a task that only asks whether to proceed, a teardown runs', async () => {
  world.routes['/gate'] = () => ({ status: posts('create') > 0 ? 404 : 200, body: {} })
  refuseOnce('order', 400)
  refuseOnce('remove', 400)
  const job = ciJob([
    get('gate'),
    post('create', { needs: ['gate'] }),
    post('order', { needs: ['create'] }),
    post('remove', { needs: ['order'], teardown: true }),
  ])
  await job.attempt()
  const { pending } = await job.attempt()
  expect([pending[0], posts('remove')]).toEqual([expect.stringMatching(/^proceed order/), 2])
})

test('the question after a failure says that a teardown has run since', async () => {
  refuseOnce('create', 500)
  const job = ciJob([post('create'), post('remove', { needs: ['create'], teardown: true })])
  await job.attempt()
  expect(await (await job.attempt()).report()).toContain('A clean-up may have run since')
})

test.each([
  ['the same address', 'remove', ['remove', 'remove']],
  ['the new id', removal, ['remove-1', 'remove-2']],
])('after a rerun of what it follows, a teardown runs again, with %s', async (_, path, [first, second]) => {
  numbering('create', 'id', '')
  world.failFirst('check')
  const job = ciJob([
    post('account'),
    post('create', { needs: ['account'] }),
    get('check', { needs: ['create'] }),
    post(path, { id: 'remove', needs: ['create', 'check'], teardown: true }),
  ])
  const failed = await job.attempt()
  const { exitCode } = await job.attempt([
    ...failed.answer('rerun create'),
    ...failed.answer('reuse account'),
  ])
  expect([exitCode, sent()]).toEqual([0, ['account', 'create', first, 'create', second]])
})

test('a repeat that is refused leads to a question, and not to the same refusal for ever', async () => {
  world.routes['/remove'] = () => ({ status: posts('remove') > 1 ? 404 : 200, body: {} })
  refuseOnce('order', 400)
  const job = ciJob([
    post('create'),
    post('order', { needs: ['create'] }),
    post('remove', { needs: ['order'], teardown: true }),
  ])
  const refused = await job.attempt((await job.attempt()).answer('rerun create'))
  expect([(await job.attempt(refused.answer('reuse remove'))).exitCode, posts('remove')]).toEqual([0, 2])
})

test('a logout follows each login', async () => {
  world.failFirst('check')
  const job = ciJob([
    login(),
    get('check', { needs: ['login'] }),
    post('logout', { needs: ['login', 'check'], teardown: true, with: loggedIn('logout') }),
  ])
  await job.attempt()
  expect([(await job.attempt()).exitCode, sent()]).toEqual([0, ['login', 'logout', 'login', 'logout']])
})

function withLogin(path: string) {
  numbering('create', 'id', '')
  world.failFirst('other')
  return ciJob([
    login(),
    post('create', { needs: ['login'] }),
    post('remove', { needs: ['login', 'create'], teardown: true, with: loggedIn(path) }),
    get('other', { needs: ['remove'] }),
  ])
}

test('a second login does not have what is gone removed again', async () => {
  const job = withLogin(removal)
  await job.attempt()
  expect([(await job.attempt()).exitCode, sent()]).toEqual([0, ['login', 'create', 'remove-1', 'login']])
})

test('where nothing shows whether it ends the session or removes the rest, it asks and names the key', async () => {
  const job = withLogin('remove')
  await job.attempt()
  const { exitCode, report } = await job.attempt()
  expect([exitCode, posts('remove')]).toEqual([3, 1])
  expect(await report()).toContain('idempotency: idempotent')
})
