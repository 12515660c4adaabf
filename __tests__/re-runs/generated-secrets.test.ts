import { expect, test } from '@jest/globals'
import { ciJob } from './job.js'
import { useReleaseWorld } from './steps.js'

const world = useReleaseWorld()
const { send, posts, refuseOnce } = world
const secret = '${{ tasks.gen.output.stdout }}'
const random = ['openssl', 'rand', '-hex', '16']

async function halfStored(run: string[], request: object = { body: { value: secret } }, more: object = {}) {
  refuseOnce('store')
  const job = ciJob([
    { id: 'gen', run, secrets: ['stdout'], ...more },
    send('set', request, { needs: ['gen'] }),
    send('store', request, { needs: ['gen', 'set'] }),
  ])
  expect((await job.attempt()).exitCode).toBe(4)
  return job
}

test('a password that is made anew is not stored beside another that was set, and rerun sets it too', async () => {
  const job = await halfStored(random)
  const asked = await job.attempt()
  expect([asked.exitCode, posts('store'), await asked.report()]).toEqual([
    3,
    1,
    expect.stringContaining('idempotency: idempotent'),
  ])
  expect((await job.attempt(asked.answer('rerun set'))).exitCode).toBe(0)
  expect([world.bodies('store').at(-1), posts('set')]).toEqual([world.bodies('set').at(-1), 2])
})

test.each([
  ['comes out the same', ['sh', '-c', 'echo seed | sha256sum | cut -c1-40'], undefined, {}],
  ['is only a credential header', random, { headers: { authorization: `Bearer ${secret}` } }, {}],
  ['comes from a task that is idempotent', random, undefined, { idempotency: 'idempotent' }],
])('a generated secret raises no question if it %s', async (_, run, request, more) => {
  const job = await halfStored(run, request, more)
  expect([(await job.attempt()).exitCode, posts('set'), posts('store')]).toEqual([0, 1, 2])
})

test('a secret from a reference may be rotated', async () => {
  refuseOnce('store')
  const env = { VALUE: { env: 'VAULT_VALUE' } }
  const job = ciJob([
    { id: 'set', once: ['curl', '-d', '', world.url('set')], env },
    send('store', {}, { needs: ['set'] }),
  ])
  await job.attempt([], { VAULT_VALUE: 'the-first-value' })
  expect([(await job.attempt([], { VAULT_VALUE: 'the-second-value' })).exitCode, posts('set')]).toEqual([
    0, 1,
  ])
})

test.each([
  [
    'output',
    'echo "postgres://app:$P@db"',
    () => send('store', { body: { url: '${{ tasks.via.output.stdout }}' } }),
  ],
  [
    'file',
    'echo "$P" > password',
    () => ({ id: 'store', once: ['curl', '-d', '@password', world.url('store')] }),
  ],
])('a password counts also when it travels through the %s of another command', async (_, script, store) => {
  world.failFirst('hiccup')
  const job = ciJob([
    { id: 'gen', run: random, secrets: ['stdout'] },
    send('set', { body: { value: secret } }, { needs: ['gen'] }),
    world.get('hiccup', { needs: ['set'] }),
    { id: 'via', needs: ['gen', 'hiccup'], run: ['sh', '-c', script], env: { P: secret } },
    { ...store(), needs: ['via'] },
  ])
  await job.attempt()
  expect([(await job.attempt()).exitCode, posts('store')]).toEqual([3, 0])
})

test('a token that nobody named, and that an applied mutation put into its URL, raises no question', async () => {
  world.routes['/invite'] = () => ({ body: { id: 7, token: 'an/invite token' } })
  refuseOnce('welcome')
  const job = ciJob([
    send('invite', {}),
    send(
      'accept',
      { url: `${world.url('accept')}?code=\${{ tasks.invite.output.body.token }}` },
      { needs: ['invite'] },
    ),
    send('welcome', { body: { id: '${{ tasks.invite.output.body.id }}' } }, { needs: ['invite', 'accept'] }),
  ])
  expect([(await job.attempt()).exitCode, (await job.attempt()).exitCode]).toEqual([4, 0])
  expect(world.service.requests.map(({ url, body }) => `${url} ${body}`)).toEqual([
    '/invite ',
    '/accept?code=an%2Finvite%20token ',
    '/welcome {"id":7}',
    '/welcome {"id":7}',
  ])
})

test.each([[{}], [{ produces: ['dist'] }]])(
  'a second build is noticed although it holds a key, with %j',
  async (more) => {
    refuseOnce('sums')
    world.routes['/key'] = () => ({ body: 'a-key-that-the-build-embeds' })
    const upload = (id: string) => ['curl', '-fsS', '--data-binary', '@dist/app', world.url(id)]
    const job = ciJob([
      {
        id: 'build',
        run: ['sh', '-c', `mkdir -p dist; (curl -s ${world.url('key')}; echo $$) > dist/app`],
        ...more,
      },
      { id: 'app', needs: ['build'], once: upload('app') },
      { id: 'sums', needs: ['app'], once: upload('sums'), idempotency: 'idempotent' },
    ])
    const env = { MAPS_API_KEY: 'a-key-that-the-build-embeds' }
    const [first, second] = [await job.attempt([], env), await job.attempt([], env)]
    expect([first.exitCode, second.exitCode, posts('app'), posts('sums')]).toEqual([4, 3, 1, 1])
  },
)
