import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { projectWith, startWorld } from '../cli/project.js'
import { folderWith } from '../support/bundle.js'

async function startShop() {
  let logins = 0
  const shop = await startWorld(({ url, headers }) => {
    if (url === '/login') {
      const cookies = [`sid=s3ss-${++logins}; HttpOnly`, 'lang=nl', 'other=1; Domain=elsewhere.test']
      return { status: 303, headers: { 'set-cookie': cookies, location: '/home' } }
    }
    if (url === '/logout') return { headers: { 'set-cookie': 'sid=; Max-Age=0' }, body: {} }
    return { status: shop.statuses.get(url) ?? 200, body: { echo: headers.cookie ?? null } }
  })
  const cookiesAt = (path) =>
    shop.requests.filter(({ url }) => url === path).map(({ headers }) => headers.cookie)
  return { ...shop, cookiesAt, services: { shop: { baseUrl: shop.url } } }
}
const login = { id: 'login', http: 'POST /login', with: { followRedirects: true } }
const policy = { ephemeralHosts: ['localhost'] }

test('steps share a jar, and a session is a secret however short', async () => {
  const shop = await startShop()
  const steps = [
    { ...login, expect: { 'cookies.sid': { matches: '^s3ss' }, 'cookies.lang': 'nl' } },
    { http: 'GET /plain', expect: { 'cookies.sid': { exists: false } } },
    { http: 'GET /off', with: { cookies: false } },
    { http: 'GET /own', with: { headers: { Cookie: 'sid=forged' } } },
    { http: 'GET /logout' },
    { http: 'GET /after' },
  ]
  const project = projectWith({ policy, services: shop.services, steps })
  const { exitCode, stdout } = await project.human('run w.yaml --output json')
  expect(exitCode).toBe(0)
  expect(['/home', '/plain', '/off', '/own', '/after'].flatMap(shop.cookiesAt)).toEqual([
    'sid=s3ss-1; lang=nl',
    'sid=s3ss-1; lang=nl',
    undefined,
    'sid=forged; lang=nl',
    'lang=nl',
  ])
  const stored = readdirSync(join(project.cwd, '.agentctl'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
  expect(stored.join()).toContain('"lang":"nl"')
  expect([stdout, ...stored].join()).not.toContain('s3ss-1')
})

test('tasks use the jar only when they ask for it', async () => {
  const shop = await startShop()
  const tasks = [
    { ...login, with: { ...login.with, cookies: true } },
    { id: 'plain', needs: ['login'], http: 'GET /plain' },
    { id: 'on', needs: ['login'], http: 'GET /on', with: { cookies: true } },
  ]
  await projectWith({ policy, services: shop.services, tasks }).human('run w.yaml')
  expect(['/plain', '/on'].flatMap(shop.cookiesAt)).toEqual([undefined, 'sid=s3ss-1; lang=nl'])
})

test("each file starts with a copy of its set-up's cookies", async () => {
  const shop = await startShop()
  const project = projectWith(
    {},
    {
      'tests/setup.yaml': JSON.stringify({ policy, services: shop.services, steps: [login] }),
      'tests/a.test.yaml': JSON.stringify({ steps: [{ http: 'GET /logout' }, { http: 'GET /a' }] }),
      'tests/b.test.yaml': JSON.stringify({ steps: [{ http: 'GET /b' }] }),
    },
  )
  expect((await project.human('run tests --jobs 1')).exitCode).toBe(0)
  expect(['/a', '/b'].flatMap(shop.cookiesAt)).toEqual(['lang=nl', 'sid=s3ss-1; lang=nl'])
})

const ci = 'ci w.yaml --state-url STATE --state-key k'

async function failedOnce(loginTerms: object, command: string) {
  const shop = await startShop()
  const steps = [
    { ...login, scope: 'external', ...loginTerms },
    { id: 'order', http: 'POST /order', scope: 'external' },
  ]
  const project = projectWith({ policy: shop.policy, services: shop.services, steps })
  const state = folderWith()
  const run = (line: string) =>
    project.human(line.split(' ').map((word) => (word === 'STATE' ? state : word)))
  shop.statuses.set('/order', 409)
  expect(await run(command)).toMatchObject({ exitCode: 4, stderr: expect.stringContaining('order') })
  shop.statuses.clear()
  return { shop, run }
}

test.each([
  ['a re-run', ci, ci],
  ['a retry', 'run w.yaml', 'retry w.yaml latest --failed'],
])(
  '%s logs in again if that is safe, and otherwise sends nothing without the cookies',
  async (_, first, second) => {
    const safe = await failedOnce({ idempotency: 'idempotent' }, first)
    expect((await safe.run(second)).exitCode).toBe(0)
    expect(safe.shop.cookiesAt('/order')).toEqual(['sid=s3ss-1; lang=nl', 'sid=s3ss-2; lang=nl'])

    const unsafe = await failedOnce({}, first)
    const { stdout, stderr } = await unsafe.run(second)
    expect(stdout + stderr).toMatch(/cookies were not kept/)
    expect(unsafe.shop.posts()).toEqual(['/login', '/order'])
  },
)
