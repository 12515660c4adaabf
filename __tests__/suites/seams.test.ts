// Where many files, services, cookies, contracts and `expect` meet.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { startWorld } from '../cli/project.js'
import { app, project } from '../services/project.js'
import { folderWith, runProgram } from '../support/bundle.js'

const ci = 'ci tests --jobs 1 --state-key k --state-url .'
const commit = { CI_COMMIT_SHA: '1' }
const storedIn = (cwd: string) =>
  readdirSync(join(cwd, '.agentctl'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
    .join()

test('a file that passed but killed the service is not left out of the re-run', async () => {
  const kill = { run: 'kill $(tail -1 pids); sleep 0.5', shell: 'bash' }
  const { run, requests } = project({
    'tests/a.test.yaml': { services: { app: await app() }, steps: [{ http: 'GET /items' }, kill] },
  })
  for (let attempt = 1; attempt <= 2; attempt++)
    expect((await run(ci, commit)).text).toContain('the service app died')
  expect(requests()).toHaveLength(2)
})

test('nor is one that left what the teardown found', async () => {
  const { run, requests } = project({
    'tests/setup.yaml': { services: { app: await app() }, steps: [{ uses: 'check.ready' }] },
    'tests/a.test.yaml': { steps: [{ http: 'POST /items' }] },
    'tests/teardown.yaml': { steps: [{ http: 'GET /items', expect: { body: [] } }] },
  })
  for (let attempt = 1; attempt <= 2; attempt++)
    expect((await run(ci, commit)).text).toContain('body should have 0 items')
  expect(requests()).toEqual(['POST /items', 'GET /items', 'POST /items', 'GET /items'])
})

test('a set-up and a teardown may end in .yml, but a folder has one of each', async () => {
  const world = await startWorld()
  const file = (path: string) => ({
    services: { app: { baseUrl: world.url } },
    steps: [{ http: `GET ${path}` }],
  })
  const files = {
    'tests/setup.yml': file('/up'),
    'tests/a.test.yml': file('/a'),
    'tests/teardown.yml': file('/down'),
  }
  expect((await project(files).run('run tests')).exitCode).toBe(0)
  expect(world.requests.map(({ url }) => url)).toEqual(['/up', '/a', '/down'])
  const { text } = await project({ ...files, 'tests/setup.yaml': file('/up') }).run('run tests')
  expect(text).toContain('both tests/setup.yaml and tests/setup.yml')
})

async function sharedLogin(scope: string, login = {}) {
  let logins = 0
  const world = await startWorld(({ url }) => ({
    status: world.statuses.get(url) ?? 200,
    body:
      url === '/login' ? { [scope === 'runner' ? 'pass_card' : 'token']: `q8W7e6R5t4Y3-${++logins}` } : {},
  }))
  const headers = { Authorization: 'Bearer ${{ setup.card }}', 'X-Tenant': '${{ vars.tenant }}' }
  const suite = project({
    'tests/setup.yaml': {
      policy: { approval: 'never' },
      inputs: { stage: 'dev' },
      vars: { tenant: '${{ inputs.stage }}-{{rand:8}}' },
      services: { app: { baseUrl: world.url, headers, ...(scope === 'runner' && { scope }) } },
      steps: [{ id: 'login', http: 'POST /login', scope, ...login }],
      outputs: { card: `\${{ steps.login.body.${scope === 'runner' ? 'pass_card' : 'token'} }}` },
    },
    'tests/a.test.yaml': {
      vars: { tenant: 'its own' },
      steps: [
        { http: 'GET /a', scope, with: { query: { t: '${{ vars.tenant }}' } } },
        { http: 'GET /stranger', scope, with: { headers: { Authorization: null } } },
        { http: 'GET /last', scope },
      ],
    },
  })
  const sent = (name: string) => world.requests.map(({ headers: all }) => all[name])
  return { world, sent, ...suite }
}

test("a service's headers read vars and the set-up's outputs", async () => {
  const { run, sent, cwd } = await sharedLogin('runner')
  expect(await run('run tests')).toMatchObject({ exitCode: 0 })
  expect(sent('authorization')).toEqual([
    undefined,
    'Bearer q8W7e6R5t4Y3-1',
    undefined,
    'Bearer q8W7e6R5t4Y3-1',
  ])
  expect([...new Set(sent('x-tenant'))]).toEqual([expect.stringMatching(/^dev-\w{8}$/)])
  expect(storedIn(cwd).includes('q8W7e6R5t4Y3')).toBe(false)
})

test('a re-run logs in again for such a header, or asks', async () => {
  for (const idempotency of ['idempotent', undefined]) {
    const { run, sent, world } = await sharedLogin('external', { idempotency })
    world.statuses.set('/last', 409)
    await run(ci, commit)
    world.statuses.clear()
    expect((await run(ci, commit)).exitCode === 0).toBe(idempotency !== undefined)
    expect(sent('authorization').slice(4).at(-1)).toBe(idempotency && 'Bearer q8W7e6R5t4Y3-2')
  }
})

test('a token that is given as auth.bearer is not stored, whatever the response calls it', async () => {
  const world = await startWorld(() => ({ body: { pass_card: 'q8W7e6R5t4Y3' } }))
  const { run, cwd } = project({
    'w.yaml': {
      services: { app: { baseUrl: world.url, scope: 'runner' } },
      steps: [
        { id: 'login', http: 'POST /login' },
        { http: 'GET /a', with: { auth: { bearer: '${{ steps.login.body.pass_card }}' } } },
      ],
    },
  })
  expect((await run()).exitCode).toBe(0)
  expect(storedIn(cwd).includes('q8W7e6R5t4Y3')).toBe(false)
})

test('a login in doubt that was applied has left no cookies, so later steps wait', async () => {
  const world = await startWorld()
  world.statuses.set('/login', 502)
  const steps = ['login', 'order'].map((id) => ({ id, http: `POST /${id}`, scope: 'external' }))
  const { run, cwd } = project({
    'tests/a.test.yaml': { policy: world.policy, services: { app: { baseUrl: world.url } }, steps },
  })
  async function answer(asked: string, start: string) {
    const [line] = new RegExp(`${start} \\S+`).exec(asked)
    const args = [...ci.split(' '), '--decision', line]
    const { stdout, stderr } = await runProgram('agentctl', args, { cwd, env: commit })
    return stdout + stderr
  }
  const asked = await answer((await run(ci, commit)).text, ' applied tests/a:login')
  expect(asked).toContain('cookies were not kept')
  expect(world.posts()).toEqual(['/login'])
  world.statuses.clear()
  await answer(asked, 'rerun tests/a:login')
  expect(world.posts()).toEqual(['/login', '/login', '/order'])
})

test('each failure of many files is on its own line, and a whole URL is under the contract too', async () => {
  const world = await startWorld()
  const services = { app: { baseUrl: world.url, openapi: 'api.yaml' } }
  const content = { 'application/json': { schema: { required: ['id'] } } }
  const { run, lineOf } = project({
    'api.yaml': { openapi: '3.1.0', paths: { '/{any}': { get: { responses: { 200: { content } } } } } },
    'tests/broken.test.yaml': 'steps: [',
    'tests/a.test.yaml': {
      inputs: { text: '', number: '' },
      services,
      steps: [
        { name: 'by path', http: 'GET /path', with: { query: { a: 1 } } },
        { name: 'by URL', http: `GET ${world.url}/whole` },
        { id: 'ready', uses: 'check.ready', expect: { all_ready: false } },
        {
          http: 'GET /turn${{ vars.loopIndex }}',
          with: { openapi: false },
          loop: { while: 'vars.loopIndex < 2', maxIterations: 2 },
          expect: { 'body.path': '/turn0' },
        },
      ],
    },
  })
  const { exitCode, text } = await run('run tests --input text=http://a.test --input number="1"')
  expect(exitCode).not.toBe(0)
  for (const part of ['GET /path', '/whole', 'all_ready', 'body.path'])
    expect(text).toContain(lineOf(part, 'tests/a.test.yaml'))
  expect(text).toContain('/turn1')
  expect(text).not.toContain('file_fault')
  expect(text).toContain(`--input text=http://a.test --input 'number="1"'`)
})

test('check reads the contracts', async () => {
  const file = (openapi: string) => ({
    services: { app: { baseUrl: 'http://localhost:1', openapi } },
    steps: [{ http: 'GET /' }],
  })
  const { run } = project({
    'w.yaml': file('api.yaml'),
    'later.yaml': file('built.yaml'),
    'api.yaml': 'info: {}\nswagger: "2.0"\n',
  })
  expect(await run('check w.yaml')).toEqual({
    exitCode: 2,
    text: expect.stringMatching(/Swagger 2[^]*api.yaml:2/),
  })
  expect(await run('check later.yaml')).toEqual({
    exitCode: 0,
    text: expect.stringContaining('built.yaml does not exist'),
  })
})

test('Cookie and cookie are one header', async () => {
  const flags = ['--header', 'Cookie=a=1', '--header', 'cookie=b=2']
  const lines: string[][] = []
  const raw = await startWorld((_, { req }) => (lines.push(req.headersDistinct.cookie), { body: {} }))
  await runProgram('agctl', ['http', 'request', '--url', raw.url, ...flags], { cwd: folderWith() })
  expect(lines).toEqual([['a=1; b=2']])
})

test('of two services, the one that a placeholder leads to is started', async () => {
  const services = { one: await app(), two: await app() }
  const { run, started, requests } = project({
    'w.yaml': {
      inputs: { url: services.two.baseUrl },
      services,
      steps: [{ http: 'GET ${{ inputs.url }}/items' }],
    },
  })
  expect([(await run()).exitCode, started(), requests()]).toEqual([0, 1, ['GET /items']])
})

test("a credential that a service's header gets by --var is not stored", async () => {
  const world = await startWorld()
  const { run, cwd } = project({
    'w.yaml': {
      vars: { api_token: '' },
      services: { app: { baseUrl: world.url, headers: { 'X-Card': '${{ vars.api_token }}' } } },
      steps: [{ http: 'GET /a', expect: { status: 404 } }],
    },
  })
  const { text } = await run('run w.yaml --var api_token=zq7xw')
  expect(world.requests[0].headers['x-card']).toBe('zq7xw')
  expect((text + storedIn(cwd)).includes('zq7xw')).toBe(false)
})
