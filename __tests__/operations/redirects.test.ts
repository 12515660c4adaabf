import { expect, test } from '@jest/globals'
import { projectWith, startWorld } from '../cli/project.js'
import { agctl } from '../support/agctl.js'
import { recordedIn } from './recorded.js'

const policy = { approval: 'never', ephemeralHosts: ['localhost'] }

/** `/307?to=/x` redirects, `/loop` does so for ever, and `/missing` is a 404. */
const startRedirector = () =>
  startWorld(({ url }) => {
    const { pathname, searchParams } = new URL(url, 'http://x')
    if (pathname === '/loop') return { status: 302, headers: { location: '/loop' } }
    const location = searchParams.get('to')
    if (location) return { status: Number(pathname.slice(1)), headers: { location } }
    return { status: pathname === '/missing' ? 404 : 200, body: { at: pathname } }
  })
const follow = (id, method, url, more = {}) => ({
  id,
  uses: 'http.request',
  with: { method, url, followRedirects: true, ...more },
  failure: 'continue',
})

test('methods and bodies change as in a browser', async () => {
  const world = await startRedirector()
  const cases = [
    ['POST', 301, 'GET'],
    ['POST', 302, 'GET'],
    ['POST', 303, 'GET'],
    ['PUT', 302, 'PUT'],
    ['PUT', 303, 'GET'],
    ['POST', 307, 'POST'],
    ['DELETE', 308, 'DELETE'],
  ]
  const tasks = cases.map(([method, status], index) =>
    follow(`t${index}`, method, `${world.url}/${status}?to=/end${index}`, {
      body: { a: 1 },
      contains: { at: `/end${index}` },
    }),
  )
  expect((await projectWith({ policy, tasks }).human('run w.yaml')).exitCode).toBe(0)
  for (const [index, [, , method]] of cases.entries()) {
    const [last] = world.requests.filter(({ url }) => url === `/end${index}`)
    const content = method === 'GET' ? ['', undefined] : ['{"a":1}', 'application/json']
    expect([last.method, last.body, last.headers['content-type']]).toEqual([method, ...content])
  }
})

test('credentials and the headers of a service stay with their origin', async () => {
  const [home, other] = [await startRedirector(), await startRedirector()]
  const headers = { 'X-Key': 'k', Cookie: 'a=b', Accept: 'text/csv' }
  const get = (to) => ({
    http: `GET /302?to=${to}`,
    with: { followRedirects: true, headers, auth: { bearer: 'tok-1234567' } },
  })
  const services = { app: { baseUrl: home.url, headers: { 'Accept-Language': 'nl', 'X-Tenant': 't' } } }
  const steps = [get('/same'), get(`${other.url}/away`)]
  expect((await projectWith({ policy, services, steps }).human('run w.yaml')).exitCode).toBe(0)
  const own = ['authorization', 'x-key', 'cookie', 'x-tenant', 'accept-language']
  expect(Object.keys(home.requests[1].headers)).toEqual(expect.arrayContaining(own))
  expect(own.filter((name) => name in other.requests[0].headers)).toEqual([])
  expect(other.requests[0].headers.accept).toBe('text/csv')
})

test('a hop that may not be taken is not, and the outcome is that of the mutation', async () => {
  const [home, granted, outside] = [await startRedirector(), await startRedirector(), await startRedirector()]
  const post = (id, path, more?) => follow(id, 'POST', home.url + path, more)
  const tasks = [
    post('done-then-404', '/303?to=/missing'),
    post('maybe-then-404', '/302?to=/missing'),
    post('moved-then-404', '/307?to=/missing'),
    post('done-then-denied', `/303?to=ftp://127.0.0.1:${outside.port}/`),
    post('leaves-runner', `/307?to=${outside.url}/x`),
    post('secret-body', `/307?to=${granted.url}/x`, { body: { password: 'hunter2-hunter2' } }),
    follow('loop', 'GET', `${home.url}/loop`),
  ]
  const ephemeralHosts = [home, granted].map(({ port }) => `127.0.0.1:${port}`)
  const project = projectWith({ policy: { ...home.policy, ephemeralHosts }, tasks })
  const { stdout, stderr } = await project.human('run w.yaml')
  expect((await recordedIn(project.cwd)).outcomes).toMatchObject({
    'done-then-404': 'applied',
    'maybe-then-404': 'uncertain',
    'moved-then-404': 'not_applied',
    'done-then-denied': 'applied',
    'leaves-runner': 'not_applied',
    'secret-body': 'not_applied',
  })
  for (const reason of [
    'not an http or https URL',
    'from an ephemeral host',
    'a secret in the body',
    '20 have been',
  ])
    expect(stdout + stderr).toContain(reason)
  expect([granted.requests, outside.requests, home.count('GET', '/loop')]).toEqual([[], [], 21])
})

test('the policy holds for each hop, and a refused one does not undo the POST before it', async () => {
  const [home, other] = [await startRedirector(), await startRedirector()]
  const tasks = [follow('order', 'POST', `${home.url}/303?to=${other.url}/x`)]
  const project = projectWith({ policy: { ephemeralHosts: [`127.0.0.1:${home.port}`] }, tasks })
  const { exitCode, stdout, stderr } = await project.human('run w.yaml')
  expect([exitCode, other.requests]).toEqual([3, []])
  expect(stdout + stderr).toContain(`location: ${other.url}/x`)
  expect((await recordedIn(project.cwd)).outcomes).toEqual({ order: 'applied' })
})

test('agctl follows with a flag', async () => {
  const world = await startRedirector()
  const { result } = await agctl([
    'http',
    'request',
    '--url',
    `${world.url}/301?to=/end`,
    '--follow-redirects',
  ])
  expect(result).toMatchObject({ status_code: 200, url: `${world.url}/end`, body: { at: '/end' } })
  expect(result).not.toHaveProperty('cookies')
})

test('within repeats a POST only if it says that it is idempotent', async () => {
  const world = await startWorld(() => ({ body: { hits: world.requests.length } }))
  const task = { id: 'search', http: `POST ${world.url}/`, with: { within: 20 }, expect: { 'body.hits': 3 } }
  const refused = await projectWith({ policy, tasks: [task] }).human('check w.yaml')
  expect(refused.stdout + refused.stderr).toContain('or a task that says "idempotency: idempotent"')
  const allowed = await projectWith({ policy, tasks: [{ ...task, idempotency: 'idempotent' }] }).human(
    'run w.yaml',
  )
  expect([allowed.exitCode, world.count('POST', '/')]).toEqual([0, 3])
})
