// The broker's side of the few Kafka messages that tests answer: https://kafka.apache.org/protocol
import { once } from 'node:events'
import type { AddressInfo, Server, Socket } from 'node:net'
import Decoder from 'kafkajs/src/protocol/decoder.js'
import Encoder from 'kafkajs/src/protocol/encoder.js'

export const keys = {
  produce: 0,
  fetch: 1,
  listOffsets: 2,
  metadata: 3,
  saslHandshake: 17,
  apiVersions: 18,
  saslAuthenticate: 36,
}
export const codes = { outOfRange: 1, unknownTopic: 3, notLeader: 6, tooLarge: 10, unsupportedVersion: 35 }

export interface Request {
  key: number
  version: number
  /** At the first byte after the header. */
  body: Decoder
  /** All of it, less the length. */
  bytes: Buffer
}

/** Returns the response's body, or nothing to hang up. */
export type Responder = (request: Request) => Promise<Buffer | undefined> | Buffer | undefined

export const write = () => new Encoder()

export async function* framesOf(socket: Socket): AsyncGenerator<Buffer> {
  let pending = Buffer.alloc(0)
  for await (const chunk of socket) {
    pending = Buffer.concat([pending, chunk])
    while (pending.length >= 4) {
      const end = 4 + pending.readUInt32BE()
      // Such as a TLS greeting, on which a broker hangs up.
      if (end > 100_000_000) return
      if (pending.length < end) break
      yield pending.subarray(4, end)
      pending = pending.subarray(end)
    }
  }
}

/** Answers a client's requests in order. A fault of the responder's own is printed, and not hidden as a hang-up. */
export async function serve(socket: Socket, respond: Responder): Promise<void> {
  try {
    for await (const bytes of framesOf(socket.setNoDelay())) {
      const body = new Decoder(bytes)
      const [key, version, correlationId] = [body.readInt16(), body.readInt16(), body.readInt32()]
      body.readString()
      const response = await respond({ key, version, body, bytes })
      if (!response) break
      socket.write(
        write()
          .writeInt32(response.length + 4)
          .writeInt32(correlationId)
          .writeBuffer(response).buffer,
      )
    }
  } catch (error) {
    if (!/^(?:ECONN|EPIPE|ERR_SSL|ERR_STREAM)/.test(error.code)) console.error(error)
  } finally {
    socket.destroy()
  }
}

/** Listens on loopback. `close` also ends the connections. */
export async function listen(server: Server) {
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}

export function apiVersionsResponse(version: number, newestFetch = 11): Buffer {
  const offered = [
    [keys.produce, 0, 7],
    [keys.fetch, 0, newestFetch],
    [keys.listOffsets, 0, 3],
    [keys.metadata, 0, 6],
    [keys.saslHandshake, 0, 1],
    [keys.apiVersions, 0, 0],
    [keys.saslAuthenticate, 0, 1],
  ]
  const ranges = offered.map(([key, oldest, newest]) =>
    write().writeInt16(key).writeInt16(oldest).writeInt16(newest),
  )
  return write()
    .writeInt16(version === 0 ? 0 : codes.unsupportedVersion)
    .writeArray(ranges).buffer
}

export interface Node {
  nodeId: number
  host: string
  port: number
}

export function metadataRequest({ body }: Request) {
  return {
    topics: body.readArray(() => body.readString()) as string[],
    mayCreate: body.readBoolean() as boolean,
  }
}

/** Versions 4 to 6. `leaders` holds each partition's node, and a topic without them does not exist. */
export function metadataResponse(
  version: number,
  nodes: Node[],
  topics: { name: string; leaders?: number[] }[],
): Buffer {
  const partition = (leader: number, index: number) => {
    const entry = write()
      .writeInt16(0)
      .writeInt32(index)
      .writeInt32(leader)
      .writeArray([leader])
      .writeArray([leader])
    return version >= 5 ? entry.writeArray([]) : entry
  }
  const topic = ({ name, leaders }) =>
    write()
      .writeInt16(leaders ? 0 : codes.unknownTopic)
      .writeString(name)
      .writeBoolean(false)
      .writeArray((leaders ?? []).map(partition))
  const node = ({ nodeId, host, port }: Node) =>
    write().writeInt32(nodeId).writeString(host).writeInt32(port).writeString(null)
  return write()
    .writeInt32(0)
    .writeArray(nodes.map(node))
    .writeString('test')
    .writeInt32(nodes[0].nodeId)
    .writeArray(topics.map(topic)).buffer
}

/** Versions 2 and 3, for one topic. */
export function listOffsetsRequest({ body }: Request) {
  body.forward(4)
  const isCommitted = body.readInt8() === 1
  body.forward(4)
  const topic: string = body.readString()
  const partitions: { partition: number; timestamp: number }[] = body.readArray(() => ({
    partition: body.readInt32(),
    timestamp: Number(body.readInt64()),
  }))
  return { isCommitted, topic, partitions }
}

export function listOffsetsResponse(
  topic: string,
  answers: { partition: number; offset: number; code?: number }[],
): Buffer {
  const partitions = answers.map(({ partition, offset, code = 0 }) =>
    write().writeInt32(partition).writeInt16(code).writeInt64(-1).writeInt64(offset),
  )
  return write()
    .writeInt32(0)
    .writeArray([write().writeString(topic).writeArray(partitions)]).buffer
}
