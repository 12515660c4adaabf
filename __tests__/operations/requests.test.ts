import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { projectWith } from '../cli/project.js'
import { agctl } from '../support/agctl.js'
import { folderWith } from '../support/bundle.js'

const image = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff, 0xfe, 13, 10])
const fixture = '\uFEFF{ "id": "{{uuid}}", "who": "{who}",\r\n'
const cookies = ['sid=0123456789abcdef; Expires=Wed, 21 Oct 2037 07:28:00 GMT; HttpOnly', 'lang=en; Path=/']
const uuid = /^[\da-f-]{36}$/

const seen: { url: string; headers: NodeJS.Dict<string[]>; body: Buffer }[] = []
const server = createServer(async (request, response) => {
  const url = request.url!
  seen.push({ url, headers: request.headersDistinct, body: await buffer(request) })
  if (url === '/drip') {
    const timer = setInterval(() => response.write(' '), 20)
    response.on('close', () => clearInterval(timer))
    return
  }
  if (url === '/login') response.setHeader('set-cookie', cookies)
  response.statusCode = url === '/refuses' ? 400 : 200
  response.end(JSON.stringify({ token: '{{uuid}}', next: `${base}/next/{id}` }))
})
const at = (path: string) => seen.filter(({ url }) => url === path)
let base: string
let files: Record<string, string | Buffer>
let cwd: string

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  base = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const post = { method: 'POST', service: 'api' }
  const config = {
    version: '3',
    services: { api: { base_url: base, health_path: '/drip' } },
    templates: {
      order: { method: 'GET', service: 'api', path: '/never/{id}' },
      graph: { ...post, path: '/graph/{id}', body: { q: '{ viewer {{raw:{login}}} }', hi: 'Dear {{name}}' } },
      bare: { ...post, path: '/never', body: { q: '{ viewer {login} }' } },
    },
    database: { connections: { app: { type: 'sqlite', default: true } } },
    kafka: {
      clusters: { main: { brokers: [base.slice('http://'.length)] } },
      patterns: { any: { topic: 't', match: '.value.id == "{id}"' } },
    },
  }
  files = { 'agctl.yaml': JSON.stringify(config), 'a.png': image, 'broken.json': fixture }
  cwd = folderWith(files)
})
afterAll(() => server.close().closeAllConnections())

const command = (...args: string[]) => agctl(args, { cwd })
const post = (path: string, ...flags: string[]) =>
  command('http', 'request', '--method', 'POST', '--url', base + path, ...flags)
const request = (id: string, input: object, more = {}) => ({
  id,
  uses: 'http.request',
  with: { method: 'POST', url: `${base}/${id}`, ...input },
  ...more,
})
const policy = { approval: 'never', ephemeralHosts: ['localhost'] }

async function run(tasks: object[], env = {}) {
  const project = projectWith({ policy, tasks }, files)
  const { stdout } = await project.json('run w.yaml', { env })
  const errors = (await project.json('inspect latest')).data.tasks.flatMap(({ error }) => error ?? [])
  return { stdout, errors }
}

async function partsAt(path: string) {
  const [{ body, headers }] = at(path)
  const form = await new Response(body, {
    headers: { 'content-type': headers['content-type']![0] },
  }).formData()
  return Promise.all(
    [...form].map(async ([name, part]) =>
      typeof part === 'string'
        ? [name, part]
        : [name, part.name, part.type, Buffer.from(await part.arrayBuffer())],
    ),
  )
}

describe('what curl can send', () => {
  test('a repeated name is sent each time', async () => {
    const twice = (flag, name) => [flag, `${name}=a`, flag, `${name}=b`]
    await post('/list', ...twice('--form', 'topic'), ...twice('--query', 'q'), ...twice('--header', 'x-tag'))
    const both = ['a', 'b']
    await run([request('list', { form: { topic: both }, query: { q: both }, headers: { 'x-tag': both } })])
    const sent = ['topic=a&topic=b', both]
    expect(at('/list?q=a&q=b').map(({ body, headers }) => [String(body), headers['x-tag']])).toEqual([
      sent,
      sent,
    ])
  })

  test('text and a body file are sent byte for byte', async () => {
    await post('/raw', '--text', fixture, '--header', 'Content-Type=application/json')
    await post('/raw', '--body-file', 'broken.json')
    await post('/raw', '--body-file', 'a.png')
    const url = `${base}/raw`
    await run([
      request('a', { url, text: fixture, headers: { 'Content-Type': 'application/json' } }),
      request('b', { url, bodyFile: 'broken.json' }, { needs: ['a'] }),
      request('c', { url, bodyFile: 'a.png' }, { needs: ['b'] }),
    ])
    const json = ['application/json', Buffer.from(fixture)]
    const sent = [json, json, ['image/png', image]]
    expect(at('/raw').map(({ headers, body }) => [...headers['content-type']!, body])).toEqual([
      ...sent,
      ...sent,
    ])
  })

  test('a part has its own content type and file name', async () => {
    await post('/flags', '--file', 'f=a.png;type=image/png;filename=me.png', '--file', 'f=a.png')
    const f = [{ path: 'a.png', contentType: 'image/png', filename: 'me.png' }, 'a.png']
    await run([request('parts', { files: { f, meta: { text: '{}', contentType: 'application/json' } } })])
    const sent = [
      ['f', 'me.png', 'image/png', image],
      ['f', 'a.png', 'application/octet-stream', image],
    ]
    expect(await partsAt('/flags')).toEqual(sent)
    expect((await partsAt('/parts')).slice(0, 2)).toEqual(sent)
    expect(String(at('/parts')[0].body)).toContain(
      'name="meta"\r\nContent-Type: application/json\r\n\r\n{}\r\n',
    )
  })

  test('several cookies can be sent back, together or singly, and are not shown', async () => {
    const set = 'tasks.login.output.headers.set-cookie'
    const { stdout, errors } = await run([
      request('login', {}),
      request('all', { headers: { Cookie: `\${{ ${set} }}` } }, { needs: ['login'] }),
      request('one', { headers: { Cookie: [`\${{ ${set}.1 }}`] } }, { needs: ['login'] }),
    ])
    expect(errors).toEqual([])
    expect([at('/all')[0].headers.cookie, at('/one')[0].headers.cookie]).toEqual([
      ['sid=0123456789abcdef; lang=en'],
      ['lang=en'],
    ])
    expect(stdout).not.toContain('0123456789abcdef')
    expect((await post('/login', '--match', '.headers["set-cookie"][1] == "lang=en; Path=/"')).exitCode).toBe(
      0,
    )
  })

  test('a retry notices that a body file has changed', async () => {
    const tasks = [
      request('upload', { bodyFile: 'broken.json' }, { scope: 'external' }),
      request('refuses', {}, { needs: ['upload'] }),
    ]
    const project = projectWith({ policy, tasks }, files)
    const { runId } = (await project.json('run w.yaml')).error
    const retry = async () => (await project.json(['retry', 'w.yaml', runId, '--failed'])).stdout
    project.write('broken.json', '{}')
    expect(await retry()).toContain('resolved_input_digest_mismatch')
    expect([at('/upload').length, at('/refuses').length]).toEqual([1, 1])
    project.write('broken.json', fixture)
    await retry()
    expect([at('/upload').length, at('/refuses').length]).toEqual([1, 2])
  })
})

describe('braces', () => {
  test('those of the service are sent, and an escape keeps any', async () => {
    const body = { hi: 'Dear {{name}}', kept: '{{raw:{{uuid}}}}', id: '{{uuid}}' }
    await post('/dear/{{raw:{id}}}?q={viewer{login}}', '--body', JSON.stringify(body))
    await command('http', 'call', 'graph', '--param', 'id=1')
    await run([
      request('dear', { url: `${base}/dear/{{raw:{id}}}?q={viewer{login}}`, body }),
      { id: 'graph', uses: 'http.call', with: { template: 'graph', params: { id: 1 } } },
    ])
    const bodies = (path) => at(path).map(({ body }) => JSON.parse(String(body)))
    const dear = { hi: 'Dear {{name}}', kept: '{{uuid}}', id: expect.stringMatching(uuid) }
    const graph = { q: '{ viewer {login} }', hi: 'Dear {{name}}' }
    expect(bodies('/dear/%7Bid%7D?q={viewer{login}}')).toEqual([dear, dear])
    expect(bodies('/graph/1')).toEqual([graph, graph])
  })

  test('data is not rendered again, though the task spells the same token', async () => {
    const token = '${{ tasks.first.output.body.token }}'
    const body = {
      id: '{{uuid}}',
      token,
      both: `${token}{{uuid}}${token}`,
      secret: { env: 'WORD' },
      list: ['{{uuid}}', token],
    }
    const needs = ['first']
    const { errors } = await run(
      [
        request('first', {}),
        request('data', { body }, { needs }),
        request('link', { url: '${{ tasks.first.output.body.next }}' }, { needs }),
      ],
      { WORD: 'pre{{uuid}}post' },
    )
    expect(errors).toEqual([])
    const sent = JSON.parse(String(at('/data')[0].body))
    expect(sent).toEqual({
      id: expect.stringMatching(uuid),
      token: '{{uuid}}',
      both: `{{uuid}}${sent.id}{{uuid}}`,
      secret: 'pre{{uuid}}post',
      list: [sent.id, '{{uuid}}'],
    })
    expect(at('/next/%7Bid%7D')).toHaveLength(1)
  })

  test('the name of the repository keeps its slash in a path', async () => {
    const name = '${{ github.repository }}'
    await run([request('repo', { url: `${base}/repos/${name}/tags?of=${name}` })], {
      GITHUB_REPOSITORY: 'o/r',
    })
    expect(at('/repos/o/r/tags?of=o%2Fr')).toHaveLength(1)
  })
})

describe('a slip is refused before anything is sent', () => {
  const never = { service: 'api', path: '/never' }
  const unused = 'the parameter "extra" is not used'
  const slips: [kind: string, input: Record<string, unknown>, message: string][] = [
    ['http.call', { template: 'order', params: { id: 1, extra: 2 } }, unused],
    ['http.request', { ...never, params: { extra: 2 } }, unused],
    ['http.request', { ...never, path: '/never/{id}', status: 404 }, '"id" has no value'],
    ['http.request', { ...never, path: '/never?id={id}' }, '"id" has no value'],
    ['http.request', { ...never, path: '/never/{{orderId}}' }, 'not a generator'],
    ['http.request', { ...never, body: '"{{UUID}}"' }, 'not a generator'],
    ['http.request', { ...never, bodyFile: 'missing.json' }, 'missing.json'],
    ['http.call', { template: 'bare' }, '"login" has no value'],
    ['db.assert', { sql: "select 1 where 'a' = ':extra'", params: { extra: 'a' }, expectRows: 0 }, unused],
    ['kafka.assert', { pattern: 'any', params: { id: 1, extra: 2 }, timeout: 1 }, unused],
    [
      'kafka.assert',
      { topic: 't', match: '.value.id != "{extra}"', params: { extra: 2 }, timeout: 1 },
      unused,
    ],
  ]

  test.each(slips)('%s with %j', async (uses, input, message) => {
    const flags = Object.entries(input).flatMap(([key, value]) => {
      if (key === 'params')
        return Object.entries(value as object).flatMap((pair) => ['--param', pair.join('=')])
      return key === 'template'
        ? [String(value)]
        : [`--${key.replace(/[A-Z]/, '-$&').toLowerCase()}`, String(value)]
    })
    const { exitCode, error } = await command(...uses.split('.'), ...flags)
    expect([exitCode, error.message]).toEqual([2, expect.stringContaining(message)])
    expect((await run([{ id: 'slip', uses, with: input }])).errors).toEqual([
      expect.stringContaining(message),
    ])
    expect(seen.filter(({ url }) => url.startsWith('/never'))).toEqual([])
  })

  test.each([
    [['--param', 'id=1', '--param', 'id=2'], 'two values'],
    [['--text', 'a', '--body-file', 'a.png'], 'either a body'],
    [['--file', 'f=a.png;type=png'], 'like image/png'],
  ])('%j', async (flags, message) => {
    expect((await post('/never', ...flags)).error.message).toContain(message)
    expect(at('/never')).toEqual([])
  })
})

test('a response that drips for ever is given up', async () => {
  const get = ['http', 'request', '--url', `${base}/drip`]
  const [waited, timed, ready, { errors }] = await Promise.all([
    command(...get, '--within', '0.2'),
    command(...get, '--timeout', '0.4'),
    command('check', 'ready', '--within', '0.2'),
    run([request('drip', { method: 'GET', within: 0.2 })]),
  ])
  const gaveUp = { exitCode: 1, error: { type: 'TimeoutError' } }
  expect([waited, timed, ready]).toMatchObject([gaveUp, gaveUp, { exitCode: 1 }])
  expect(errors).toEqual([expect.stringContaining('did not end within')])
})

test('a multipart type of the caller is kept, with the boundary that is used', async () => {
  await post('/related', '--file', 'a=a.png', '--header', 'Content-Type=multipart/related; boundary=old')
  const [{ headers, body }] = at('/related')
  const [, boundary] = /^multipart\/related; boundary=(\S+)$/.exec(headers['content-type']![0])!
  expect(body.toString()).toContain(`--${boundary}--`)
})

test('a placeholder whose name no param can have is refused, unless it is escaped', async () => {
  expect((await post('/named/{order-id}')).error.message).toContain('{order-id} cannot be filled')
  await post('/named/{{raw:{order-id}}}')
  expect(at('/named/%7Border-id%7D')).toHaveLength(1)
})
