import { EventEmitter, once } from 'node:events'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parse, stringify } from 'yaml'
import { useWorld } from '../action/world.js'
import { freePort, green, project } from '../services/project.js'
import { repositoryRoot } from '../support/bundle.js'

const world = useWorld()
const secrets = /k3yZq0fZqtheZqsh0p|pwXv0fXvc4rd/
const stubs = {
  hello: { method: 'POST', path: '/hello', response: {} },
  charge: {
    method: 'POST',
    path: '/charges',
    match: { body: { currency: 'EUR' } },
    response: { status: 201 },
  },
}
const charged = (more = {}, rest = {}) => ({
  uses: 'mock.assert',
  with: { stub: 'charge', ...more },
  ...rest,
})
const buy = (amount, verb = 'buy') => ({ http: `POST /${verb}/${amount}` })

async function shopFiles(workflows: Record<string, object>, { MODE = '', listen = '' } = {}) {
  const [port, address] = [await freePort(), listen || `127.0.0.1:${await freePort()}`]
  const env = { PORT: String(port), PAYMENTS: `http://${address}`, MODE }
  const shop = { base_url: `http://127.0.0.1:${port}`, run: 'node shop.mjs', env }
  const config = { version: '3', services: { shop }, mocks: { http: { listen: address, stubs } } }
  const texts = Object.entries({ 'agctl.yaml': config, ...workflows }).map(([name, value]) => [
    name,
    stringify(value, { aliasDuplicateObjects: false }),
  ])
  const source = readFileSync(join(repositoryRoot, '__tests__', 'mocks', 'shop.mjs'), 'utf8')
  return { ...Object.fromEntries(texts), 'shop.mjs': source }
}

const shopWith = async (steps, options?, spec = {}) =>
  project(await shopFiles({ 'w.yaml': { ...spec, steps } }, options))
const outside = {
  policy: { approval: 'never', networkAllowlist: ['127.0.0.1'], network: { allowPrivate: true } },
}

function everythingIn(folder: string): string {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .flatMap((path) => (statSync(path).isFile() ? readFileSync(path, 'latin1') : []))
    .join('\n')
}

test('the mocks are up before the service, and each window opens at the latest mutation', async () => {
  const soFar = { fromBeginning: true, within: 0 }
  const shop = await shopWith([
    buy(5),
    charged(
      { within: 0 },
      { expect: { count: 1, 'calls[0].body.amount': 5, 'calls[0].headers.X-SHOP': 'one' } },
    ),
    buy(7, 'later'),
    charged({ within: 600 }, { expect: { count: { gte: 1 }, 'calls[0].body.amount': 7 } }),
    charged({ ...soFar, expectCount: 2 }),
    charged({ ...soFar, contains: { amount: 5 }, match: '.method == "POST"', expectCount: 1 }),
    buy(0, 'browse'),
    charged({ within: 0.1 }, { expect: { count: 0 } }),
  ])
  expect(await shop.run()).toEqual(green)
  expect(everythingIn(shop.cwd)).not.toMatch(secrets)
})

test.each([
  ['count: 1', { expect: { count: 1 } }],
  ['lte: 1', { expect: { count: { lte: 1 } } }],
  ['expectCount: 1', { with: { stub: 'charge', expectCount: 1 } }],
])('a second call that comes late fails "%s"', async (line, check) => {
  const shop = await shopWith([buy(5, 'twice'), charged({}, check)])
  const { exitCode, text } = await shop.run()
  expect(exitCode).not.toBe(0)
  expect(text).toContain(shop.lineOf(line))
  expect(text).toContain('2 calls to charge')
})

test('no call, a late call and a wrong body each fail on their line, and show no secret', async () => {
  const shop = await shopWith([
    buy(0, 'browse'),
    charged({ within: 0 }, { failure: 'continue' }),
    buy(7, 'later'),
    charged({ within: 60 }, { expect: { count: 0 } }),
    charged({ within: 0 }, { expect: { 'calls[0].body': { equals: { amount: 8 } } } }),
    charged({ within: 0, contains: { amount: 9 } }),
    charged({ within: 0, contains: { amount: '7' }, expectCount: 0 }),
    charged({ stub: 'chrage' }),
  ])
  const { exitCode, text } = await shop.run()
  expect(exitCode).not.toBe(0)
  for (const line of ['stub: charge', 'count: 0', 'equals:', 'contains:', 'chrage'])
    expect(text).toContain(shop.lineOf(line))
  expect(text).toContain('charge received no calls')
  expect(text).toMatch(/nearest.*POST \/charges \{"amount":7/)
  expect(text).toContain('differs only in a type')
  expect(text).toMatch(/no stub "chrage".*charge/)
  expect(text + everythingIn(shop.cwd)).not.toMatch(secrets)
})

test('a request that no stub matches fails a run whose steps hold, and holds back an external mutation', async () => {
  const alone = await shopWith([{ http: 'GET /buy/5' }], { MODE: 'dollars' })
  const { exitCode, text } = await alone.run()
  expect(exitCode).not.toBe(0)
  expect(text).toContain('no stub matches POST /charges')
  expect(text).toContain('the nearest is charge (POST /charges): body.currency is "USD", and should be "EUR"')
  const [, advice] = /Try: agentctl (.*)/.exec(text)
  expect((await alone.run(advice)).text).toContain('no stub matches')
  expect(text + everythingIn(alone.cwd)).not.toMatch(secrets)

  const deploying = await shopWith([buy(5), world.post('deploy')], { MODE: 'dollars' }, outside)
  expect((await deploying.run()).text).toContain('no stub matches')
  expect(world.posts('deploy')).toBe(0)
})

test('a busy port is an error, and nothing runs', async () => {
  const listen = new URL(world.service.url).host
  const { exitCode, text } = await (await shopWith([buy(5)], { listen })).run()
  expect([exitCode === 0, world.service.requests]).toEqual([false, []])
  expect(text).toContain(`the mocks cannot listen on ${listen}: the port is in use`)
})

test('many files share the mocks, and one that asserts on them sees only its own calls', async () => {
  const own = (amount) => ({
    steps: [buy(amount), charged({ within: 0 }, { expect: { count: 1, 'calls[0].body.amount': amount } })],
  })
  const files = { 'a.test.yaml': own(1), 'b.test.yaml': { steps: [buy(2), buy(3)] }, 'c.test.yaml': own(4) }
  expect(await project(await shopFiles(files)).run('run .')).toEqual(green)
})

test('a retry does not forget a call that should not be, though a read caused it', async () => {
  const shop = await shopWith([{ http: 'GET /buy/5' }, charged({ within: 0, expectCount: 0 })])
  const first = await shop.run()
  const [runId] = /run-[\w-]+/.exec(first.text)
  const { exitCode, text } = await shop.run(`retry w.yaml ${runId} --failed`)
  expect(text).toContain('charge received 1 call, and not 0')
  expect(exitCode).not.toBe(0)
})

test('in the Action a re-run calls the service again, but cannot judge a mutation that it reuses', async () => {
  world.failFirst('gate')
  const none = charged({ within: 0 }, { expect: { count: 0 } })
  const steps = [buy(5), charged(), world.post('announce'), none, world.get('gate')]
  const files = await shopFiles({ 'w.yaml': { ...outside, steps } })
  const run = world.github.workflowRun({ files, inputs: { workflow: 'w.yaml' } })
  const lastMessages = () => world.github.checks.runs.at(-1).annotations.map(({ message }) => message)
  const first = await run.attempt()
  expect(lastMessages()).toEqual([expect.stringContaining('404')])
  const second = await run.attempt()
  expect(lastMessages().slice(0, 1)).toEqual([
    expect.stringContaining('the window opens at a task that ran in an earlier attempt'),
  ])
  expect([second.status, world.posts('announce')]).toEqual(['failed', 1])
  expect(first.summary + second.summary + JSON.stringify(world.github.checks.runs)).not.toMatch(secrets)
})

test('a re-run stays red if it reuses the mutation that an unmatched request followed', async () => {
  const steps = [buy(0, 'browse'), world.post('announce'), world.post('deploy')]
  const files = await shopFiles({ 'w.yaml': { ...outside, steps } })
  const { listen } = parse(files['agctl.yaml']).mocks.http
  world.routes['/announce'] = async () => ({ body: await (await fetch(`http://${listen}/typo`)).json() })
  const run = world.github.workflowRun({ files, inputs: { workflow: 'w.yaml' } })
  expect((await run.attempt()).summary).toContain('no stub matches GET /typo')
  for (const { status, summary } of [await run.attempt(), await run.attempt()])
    expect([status, summary]).toEqual(['failed', expect.stringContaining('a request that followed announce')])
  expect([world.posts('announce'), world.posts('deploy')]).toEqual([1, 0])
})

/** The external mutation `announce` makes a request that no stub matches, the first time. */
async function straying(after: object[]) {
  const steps = [buy(0, 'browse'), world.post('announce'), ...after]
  const files = await shopFiles({ 'w.yaml': { ...outside, steps } })
  const { listen } = parse(files['agctl.yaml']).mocks.http
  world.routes['/announce'] = async () => {
    if (world.posts('announce') <= 1) await fetch(`http://${listen}/typo`)
    return { body: {} }
  }
  return project(files)
}
const stillRed = { exitCode: 4, text: expect.stringContaining('a request that followed announce') }

test('so does each local retry, until that mutation runs again', async () => {
  const shop = await straying([world.post('deploy')])
  const retry = (flags: string) => shop.run(`retry w.yaml latest ${flags}`)
  await shop.run()
  expect([await retry('--failed'), await retry('--failed')]).toEqual([stillRed, stillRed])
  expect([world.posts('announce'), world.posts('deploy')]).toEqual([1, 0])
  expect(await retry('--from announce --restart-successful --decision=rerun\tannounce')).toEqual(green)
  expect([world.posts('announce'), world.posts('deploy')]).toEqual([2, 1])
})

test('and so does a resume, though the process was killed before its verdict', async () => {
  const shop = await straying([world.get('gate'), world.post('deploy')])
  const started = shop.start()
  world.routes['/gate'] = () => {
    started.child.kill('SIGKILL')
    return { body: {} }
  }
  await started.finished
  const [runId] = /run-[\w-]+/.exec((await shop.run('runs list')).text)
  expect(await shop.run(`resume ${runId}`)).toEqual(stillRed)
  expect([world.posts('announce'), world.posts('deploy')]).toEqual([1, 0])
})

test('a retry repeats a request to the service that an unmatched request followed', async () => {
  world.failFirst('gate')
  const shop = await shopWith([buy(5), world.get('gate')], { MODE: 'dollars' }, outside)
  await shop.run()
  const retried = await shop.run('retry w.yaml latest --failed')
  expect(retried).toEqual({ exitCode: 4, text: expect.stringContaining('no stub matches') })
})

test("a retry that reuses an external mutation proves no absence in the service's output", async () => {
  world.failFirst('gate')
  const none = { service: 'shop', message: 'boom', not: true, fromBeginning: true, within: 0 }
  const steps = [world.post('announce'), world.get('gate'), { uses: 'logs.assert', with: none }]
  const shop = await shopWith(steps, {}, outside)
  await shop.run()
  const retried = await shop.run('retry w.yaml latest --failed')
  expect(retried).toEqual({ exitCode: 4, text: expect.stringContaining('it opened in an earlier attempt') })
})

test('a retry stays red if another mutation began while the one that strayed was under way', async () => {
  const tasks = [
    world.post('announce'),
    world.get('gate'),
    { id: 'browse', needs: ['gate'], ...buy(0, 'browse') },
    { needs: ['browse'], ...world.get('done') },
    { needs: ['announce'], ...world.post('deploy') },
  ]
  const files = await shopFiles({ 'w.yaml': { ...outside, runtime: { maxConcurrency: 2 }, tasks } })
  const steps = new EventEmitter()
  const [announcing, browsed] = [once(steps, 'announcing'), once(steps, 'browsed')]
  world.routes['/gate'] = () => announcing.then(() => ({ body: {} }))
  world.routes['/done'] = () => ({ body: { wasHeard: steps.emit('browsed') } })
  world.routes['/announce'] = async () => {
    steps.emit('announcing')
    await browsed
    await fetch(`http://${parse(files['agctl.yaml']).mocks.http.listen}/typo`)
    return { body: {} }
  }
  const shop = project(files)
  expect((await shop.run()).text).toContain('no stub matches GET /typo')
  expect(await shop.run('retry w.yaml latest --failed')).toEqual(stillRed)
  expect([world.posts('announce'), world.posts('deploy')]).toEqual([1, 0])
})
