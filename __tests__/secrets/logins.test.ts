import { randomBytes } from 'node:crypto'
import { expect, test } from '@jest/globals'
import { offered, useReleaseWorld } from '../re-runs/steps.js'
import { attemptAndRead, everywhere, holding, type Sinks } from './sinks.js'

const world = useReleaseWorld()
const { send, posts, bodies } = world
const fresh = () => randomBytes(16).toString('hex')
const leaked = (sinks: Sinks, secrets: string[]) => secrets.flatMap((secret) => holding(sinks, secret))

/** Makes `/login` give a new token each time, and gives the list of them. */
function issueTokens(more: object = {}): string[] {
  const tokens: string[] = []
  world.routes['/login'] = () => {
    tokens.push(fresh())
    return { body: { access_token: tokens.at(-1), token_type: 'Bearer', ...more } }
  }
  return tokens
}

test.each(['public', 'private'] as const)(
  'a workflow that logs in to a service on the runner fails readably, re-runs and passes on a %s repository',
  async (visibility) => {
    const tokens = issueTokens()
    const password = fresh()
    let plan = 'trial'
    world.routes['/me'] = ({ headers }) =>
      headers.authorization === `Bearer ${tokens.at(-1)}`
        ? { body: { plan, session: `opened with ${tokens.at(-1)}` } }
        : { status: 401, body: {} }
    const headers = { Authorization: 'Bearer ${{ tasks.login.output.body.access_token }}' }
    const tasks = [
      send('login', { body: { user: 'ada', password: { env: 'PW' } } }, { scope: undefined }),
      {
        id: 'me',
        needs: ['login'],
        uses: 'http.request',
        with: { url: world.url('me'), headers, contains: { plan: 'paid' } },
      },
    ]
    const run = world.run(tasks, { ...everywhere, visibility }, { policy: { ephemeralHosts: ['localhost'] } })

    const failed = await attemptAndRead(run, { env: { PW: password } })
    expect([failed.status, leaked(failed.sinks, [password, ...tokens])]).toEqual(['failed', []])
    for (const text of ['paid', 'trial'])
      expect(holding(failed.sinks, text)).toEqual(
        expect.arrayContaining(['log', 'summary', 'check run', 'comment']),
      )

    plan = 'paid'
    const passed = await attemptAndRead(run, { env: { PW: password } })
    expect([passed.status, leaked(passed.sinks, [password, ...tokens])]).toEqual(['succeeded', []])
    expect(bodies('login')).toEqual(Array(2).fill(JSON.stringify({ user: 'ada', password })))
  },
)

test('an output that holds a token is reused for its other parts', async () => {
  const tokens = issueTokens({ account: 'acct-42' })
  world.refuseOnce('announce')
  const announce = send(
    'announce',
    { body: { account: '${{ tasks.login.output.body.account }}' } },
    { needs: ['login'] },
  )
  const run = world.run([world.post('login'), announce], everywhere)
  expect((await attemptAndRead(run)).status).toBe('failed')

  const { status, sinks } = await attemptAndRead(run)
  expect([status, posts('login'), leaked(sinks, tokens)]).toEqual(['succeeded', 1, []])
  expect(bodies('announce')).toEqual(Array(2).fill('{"account":"acct-42"}'))
})

test('a token that was not kept is never sent as its mask, and the offered answer gets a new one', async () => {
  const tokens = issueTokens()
  world.refuseOnce('deploy')
  const headers = { Authorization: 'Bearer ${{ tasks.login.output.body.access_token }}' }
  const run = world.run([world.post('login'), send('deploy', { headers }, { needs: ['login'] })], everywhere)
  await attemptAndRead(run)
  const asked = await attemptAndRead(run)
  expect([asked.status, posts('login'), posts('deploy')]).toEqual(['blocked', 1, 1])

  run.comment(offered(asked, 'rerun login'))
  const { status, sinks } = await attemptAndRead(run)
  expect([status, leaked(sinks, tokens)]).toEqual(['succeeded', []])
  const sent = world.service.requests.filter(({ url }) => url === '/deploy')
  expect(sent.map((request) => request.headers.authorization)).toEqual(
    tokens.map((token) => `Bearer ${token}`),
  )
})

test.each(['public', 'private'] as const)(
  'a password that is printed as JSON and made anew between two mutations gets a question on a %s repository',
  async (visibility) => {
    const passwords: string[] = []
    const generate = world.asking('generate', () => ({ password: passwords[passwords.push(fresh()) - 1] }))
    const request = { body: { value: '${{ tasks.generate.output.json.password }}' } }
    world.refuseOnce('store')
    const tasks = [
      generate,
      send('set', request, { needs: ['generate'] }),
      send('store', request, { needs: ['set'] }),
    ]
    const run = world.run(tasks, { ...everywhere, visibility })
    expect((await attemptAndRead(run)).status).toBe('failed')
    const asked = await attemptAndRead(run)
    expect([asked.status, posts('set'), posts('store')]).toEqual(['blocked', 1, 1])

    run.comment(offered(asked, 'rerun set'))
    const { status, sinks } = await attemptAndRead(run)
    expect([status, leaked(sinks, passwords)]).toEqual(['succeeded', []])
    const newest = JSON.stringify({ value: passwords.at(-1) })
    expect([bodies('set').at(-1), bodies('store').at(-1)]).toEqual([newest, newest])
  },
)

test.each([
  ['a short secret', 'ship', { DB_PASSWORD: 'ship' }],
  ['a secret', 'production', { DB_PASSWORD: 'production' }],
  ['the verb', 'deploy', { DB_PASSWORD: 'approve' }],
  ['a plain variable', 'deploy-eu-west-1', { DB_PASSWORD: 'other', TARGET: 'deploy-eu-west-1' }],
])('an answer line works as it is printed, also when %s is one of its words', async (_, id, env) => {
  const prepare = { id: 'prepare', run: ['true'], env: { P: { env: 'DB_PASSWORD' } } }
  const run = world.run([prepare, world.post(id, { needs: ['prepare'], approval: 'always' })], {
    ...everywhere,
    visibility: 'public',
  })
  const paused = await attemptAndRead(run, { env })
  const line = offered(paused, `approve ${id}`)
  expect(holding(paused.sinks, line)).toEqual(
    expect.arrayContaining(['log', 'summary', 'check run', 'comment']),
  )
  run.comment(line)
  expect([(await attemptAndRead(run, { env })).status, posts(id)]).toEqual(['succeeded', 1])
})

test('a new value that only its readers call a password gets a question, and is not stored', async () => {
  const passwords: string[] = []
  const generate = world.asking('generate', () => passwords[passwords.push(fresh()) - 1])
  const request = { body: { password: '${{ tasks.generate.output.json }}' } }
  world.refuseOnce('store')
  const tasks = [
    generate,
    send('set', request, { needs: ['generate'] }),
    send('store', request, { needs: ['set'] }),
  ]
  const run = world.run(tasks, { ...everywhere, visibility: 'private' })
  expect((await attemptAndRead(run)).status).toBe('failed')
  const { status, sinks } = await attemptAndRead(run)
  expect([status, posts('set'), posts('store')]).toEqual(['blocked', 1, 1])
  expect(leaked({ ...sinks, log: '' }, passwords)).toEqual([])
})
