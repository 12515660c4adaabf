import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from '@jest/globals'
import { projectWith, startWorld } from '../cli/project.js'
import { recordedIn } from './recorded.js'

const policy = { approval: 'never', ephemeralHosts: ['localhost'] }
const awkward = `it's "$HOME" \`id\` $(id) \\ ! é; @x`

async function failuresOf(tasks: object[], files = {}, env = {}) {
  const project = projectWith(
    { policy, tasks: tasks.map((task) => ({ failure: 'continue', ...task })) },
    files,
  )
  await project.human('run w.yaml', { env })
  const { failures } = await recordedIn(project.cwd)
  const shown = Object.fromEntries(failures.map(([id, { context }]) => [id, Object.fromEntries(context)]))
  return { shown, cwd: project.cwd }
}

test('the curl line sends what the task sent', async () => {
  const world = await startWorld(({ url }) =>
    url === '/moved'
      ? { status: 303, headers: { location: '/moved-here', 'set-cookie': 'seen=1' } }
      : { status: 400, body: {} },
  )
  const env = { THE_KEY: "k3y'with-quote", THE_TOKEN: 'tok-123456789', PW: 'p4ss+w&rd=@#%41' }
  const requests = {
    get: { query: { q: [awkward, 'b'] }, headers: { 'X-Note': awkward, 'X-Empty': '', 'X-Two': ['a', 'b'] } },
    'brackets[1]': {},
    head: { method: 'HEAD' },
    empty: { method: 'POST' },
    json: { method: 'PUT', body: { note: awkward, lines: 'a\nb' } },
    text: { method: 'POST', text: `@${awkward}\r\n\tnext\n` },
    'get-body': { body: [1] },
    form: { method: 'POST', form: { a: awkward, b: ['1', '2'] } },
    file: { method: 'PATCH', bodyFile: 'a b.csv' },
    parts: {
      method: 'POST',
      form: { note: awkward },
      files: {
        doc: 'a b.csv',
        meta: { text: '{"a":";"}', contentType: 'application/json', filename: 'm.json' },
      },
    },
    secrets: {
      headers: { 'X-Key': { env: 'THE_KEY' } },
      auth: { bearer: { env: 'THE_TOKEN' } },
      query: { token: { env: 'THE_TOKEN' } },
    },
    'encoded?a=1': { query: { q: { env: 'PW' }, next: awkward, z: [{ env: 'PW' }, 'b'] } },
    moved: { method: 'POST', form: { a: '1' }, followRedirects: true },
  }
  const tasks = Object.entries(requests).map(([path, given], index) => ({
    id: `t${index}`,
    uses: 'http.request',
    with: { url: `${world.url}/${path}`, ...given },
  }))
  const { shown, cwd } = await failuresOf(tasks, { 'a b.csv': 'x,y\r\n1,2\r\n' }, env)
  const taken = () =>
    world.requests
      .splice(0)
      .map(({ headers, body, ...line }) => {
        const boundary = /boundary=(.*)/.exec(headers['content-type'] ?? '')?.[1] ?? '\0'
        const own = Object.entries(headers)
          .filter(([name]) => !/^(?:connection|traceparent|accept-encoding|content-length)$/.test(name))
          .map(([name, value]) => [name, String(value).replace(boundary, '')])
        // curl writes the escapes of --url-query in lower case.
        const url = line.url.replace(/%[\da-f]{2}/g, (escape) => escape.toUpperCase())
        return { ...line, url, headers: Object.fromEntries(own), body: body.replaceAll(boundary, '') }
      })
      .sort((left, right) => left.url.localeCompare(right.url))
  const byTasks = taken()
  const lines = tasks.map(({ id }) => shown[id].curl)
  expect(lines.filter((line) => line.includes('\n'))).toEqual([])
  expect(JSON.stringify(shown)).not.toMatch(/k3y|tok-123|p4ss/)
  await promisify(execFile)('bash', ['-ec', lines.join('\n')], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  })
  expect(byTasks).toHaveLength(tasks.length + 1)
  expect(taken()).toEqual(byTasks)
})

test('every kind of failure shows the exchange, without secrets and with the part that is wrong', async () => {
  const items = Array.from({ length: 3000 }, (_, id) => ({
    id,
    price: id === 1777 ? -5 : 1,
    note: 'n'.repeat(40),
  }))
  const key = 'Zq9'.repeat(40)
  const world = await startWorld(({ url }) => {
    if (url === '/hangs') return undefined
    if (url === '/list') return { body: { items } }
    if (url === '/named') return { body: { pad: 'p'.repeat(3000), handle: `${key}${'x'.repeat(900)}` } }
    if (url === '/cut')
      return { status: 500, body: `${'.'.repeat(1450)} ${key} ${'.'.repeat(3000)} the cause` }
    const headers = { 'x-trace': 'abc', 'set-cookie': 'sid=0123456789abcdef; Path=/app' }
    return { status: 422, headers, body: { error: 'no', access_token: 'at-0123456789' } }
  })
  const post = (id, given = {}, more = {}) => ({ id, http: `POST ${world.url}/${id}`, with: given, ...more })
  const credentials = {
    auth: { basic: { username: 'ada', password: "pa'ss w0rd" } },
    headers: { Cookie: 'sid=c00kie' },
  }
  const { shown } = await failuresOf(
    [
      post('old', { ...credentials, body: { user: 'ada', password: "b0dy's secret" }, status: 201 }),
      post('form', { form: { password: 'f0rm secret&', a: 'b' } }),
      post('list', {}, { expect: { 'body.items[*].price': { gt: 0 } } }),
      post('named', {}, { secrets: ['body.handle'], expect: { status: 201 } }),
      post('cut', { headers: { 'X-Key': { env: 'LONG' } }, text: 't'.repeat(50_000) }),
      post('hangs', { body: { a: 1 }, timeout: 0.2 }),
      { ...post('hangs', { body: { a: 2 }, timeout: 30 }), id: 'stopped', timeoutSeconds: 1 },
    ],
    {},
    { LONG: key },
  )
  expect(shown.old.request).toBe(
    `POST ${world.url}/old\nCookie: sid=[REDACTED]\nAuthorization: Basic [REDACTED]\ncontent-type: application/json\n\n{"user":"ada","password":"[REDACTED]"}`,
  )
  expect(shown.old.response).toBe(
    '422\ncontent-type: application/json\nx-trace: abc\nset-cookie: sid=[REDACTED]; Path=/app\n\n{"error":"no","access_token":"[REDACTED]"}',
  )
  expect(shown.form.curl).toContain("--data-raw 'password=[REDACTED]&a=b'")
  expect(shown.list.response).toContain('{"id":1777,"price":-5')
  expect(shown.cut.response).toMatch(/the cause$/)
  expect(shown.cut.curl).toContain('put it in the file BODY')
  expect([shown.hangs.curl, shown.stopped.curl]).toEqual([
    expect.stringContaining('{"a":1}'),
    expect.stringContaining('{"a":2}'),
  ])
  expect(JSON.stringify(shown)).not.toMatch(/w0rd|b0dy|f0rm|c00kie|0123456789|Zq9/)
  for (const text of Object.values(shown).flatMap(Object.values)) expect(text.length).toBeLessThan(2500)
  await promisify(execFile)('bash', [
    '-nc',
    Object.values(shown)
      .map(({ curl }) => curl)
      .join('\n'),
  ])
})

test('a step whose method is its item is named by its path and that item', async () => {
  const world = await startWorld(() => ({ status: 418 }))
  const step = { http: `\${{ vars.item }} ${world.url}/tea`, foreach: { items: ['GET'] } }
  const project = projectWith({}, { 'steps.yaml': JSON.stringify({ steps: [step] }) })
  const { stdout, stderr } = await project.human('run steps.yaml')
  expect(stdout + stderr).toContain(`${world.url}/tea [GET]`)
  expect(stdout + stderr).not.toContain('{item}')
})
