import { connect, createServer, type Socket } from 'node:net'
import { createServer as createTlsServer, type TlsOptions } from 'node:tls'
import frame from 'kafkajs/src/protocol/request.js'
import fetch from 'kafkajs/src/protocol/requests/fetch/index.js'
import listOffsets from 'kafkajs/src/protocol/requests/listOffsets/index.js'
import metadata from 'kafkajs/src/protocol/requests/metadata/index.js'
import { type Account, Login } from './sasl.js'
import {
  apiVersionsResponse,
  framesOf,
  keys,
  listen,
  listOffsetsRequest,
  listOffsetsResponse,
  metadataRequest,
  metadataResponse,
  type Request,
  serve,
  write,
} from './wire.js'

/** What stands before the records in a version 4 response for one partition, besides the name of the topic. */
const FETCH_HEAD_BYTES = 44

export interface ProxyOptions {
  tls?: TlsOptions
  sasl?: Account
  /** The host name that metadata gives for each broker. */
  advertise?: string
}

/**
 * Stands before each broker, and adds TLS and SASL. Before the stand-in, which is given with the `topics` that
 * exist, it also adds what that lacks: an unknown topic, and offsets by timestamp.
 */
export async function startProxy(
  upstream: string[],
  topics: Set<string> | undefined,
  { tls, sasl, advertise = '127.0.0.1' }: ProxyOptions = {},
) {
  const listeners = new Map<string, ReturnType<typeof listen>>()
  /** The key of each request that came after the login. */
  const seen: number[] = []

  function listenerFor(address: string) {
    const accept = async (client: Socket) => {
      const broker = new Upstream(address)
      const login = sasl && new Login(sasl)
      await serve(client, (request) => {
        if (request.key === keys.apiVersions) return apiVersionsResponse(request.version)
        return login && !login.isDone ? login.respond(request) : respond(request, broker)
      })
      broker.socket.destroy()
    }
    if (!listeners.has(address))
      listeners.set(address, listen(tls ? createTlsServer(tls, accept) : createServer(accept)))
    return listeners.get(address)!
  }

  async function respond(request: Request, broker: Upstream) {
    seen.push(request.key)
    if (request.key === keys.metadata) return describe(request, broker)
    // The stand-in claims to have appended each message at 1234 ms past the epoch. -1 says "the producer's time".
    if (request.key === keys.produce && topics)
      return broker
        .relay(request.bytes)
        .then((response) => response?.fill(0xff, response.length - 20, response.length - 12))
    if (request.key !== keys.listOffsets || !topics) return broker.relay(request.bytes)
    const { topic, partitions } = listOffsetsRequest(request)
    if (partitions[0].timestamp < 0) return broker.relay(request.bytes)
    const answers = []
    for (const { partition, timestamp } of partitions)
      answers.push({ partition, offset: await broker.offsetAt(topic, partition, timestamp) })
    return listOffsetsResponse(topic, answers)
  }

  async function describe(request: Request, broker: Upstream) {
    const { topics: names, mayCreate } = metadataRequest(request)
    if (mayCreate) for (const name of names) topics?.add(name)
    // The stand-in speaks only version 2, and creates whatever it is asked about.
    const asked = {
      topics: names.filter((name) => topics?.has(name) ?? true),
      allowAutoTopicCreation: mayCreate,
    }
    const { brokers, topicMetadata } = await broker.ask(metadata, topics ? 2 : 4, asked)
    const nodes = []
    for (const { nodeId, host, port } of brokers)
      nodes.push({ nodeId, host: advertise, port: (await listenerFor(`${host}:${port}`)).port })
    const leadersOf = (name: string) =>
      topicMetadata
        .find(
          ({ topic, topicErrorCode }) =>
            topic === name && topicErrorCode === 0 && asked.topics.includes(name),
        )
        ?.partitionMetadata.toSorted((left, right) => left.partitionId - right.partitionId)
        .map(({ leader }) => leader)
    return metadataResponse(
      request.version,
      nodes,
      names.map((name) => ({ name, leaders: leadersOf(name) })),
    )
  }

  const first = await Promise.all(upstream.map(listenerFor))
  return {
    brokers: first.map(({ port }) => `127.0.0.1:${port}`),
    seen,
    async close() {
      for (const listener of listeners.values()) (await listener).close()
    },
  }
}

/** One connection to the broker behind the proxy. */
class Upstream {
  readonly socket: Socket
  private readonly responses: AsyncGenerator<Buffer>

  constructor(address: string) {
    const { hostname, port } = new URL(`kafka://${address}`)
    // Its errors reach whoever waits for a response.
    this.socket = connect({ host: hostname, port: Number(port), noDelay: true }).on('error', () => undefined)
    this.responses = framesOf(this.socket)
  }

  async relay(request: Buffer): Promise<Buffer | undefined> {
    this.socket.write(write().writeBytes(request).buffer)
    return (await this.responses.next()).value?.subarray(4)
  }

  async ask(api, version: number, fields: object, { raw = false } = {}) {
    const { request, response } = api.protocol({ version })(fields)
    const payload = await this.relay(
      (await frame({ request, correlationId: 0, clientId: 'proxy' })).buffer.subarray(4),
    )
    if (!payload) throw Object.assign(new Error('the broker hung up'), { code: 'ECONNRESET' })
    return raw ? payload : response.decode(payload)
  }

  /** The first batch with a message at or after `timestamp`. A real broker also looks inside the batch. */
  async offsetAt(topic: string, partition: number, timestamp: number): Promise<number> {
    const endAt = async (which: number) => {
      const { responses } = await this.ask(listOffsets, 2, {
        topics: [{ topic, partitions: [{ partition, timestamp: which }] }],
      })
      return Number(responses[0].partitions[0].offset)
    }
    const end = await endAt(-1)
    for (let offset = await endAt(-2); offset < end;) {
      const partitions = [{ partition, fetchOffset: offset, maxBytes: 1 }]
      const fields = { maxWaitTime: 0, minBytes: 1, maxBytes: 1, topics: [{ topic, partitions }] }
      const batch = (await this.ask(fetch, 4, fields, { raw: true })).subarray(
        topic.length + FETCH_HEAD_BYTES,
      )
      // A batch's header has its first offset at byte 0, its last one's distance at 23, and its newest time at 35.
      if (batch.readBigInt64BE(35) >= timestamp) return offset
      offset = Number(batch.readBigInt64BE(0)) + batch.readInt32BE(23) + 1
    }
    return -1
  }
}
