import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer as createHttpServer } from 'node:http'
import { constants, createSecureServer, type ServerHttp2Stream } from 'node:http2'
import { createServer as createHttpsServer } from 'node:https'
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net'
import { addAbortSignal, type Duplex } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { setTimeout as delay } from 'node:timers/promises'
import { createServer as createTlsServer } from 'node:tls'
import { afterEach, describe, expect, jest, test } from '@jest/globals'
import { Connector } from '../../src/net/connector.js'
import { type HttpRequest, sendHttp } from '../../src/net/http.js'
import { agentctl, folderWith, runProgram, workflowText } from '../support/bundle.js'
import { makeCertificates } from '../support/certificates.js'
import { policyWith } from './policies.js'

const certificates = makeCertificates()
const connector = new Connector({ env: {}, customCa: certificates.ca })
const cleanUps: (() => unknown)[] = [() => connector.close()]
afterEach(() => cleanUps.forEach((cleanUp) => cleanUp()))

/** How long a connection has been idle must not depend on the machine's load. */
let nowMs = 0
jest.spyOn(performance, 'now').mockImplementation(() => nowMs)

async function listen(server: Server) {
  const sockets: Socket[] = []
  server.on('connection', (socket) => sockets.push(socket.on('error', () => undefined)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  cleanUps.push(() => [server.close(), sockets.map((socket) => socket.destroy())])
  const { port } = server.address() as AddressInfo
  return { port, sockets, url: `https://127.0.0.1:${port}` }
}

async function send(url: string, request: Partial<HttpRequest> = {}) {
  const response = await sendHttp(connector, { url, method: 'POST', timeoutMs: 20_000, ...request })
  return { ...response, text: Buffer.from(response.body).toString() }
}

describe('a server that speaks only HTTP/2', () => {
  async function serve(answer: (stream: ServerHttp2Stream) => unknown) {
    const requests: object[] = []
    const server = createSecureServer(certificates.server).on('stream', (stream, headers) => {
      requests.push({ ...headers })
      answer(stream.on('error', () => undefined))
    })
    return { requests, ...(await listen(server)) }
  }
  const half = (then: (stream: ServerHttp2Stream) => unknown) => (stream: ServerHttp2Stream) => {
    stream.respond()
    stream.write('half', () => then(stream))
  }

  test('gets the request, and is understood', async () => {
    const { url, requests } = await serve((stream) => {
      stream.respond({ ':status': 201, 'set-cookie': ['a', 'b'] })
      stream.pipe(stream)
    })
    const body = 'é'.repeat(200_000)
    const headers = { Host: 'a.test', 'X-Id': '1', Connection: 'close' }
    expect(await send(`${url}/a?b`, { body, headers })).toMatchObject({
      status: 201,
      text: body,
      headers: { 'set-cookie': 'a, b' },
    })
    expect(requests).toMatchObject([
      { ':method': 'POST', ':path': '/a?b', ':authority': 'a.test', 'x-id': '1' },
    ])
  })

  test.each(['GET', 'HEAD'])('may answer %s with a head alone', async (method) => {
    const { url } = await serve((stream) => stream.respond({ ':status': 204 }))
    expect(await send(url, { method })).toMatchObject({ status: 204, text: '' })
  })

  test('may answer after a graceful GOAWAY, and the command prints no warning', async () => {
    const { url } = await serve((stream) => {
      stream.session?.close()
      half(() => stream.end(' and half'))(stream)
    })
    const env = { NODE_EXTRA_CA_CERTS: certificates.caFile }
    expect(await runProgram('agctl', ['http', 'request', '--url', url], { env })).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining('half and half'),
      stderr: '',
    })
  })

  test.each<[string, (stream: ServerHttp2Stream) => unknown]>([
    ['REFUSED_STREAM', (stream) => stream.close(constants.NGHTTP2_REFUSED_STREAM)],
    ['a reset with no error', (stream) => stream.close()],
    ['GOAWAY', (stream) => stream.session?.destroy(constants.NGHTTP2_ENHANCE_YOUR_CALM)],
    ['CANCEL in mid-body', half((stream) => addAbortSignal(AbortSignal.abort(), stream))],
    ['a reset with no error in mid-body', half((stream) => stream.destroy())],
    ['a close in mid-body', half((stream) => stream.session?.destroy())],
  ])('%s is a fault, and the request is not sent again', async (_, answer) => {
    const { url, requests } = await serve(answer)
    for (const method of ['GET', 'PUT', 'POST'])
      await expect(send(url, { method })).rejects.toMatchObject({ reason: 'lost', sent: true })
    expect(requests).toMatchObject([{ ':method': 'GET' }, { ':method': 'PUT' }, { ':method': 'POST' }])
  })

  test('is held to the limits of time and size', async () => {
    const [silent, stalling] = [await serve(() => undefined), await serve(half(() => undefined))]
    await expect(send(silent.url, { timeoutMs: 1000 })).rejects.toMatchObject({
      reason: 'timeout',
      sent: true,
    })
    await expect(send(stalling.url, { timeoutMs: 1000 })).rejects.toMatchObject({
      reason: 'timeout',
      status: 200,
    })
    await expect(send(stalling.url, { maxBytes: 3 })).rejects.toMatchObject({ reason: 'too-large' })
  })
})

describe('an upload that is accepted before it is read', () => {
  const body = Buffer.alloc(32 * 1024 * 1024)
  type Accept = (request: Duplex) => void
  const http1 = (head: string) => (accept: Accept) =>
    createTlsServer(certificates.server, (socket) =>
      socket.once('data', (first: Buffer) => {
        socket.pause().unshift(first.subarray(first.indexOf('\r\n\r\n') + 4))
        socket.write(`HTTP/1.1 ${head}\r\n\r\n`)
        accept(socket)
      }),
    )
  const http2 = (accept: Accept) =>
    createSecureServer(certificates.server).on('stream', (stream) => {
      // Node resets a stream that it has answered, unless it has begun to read it.
      stream.pause().read(0)
      stream.respond()
      accept(stream.end())
    })

  describe.each([
    ['HTTP/1.1', http1('200 OK\r\nContent-Length: 0')],
    ['Connection: close', http1('204 No Content\r\nConnection: close')],
    ['HTTP/2', http2],
  ])('with %s', (_, serverOf) => {
    const serve = (accept: Accept) =>
      listen(serverOf((request) => accept(request.on('error', () => undefined))))

    test('arrives whole, though the caller closes its connections at once', async () => {
      let received: Promise<Buffer> | undefined
      // Longer than an idle connection is kept.
      const { url } = await serve((request) => void (received = delay(1300).then(() => buffer(request))))
      await send(url, { body })
      connector.close()
      expect((await received)?.length).toBe(body.length)
    })

    test('is in doubt if it is never read, and can be aborted', async () => {
      const { url } = await serve(() => undefined)
      await expect(send(url, { body, timeoutMs: 1000 })).rejects.toMatchObject({
        message: expect.stringContaining('read no more of the request'),
        sent: true,
        status: undefined,
      })
      const signal = AbortSignal.timeout(500)
      expect(await send(url, { body, signal }).catch((error: unknown) => error)).toBe(signal.reason)
    })

    test('ends when the server hangs up, and the answer stands', async () => {
      const { url } = await serve((request) => void setTimeout(() => request.destroy(), 500))
      expect((await send(url, { body })).status).toBeLessThan(300)
    })
  })
})

test('a server that speaks both versions gets HTTP/1.1', async () => {
  const options = { ...certificates.server, allowHTTP1: true }
  const { url } = await listen(
    createSecureServer(options, (request, response) => response.end(request.httpVersion)),
  )
  expect((await send(url)).text).toBe('1.1')
})

test.each(['POST', 'PUT', 'DELETE'])(
  '%s is not sent again when a used connection closes on it',
  async (method) => {
    const seen: unknown[] = []
    const { url, sockets } = await listen(
      createHttpsServer(certificates.server, (request, response) =>
        seen.push(request.method) > 1 ? response.destroy() : response.end(),
      ),
    )
    await send(url, { method: 'GET' })
    await expect(send(url, { method })).rejects.toMatchObject({
      reason: 'lost',
      sent: true,
    })
    expect([seen, sockets.length]).toEqual([['GET', method], 1])
  },
)

test('a request goes out once, on a new connection, when the used one closes just before it is written', async () => {
  const seen: unknown[] = []
  const { port, sockets } = await listen(
    createHttpServer((request, response) => response.end(`${seen.push(request.method)}`)),
  )
  const url = `http://127.0.0.1:${port}`
  await send(url, { method: 'GET' })
  const sending = send(url, { changesNothing: true })
  connector.close()
  expect([(await sending).status, seen, sockets.length]).toEqual([200, ['GET', 'POST'], 2])
})

test.each(['127.0.0.1', 'localhost'])(
  'the kernel probes a silent connection to %s within 30 s',
  async (host) => {
    const socket = await connector.connect(host, (await listen(createServer())).port)
    const [from, to] = [socket.localPort, socket.remotePort].map((port) =>
      port?.toString(16).padStart(4, '0'),
    )
    // Timer 02 is keep-alive, and counts hundredths of a second.
    const row = new RegExp(`:${from} \\w+:${to} 01 \\S+ 02:(\\w+)`, 'i').exec(
      readFileSync('/proc/net/tcp', 'utf8'),
    )
    expect(parseInt(row?.[1] ?? '', 16)).toBeLessThanOrEqual(3000)
  },
)

test('customCa adds to the authorities of NODE_EXTRA_CA_CERTS', async () => {
  const [extra, stranger] = [makeCertificates(), makeCertificates()]
  async function run(...identities: { cert: string; key: string }[]) {
    const servers = identities.map((identity) =>
      listen(createHttpsServer(identity, (_, response) => response.end())),
    )
    const tasks = (await Promise.all(servers)).map(({ url }, index) => ({
      id: `get${index}`,
      uses: 'http.request',
      with: { url, status: 200 },
    }))
    const policy = {
      ephemeralHosts: ['localhost'],
      environmentAllowlist: ['CA'],
      network: { customCa: { env: 'CA' } },
    }
    const cwd = folderWith({ 'w.yaml': workflowText({ policy, tasks }) })
    return agentctl(['run', 'w.yaml'], {
      cwd,
      env: { CA: certificates.ca, NODE_EXTRA_CA_CERTS: extra.caFile },
    })
  }
  expect(await run(certificates.server, extra.server)).toMatchObject({ exitCode: 0 })
  expect((await run(stranger.server)).error.message).toContain('TLS with 127.0.0.1 failed')
})

describe('a change on a used connection', () => {
  /** Answers each request with `head`, and then does `after`. */
  async function serve(head: string, after: (socket: Socket) => unknown = () => undefined) {
    const seen: string[] = []
    const server = createServer((socket) =>
      socket.on('data', (request) => {
        seen.push(String(request).split(' ')[0])
        socket.write(`HTTP/1.1 ${head}\r\ncontent-length: 0\r\n\r\n`, () => after(socket))
      }),
    )
    const { port, sockets } = await listen(server)
    return { url: `http://127.0.0.1:${port}`, seen, sockets }
  }
  const keepAlive = '\r\nConnection: keep-alive'

  test.each([
    ['shares it if the server says that it keeps it', `200 OK${keepAlive}`, ['POST'], 0, 1],
    ['shares it if the server has answered twice on it', '200 OK', ['GET', 'GET'], 0, 1],
    ['shares it if the server has left it open for a while', '200 OK', ['POST'], 150, 1],
    ['leaves it if the server may be about to hang up', '200 OK', ['POST'], 0, 2],
    ['leaves it after an error', `400 No${keepAlive}`, ['POST'], 0, 2],
    ['leaves it after more than a moment', `200 OK${keepAlive}`, ['POST'], 300, 2],
  ])('%s', async (_, head, before, idleMs, connections) => {
    const { url, seen, sockets } = await serve(head)
    const policy = policyWith({ networkAllowlist: ['127.0.0.1'], allowPrivate: true })
    const external = new Connector({ env: {}, policy })
    for (const method of before) await sendHttp(external, { url, method })
    nowMs += idleMs
    await sendHttp(external, { url, method: 'POST' })
    expect([seen, sockets.length]).toEqual([[...before, 'POST'], connections])
  })

  test('shares it for longer on the runner', async () => {
    const { url, sockets } = await serve(`200 OK${keepAlive}`)
    const runner = new Connector({ env: {}, policy: policyWith({ ephemeralHosts: ['127.0.0.1'] }) })
    await sendHttp(runner, { url, method: 'POST' })
    nowMs += 300
    await sendHttp(runner, { url, method: 'POST' })
    expect(sockets).toHaveLength(1)
  })

  test('goes out once, on a new one, if a close has arrived and was not yet seen', async () => {
    const { url, seen, sockets } = await serve(`200 OK${keepAlive}`)
    for (let round = 0; round < 5; round++) {
      expect((await send(url)).status).toBe(200)
      sockets[round].destroy()
    }
    expect(seen).toHaveLength(5)
  })

  test('is not lost to a server that hangs up after each answer without saying so', async () => {
    const { url, seen } = await serve('200 OK', (socket) => setTimeout(() => socket.pause().destroy(), 1))
    for (let round = 0; round < 30; round++) expect((await send(url)).status).toBe(200)
    expect(seen).toHaveLength(30)
  })
})
