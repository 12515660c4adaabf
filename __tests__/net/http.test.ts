import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer as createHttpServer } from 'node:http'
import { createServer as createHttpsServer } from 'node:https'
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib'
import { afterEach, describe, expect, jest, test } from '@jest/globals'
import { Connector } from '../../src/net/connector.js'
import { webStreamOf } from '../../src/net/web-stream.js'
import { type HttpRequest, sendHttp, streamHttp } from '../../src/net/http.js'
import { makeCertificates } from '../support/certificates.js'
import { type Handler, startHttpServer } from '../support/http-server.js'
import { type NetworkSettings, policyWith } from './policies.js'

const cleanUps: (() => unknown)[] = []
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())))

function connectorWith(settings: NetworkSettings = {}, options = {}) {
  const policy = policyWith({ ephemeralHosts: ['localhost'], ...settings })
  const connector = new Connector({ policy, env: {}, resolve: async () => ['127.0.0.1'], ...options })
  cleanUps.push(() => connector.close())
  return connector
}

async function serve(handler?: Handler) {
  const server = await startHttpServer(handler)
  cleanUps.push(server.close)
  return server
}

async function listen(server: Server) {
  const sockets: Socket[] = []
  server.on('connection', (socket) => sockets.push(socket.on('error', () => undefined)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  cleanUps.push(() => [server.close(), sockets.map((socket) => socket.destroy())])
  const { port } = server.address() as AddressInfo
  return { port, sockets, url: `http://127.0.0.1:${port}` }
}

async function send(url: string, request: Partial<HttpRequest> = {}, connector = connectorWith()) {
  const response = await sendHttp(connector, { url, method: 'GET', timeoutMs: 20_000, ...request })
  return { ...response, text: Buffer.from(response.body).toString() }
}

const saying = (text: string) => expect.stringContaining(text)

describe('a request', () => {
  test('goes out as given, and a redirect is only returned', async () => {
    const server = await serve((_, response) => {
      response.writeHead(307, ['Location', '/next', 'X-Many', 'a', 'x-many', 'b']).end('moved')
    })
    const response = await send(`${server.url}/a b?q=1#part`, {
      method: 'post',
      headers: { Accept: 'x/y' },
      body: 'é',
    })
    expect(response).toMatchObject({
      status: 307,
      text: 'moved',
      headers: { location: '/next', 'x-many': 'a, b' },
    })
    expect(server.requests).toMatchObject([
      { method: 'POST', url: '/a%20b?q=1', body: 'é', headers: { accept: 'x/y' } },
    ])
  })

  test('with a line break in a header is refused unsent', async () => {
    const server = await serve()
    await expect(send(server.url, { headers: { 'x-id': 'a\r\nx-admin: 1' } })).rejects.toMatchObject({
      message: saying('x-id'),
      details: { outcome: 'not_applied' },
    })
    expect(server.requests).toEqual([])
  })

  test('has the length of its content, and no header may frame it otherwise', async () => {
    const server = await serve()
    const post = (headers: Record<string, string>) => send(server.url, { method: 'POST', headers, body: 'é' })
    await post({ 'Content-Length': '1', 'Content-Disposition': '\xc3\xa9' })
    await expect(post({ 'Transfer-Encoding': 'chunked' })).rejects.toMatchObject({
      message: saying('transfer-encoding'),
      details: { outcome: 'not_applied' },
    })
    expect(server.requests).toMatchObject([
      { body: 'é', headers: { 'content-length': '2', 'content-disposition': '\xc3\xa9' } },
    ])
  })

  test.each(['PURGE', 'MKCOL', 'DELETE'])('%s without content has no chunked body', async (method) => {
    const server = await serve()
    await send(server.url, { method })
    expect(server.requests.map(({ headers }) => headers['transfer-encoding'])).toEqual([undefined])
  })

  test('to an allowed name that resolves to loopback is denied before connecting', async () => {
    const server = await listen(createServer())
    const connector = connectorWith({ networkAllowlist: ['a.test'] })
    await expect(send(`http://a.test:${server.port}`, {}, connector)).rejects.toMatchObject({
      kind: 'policy',
    })
    await expect(connector.connect('a.test', server.port)).rejects.toMatchObject({ kind: 'policy' })
    expect(server.sockets).toEqual([])
  })

  test('without a policy turns URL credentials into a header', async () => {
    const server = await serve()
    await send(`http://me:p%40ss@localhost:${server.port}`, {}, connectorWith({}, { policy: undefined }))
    expect(server.requests[0].headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`)
  })
})

describe('a hand-made server', () => {
  const answering = async (text: string) =>
    send((await listen(createServer((socket) => socket.once('data', () => socket.end(text))))).url)

  test.each([
    'HTTP/1.1 200 OK\n\nok',
    'HTTP/1.1 200 OK\r\nA: b\r\n c\r\nContent-Length: 2\r\n\r\nok',
    'HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nokay',
    'HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\n\r\nok',
  ])('is understood: %j', async (text) => {
    expect(await answering(text)).toMatchObject({ status: 200, text: 'ok' })
  })

  test.each([
    'HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nok',
    'HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nok\r\n',
    'HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nok\r\nzz\r\n',
    'HTTP/1.1 200 OK\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\nok',
    'HTTP/1.1 101 Switching\r\nUpgrade: x\r\nConnection: upgrade\r\n\r\n',
    'SSH-2.0-OpenSSH\r\n',
  ])('never passes for whole: %j', async (text) => {
    await expect(answering(text)).rejects.toMatchObject({ reason: 'lost', sent: true })
  })

  test.each([
    ['HTTP/1.1 200 OK\nContent-Length: 2\n\nok', 'its lines end in LF, not CR LF'],
    ['\0\0\0\x04\0\0\0\0\0', 'it speaks only HTTP/2'],
  ])('is refused with the reason: %j', async (text, reason) => {
    await expect(answering(text)).rejects.toMatchObject({ sent: true, message: saying(reason) })
  })

  test.each([204, 304])('may name the length of the body that a %i leaves out', async (status) => {
    expect(await answering(`HTTP/1.1 ${status} OK\r\nContent-Length: 9\r\n\r\n`)).toMatchObject({
      status,
      text: '',
    })
  })

  test('has its headers read as UTF-8', async () => {
    const { headers } = await answering(
      'HTTP/1.1 200 OK\r\nContent-Length: 0\r\nA: é\r\nContent-Disposition: é\r\n\r\n',
    )
    expect(headers).toMatchObject({ a: 'é', 'content-disposition': 'é' })
  })

  test('may hang up on a whole body before it is read', async () => {
    const reply = `HTTP/1.1 200 OK\r\nContent-Length: 70000\r\n\r\n${'a'.repeat(70_000)}`
    const server = await listen(createServer((socket) => socket.once('data', () => socket.end(reply))))
    const { body } = await streamHttp(connectorWith(), { url: server.url, method: 'GET' })
    if (!server.sockets[0].closed) await once(server.sockets[0], 'close')
    expect(await buffer(body)).toHaveLength(70_000)
  })
})

describe('a body', () => {
  const encoded = (encoding: string, bytes: Buffer) =>
    serve((_, response) => void response.writeHead(200, { 'content-encoding': encoding }).end(bytes))

  test.each([
    ['gzip', gzipSync('hello'), 'hello'],
    ['deflate', deflateSync('hello'), 'hello'],
    ['deflate', deflateRawSync('hello'), 'hello'],
    ['deflate', gzipSync('hello'), 'hello'],
    ['gzip, BR', brotliCompressSync(gzipSync('hello')), 'hello'],
    ['gzip', Buffer.alloc(0), ''],
    ['br', Buffer.alloc(0), ''],
  ])('in %s is decoded', async (encoding, bytes, text) => {
    expect((await send((await encoded(encoding, bytes)).url)).text).toBe(text)
  })

  test.each(['gzip', 'deflate', 'br'])(
    'in damaged %s is an error, never a shorter body',
    async (encoding) => {
      const server = await encoded(encoding, gzipSync('hello'.repeat(99)).subarray(0, 20))
      await expect(send(server.url)).rejects.toMatchObject({
        status: 200,
        message: saying(`not valid ${encoding}`),
      })
    },
  )

  test('may reach the limit, but not pass it: declared, endless or packed', async () => {
    const connector = connectorWith({ maxResponseBytes: 100_000 })
    const exact = await encoded('identity', Buffer.alloc(100_000))
    expect((await send(exact.url, {}, connector)).body).toHaveLength(100_000)
    const declared = await serve((_, response) =>
      response.writeHead(200, { 'content-length': 1e9 }).flushHeaders(),
    )
    const endless = await serve((_, response) => void response.write(Buffer.alloc(100_001)))
    const packed = await encoded('gzip', gzipSync(Buffer.alloc(50e6)))
    for (const { url } of [declared, endless, packed]) {
      await expect(send(url, {}, connector)).rejects.toMatchObject({
        reason: 'too-large',
        sent: true,
        status: 200,
        message: saying('100000 bytes (policy.network.maxResponseBytes)'),
      })
    }
    expect((await send(declared.url, { method: 'HEAD' }, connector)).status).toBe(200)
  })
})

describe('sent', () => {
  test('is false when the connection is refused or DNS stalls', async () => {
    const server = await serve()
    await server.close()
    await expect(send(server.url, { method: 'POST' })).rejects.toMatchObject({
      reason: 'refused',
      sent: false,
    })
    const stalled = connectorWith(
      { ephemeralHosts: ['a.test'], connectTimeoutSeconds: 0.1 },
      { resolve: () => new Promise(() => undefined) },
    )
    await expect(send('http://a.test', {}, stalled)).rejects.toMatchObject({
      reason: 'connect-timeout',
      sent: false,
      message: saying('no DNS answer within 0.1 s (policy.network.connectTimeoutSeconds)'),
    })
  })

  test('is true when the server hangs up or falls silent, and the request is not repeated', async () => {
    const server = await serve(({ url }, response) => {
      if (url === '/drop') response.destroy()
      if (url === '/stall') response.write('x')
      if (url === '/half') response.write('x', () => response.destroy())
    })
    const post = (path: string, timeoutMs?: number) => send(server.url + path, { method: 'POST', timeoutMs })
    await expect(post('/drop')).rejects.toMatchObject({ reason: 'lost', sent: true, status: undefined })
    await expect(post('/half')).rejects.toMatchObject({ reason: 'lost', sent: true, status: 200 })
    await expect(post('/hang', 1000)).rejects.toMatchObject({ reason: 'timeout', sent: true })
    await expect(post('/stall', 1000)).rejects.toMatchObject({ reason: 'timeout', status: 200 })
    expect(server.requests.map(({ url }) => url)).toEqual(['/drop', '/half', '/hang', '/stall'])
  })

  test('a server that closes each connection at once is dialled once', async () => {
    const server = await listen(createServer((socket) => socket.end()))
    await expect(send(server.url)).rejects.toMatchObject({ reason: 'lost' })
    expect(server.sockets).toHaveLength(1)
  })

  test('an abort throws its reason and hangs up', async () => {
    const controller = new AbortController()
    const reason = new Error('stop')
    const server = await listen(createHttpServer(() => controller.abort(reason)))
    await expect(send(server.url, { signal: controller.signal })).rejects.toBe(reason)
    await once(server.sockets[0], 'close')
  })
})

test('an abort cuts off a body of unknown length with its reason, never as its end', async () => {
  const controller = new AbortController()
  const reason = new Error('stop')
  const server = await listen(createServer((socket) => socket.write('HTTP/1.1 200 OK\r\n\r\nhalf')))
  const { body } = await streamHttp(connectorWith(), {
    url: server.url,
    method: 'GET',
    signal: controller.signal,
  })
  expect(String((await body.next()).value)).toBe('half')
  controller.abort(reason)
  await expect(body.next()).rejects.toBe(reason)
})

test('a reset cuts off a body of unknown length as a fault', async () => {
  const server = await listen(createServer((socket) => socket.write('HTTP/1.1 200 OK\r\n\r\nhalf')))
  const { body } = await streamHttp(connectorWith(), { url: server.url, method: 'GET' })
  await body.next()
  server.sockets[0].resetAndDestroy()
  await expect(body.next()).rejects.toMatchObject({ reason: 'lost', status: 200 })
})

test.each([
  ['a status below 200', 'HTTP/1.1 101 Switching\r\n\r\n'],
  [
    'a length that an encoding overrides',
    'HTTP/1.1 200 OK\r\nContent-Length: 9\r\nTransfer-Encoding: identity\r\n\r\nhalf',
  ],
])('%s does not pass for an answer', async (_, reply) => {
  const server = await listen(createServer((socket) => socket.once('data', () => socket.end(reply))))
  await expect(send(server.url)).rejects.toMatchObject({ reason: 'lost', sent: true })
})

test('no header is dropped, however many there are', async () => {
  const reply = `HTTP/1.1 200 OK\r\n${'a: b\r\n'.repeat(1500)}last: here\r\n\r\n`
  const server = await listen(createServer((socket) => socket.once('data', () => socket.end(reply))))
  expect((await send(server.url)).headers.last).toBe('here')
})

test('an upload stops once the server has refused it', async () => {
  const refuse = (socket: Socket) =>
    socket.pause().write('HTTP/1.1 413 Too Large\r\nContent-Length: 0\r\n\r\n')
  const server = await listen(createServer((socket) => socket.once('data', () => refuse(socket))))
  const body = Buffer.alloc(64 * 1024 * 1024)
  expect((await send(server.url, { method: 'POST', body })).status).toBe(413)
  const [socket] = server.sockets
  await new Promise((resolve) => socket.on('close', resolve).resume())
  expect(socket.bytesRead).toBeLessThan(body.length)
})

describe('keep-alive', () => {
  test('reads share a connection', async () => {
    const server = await listen(createHttpServer((_, response) => response.end()))
    const connector = connectorWith()
    for (let i = 0; i < 5; i++) await send(server.url, {}, connector)
    expect(server.sockets).toHaveLength(1)
  })

  test('a connection that the server closed, or spoke on unasked, is not used again', async () => {
    const server = await listen(createHttpServer((_, response) => response.end('ok')))
    const connector = connectorWith()
    for (const spoil of [
      (socket: Socket) => socket.end(),
      (socket: Socket) => socket.write('HTTP/1.1 408 Late\r\n\r\n'),
    ]) {
      await send(server.url, {}, connector)
      const socket = server.sockets.at(-1)!
      spoil(socket)
      await once(socket, 'close')
      expect(await send(server.url, {}, connector)).toMatchObject({ status: 200, text: 'ok' })
    }
    expect(server.sockets).toHaveLength(3)
  })

  test('Connection: close is obeyed, from either side', async () => {
    const server = await listen(
      createServer((socket) =>
        socket.on('data', (head) => {
          const closing = String(head).includes('/last') ? 'connection: close\r\n' : ''
          socket.write(`HTTP/1.1 200 OK\r\n${closing}content-length: 0\r\n\r\n`)
        }),
      ),
    )
    const connector = connectorWith()
    await send(`${server.url}/last`, {}, connector)
    await send(server.url, { headers: { Connection: 'close' } }, connector)
    await send(server.url, {}, connector)
    expect(server.sockets.length).toBe(3)
  })

  test('a slow answer on a used connection is not taken for idleness', async () => {
    const server = await serve(({ url }) => sleep(url === '/slow' ? 1300 : 0, { body: 'ok' }))
    const connector = connectorWith()
    await send(server.url, {}, connector)
    expect((await send(`${server.url}/slow`, { timeoutMs: undefined }, connector)).text).toBe('ok')
  })

  test('a server that drops every connection that is used twice gets each change once, and answers each read', async () => {
    const server = await listen(
      createServer((socket) =>
        socket.once('data', () => {
          socket
            .once('data', () => socket.destroy())
            .write('HTTP/1.1 201 Created\r\ncontent-length: 0\r\n\r\n')
        }),
      ),
    )
    const connector = connectorWith()
    const clock = jest.spyOn(performance, 'now').mockReturnValue(0)
    for (const method of ['GET', 'POST', 'POST', 'DELETE', 'GET', 'GET'])
      expect((await send(server.url, { method }, connector)).status).toBe(201)
    clock.mockRestore()
    const wasUsedTwice = server.sockets.map(({ bytesRead }) => bytesRead > 1.5 * server.sockets[0].bytesRead)
    expect(wasUsedTwice).toEqual([false, false, false, true, true, false])
    // A model's request may share a connection, but costs money each time.
    await expect(send(server.url, { method: 'POST', changesNothing: true }, connector)).rejects.toMatchObject(
      {
        reason: 'lost',
        sent: true,
      },
    )
    expect(server.sockets.length).toBe(6)
  })

  test('an idle connection lets the process end', async () => {
    const server = await listen(
      createHttpServer({ keepAliveTimeout: 500_000 }, (_, response) => response.end('ok')),
    )
    const script = `
      import { Connector } from './src/net/connector.ts'
      import { sendHttp } from './src/net/http.ts'
      const { status } = await sendHttp(new Connector({ env: {} }), { url: '${server.url}', method: 'GET', timeoutMs: 500_000 })
      process.exitCode = status`
    const child = execFile(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], {
      timeout: 60_000,
    })
    expect(await once(child, 'exit')).toEqual([200, null])
  })
})

describe('TLS and proxies', () => {
  const certificates = makeCertificates()
  const serveTls = (identity = certificates.server) =>
    listen(createHttpsServer(identity, (_, response) => response.end('secure')))

  test('a private CA needs customCa, and the name must match', async () => {
    const url = `https://localhost:${(await serveTls()).port}`
    const trusting = connectorWith({ ephemeralHosts: ['localhost', 'a.test'] }, { customCa: certificates.ca })
    await expect(send(url)).rejects.toMatchObject({ reason: 'tls', sent: false })
    expect((await send(url, {}, trusting)).text).toBe('secure')
    expect((await send(url.replace('localhost', '127.0.0.1'), {}, trusting)).text).toBe('secure')
    await expect(send(url.replace('localhost', 'a.test'), {}, trusting)).rejects.toMatchObject({
      reason: 'tls',
    })
  })

  test('insecure is for ephemeral hosts, and does not carry over to the next request', async () => {
    const url = `https://localhost:${(await serveTls()).port}`
    const connector = connectorWith()
    expect((await send(url, { insecure: true }, connector)).text).toBe('secure')
    await expect(send(url, {}, connector)).rejects.toMatchObject({ reason: 'tls' })
    const lasting = connectorWith({ ephemeralHosts: [], networkAllowlist: ['localhost'], allowPrivate: true })
    await expect(send(url, { insecure: true }, lasting)).rejects.toMatchObject({ kind: 'policy' })
  })

  test('http is forwarded, and https is tunnelled', async () => {
    const target = await serveTls(certificates.issue('a.test'))
    const seen: string[] = []
    const proxy = await listen(
      createHttpServer((request, response) => response.end(`${request.url} ${request.headers.host}`)).on(
        'connect',
        (request, socket) => {
          seen.push(`${request.url} ${request.headers['proxy-authorization']}`)
          if (request.url !== 'a.test:443') return socket.end('HTTP/1.1 403 No\r\n\r\n')
          socket.write('HTTP/1.1 200 OK\r\n\r\n')
          socket.pipe(connect(target.port, '127.0.0.1').on('error', () => undefined)).pipe(socket)
        },
      ),
    )
    const env = { all_proxy: `http://me:pw@127.0.0.1:${proxy.port}` }
    const connector = connectorWith(
      { networkAllowlist: ['*.test'], allowProxy: true },
      { env, customCa: certificates.ca, resolve: async () => [] },
    )
    expect((await send('http://a.test/x', {}, connector)).text).toBe('http://a.test/x a.test')
    expect((await send('https://a.test/x', {}, connector)).text).toBe('secure')
    expect(seen).toEqual([`a.test:443 Basic ${btoa('me:pw')}`])
    await expect(send('https://b.test', {}, connector)).rejects.toMatchObject({
      sent: false,
      message: saying('403'),
    })
  })
})

describe('a web stream', () => {
  test('streams the body, and cancelling hangs up', async () => {
    const server = await listen(
      createHttpServer((request, response) => request.pipe(response, { end: false })),
    )
    const response = await streamHttp(connectorWith(), { url: server.url, method: 'POST', body: 'first' })
    const reader = webStreamOf(response).getReader()
    expect(Buffer.from((await reader.read()).value!).toString()).toBe('first')
    const waiting = reader.read()
    await Promise.all([reader.cancel(), waiting, once(server.sockets[0], 'close')])
  })

  test('ends with the body, and keeps its limit', async () => {
    const { url } = await serve(() => ({ body: { a: 12345 } }))
    const read = async (maxBytes?: number) =>
      new Response(webStreamOf(await streamHttp(connectorWith(), { url, method: 'GET', maxBytes }))).json()
    expect(await read()).toEqual({ a: 12345 })
    await expect(read(5)).rejects.toMatchObject({ reason: 'too-large' })
  })
})
