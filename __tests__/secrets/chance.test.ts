// What stands under a credential's name is often a word or a number, which the rest of a run holds by chance.
import { expect, test } from '@jest/globals'
import { Masker } from '../../src/secrets/masker.js'
import { useReleaseWorld } from '../re-runs/steps.js'
import { attemptAndRead, everywhere, holding } from './sinks.js'
import { drawn } from './token-samples.js'

const world = useReleaseWorld()
const { send, posts } = world
const value = drawn(28)

test('a word that a mutation printed under a credential’s name raises no question in a re-run', async () => {
  world.refuseOnce('announce')
  world.routes['/settings'] = () => ({ body: '{"secret":"production"}' })
  const tasks = [
    { id: 'provision', once: ['curl', '-sS', world.url('settings')] },
    send('deploy', { body: { target: 'production' } }, { needs: ['provision'] }),
    send('announce', {}, { needs: ['deploy'] }),
  ]
  const run = world.run(tasks, { ...everywhere, visibility: 'private' })
  expect((await attemptAndRead(run)).status).toBe('failed')
  expect([(await attemptAndRead(run)).status, posts('deploy'), posts('announce')]).toEqual([
    'succeeded',
    1,
    2,
  ])
})

test.each([
  ['compared', {}, 'blocked', 1],
  ['carried over', { produces: ['dist'] }, 'succeeded', 2],
])('a build that holds the same word as a URL’s password is still %s', async (_, more, status, count) => {
  world.refuseOnce('sums')
  const upload = (id: string) => ['curl', '-fsS', '--data-binary', '@dist/app', world.url(id)]
  const tasks = [
    { id: 'build', run: ['sh', '-c', 'mkdir -p dist; echo "for example $$" > dist/app'], ...more },
    { id: 'app', needs: ['build'], once: upload('app') },
    { id: 'sums', needs: ['app'], once: upload('sums'), idempotency: 'idempotent' },
  ]
  const run = world.run(tasks, { ...everywhere, visibility: 'private' })
  const env = { DATABASE_URL: 'postgres://app:example@localhost/shop' }
  expect((await attemptAndRead(run, { env })).status).toBe('failed')
  expect([(await attemptAndRead(run, { env })).status, posts('app'), posts('sums')]).toEqual([
    status,
    1,
    count,
  ])
  expect(new Set([...world.bodies('app'), ...world.bodies('sums')]).size).toBe(1)
})

test('a variable is a credential though a field of its name would mark a place', async () => {
  const env = { REPO_SYNC_TOKEN: `a${value}`, FB_PAGE_TOKEN: `b${value}`, MAX_API_KEY: `c${value}` }
  const tasks = [world.asking('echo', () => Object.values(env))]
  const { status, sinks } = await attemptAndRead(world.run(tasks, everywhere), { env })
  expect([status, holding(sinks, value)]).toEqual(['succeeded', []])
})

test('a word counts in files once something names it', () => {
  const masker = new Masker()
  const file = Buffer.from('for example')
  masker.learn({ password: 'example' })
  expect([masker.occurInBytes(file), masker.redactText('for example')]).toEqual([false, 'for [REDACTED]'])
  masker.add('example')
  expect(masker.occurInBytes(file)).toBe(true)
})

test.each([
  [{ id_token: 'write' }, 'write'],
  [{ credentials: 'same-origin' }, 'same-origin'],
  [{ token: 'Identifier' }, 'Identifier'],
  [{ forgotPassword: 'Forgot your password?' }, 'Forgot your password?'],
  [{ remote: 'https://acme-platform@dev.azure.com/a' }, 'acme-platform'],
])('%j is masked only in its place, as a value and as a text', (fields, word) => {
  const masker = new Masker()
  expect(JSON.stringify(masker.redact([fields, JSON.stringify(fields)]))).not.toContain(word)
  expect(masker.redactText(word)).toBe(word)
})

test.each([
  { session_id: 1042, sessionId: '1043' },
  { token: 'USDC', time_to_first_token: 0.2314 },
  { 'registry-auth-token': '^5.0', '@acme/token': 'workspace:*', 'gh-token': '1.0.0-beta.1' },
  { error: "Unexpected token: 'export'", hint: 'Bearer authentication_required' },
])('%j holds no secret, as a value and as a text', (fields) => {
  const both = [fields, JSON.stringify(fields)]
  expect(new Masker().redact(both)).toEqual(both)
})

test.each(['JWTToken', 'AWSSecretKey', 'csrftoken', 'secretValue', 'service_role_key', 'client-key-data'])(
  '%s is a credential’s name, in a value and in a text',
  (name) => {
    for (const form of [{ [name]: value }, `${name}: ${value}`])
      expect(JSON.stringify(new Masker().redact(form))).not.toContain(value)
  },
)

test.each(['Received: "Bearer §"', '[![badge](https://a.test/b.svg?token=§)](https://a.test/c)'])(
  'only the token is taken out of %s',
  (text) => {
    expect(new Masker().redactText(text.replace('§', value))).toBe(text.replace('§', '[REDACTED]'))
  },
)

// If each were searched for, this would need minutes.
test('ten thousand rows with a short code each are masked', () => {
  const masker = new Masker()
  const rows = Array.from({ length: 10_000 }, (_, index) => ({
    token: `${10_000 + index}`,
    name: `row ${index}`,
  }))
  expect(rows.map((row) => masker.redact(row))).toEqual(rows.map((row) => ({ ...row, token: '[REDACTED]' })))
})
