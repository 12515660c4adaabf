// Two brokers whose logs and faults a test writes by hand, for what no cluster does on demand.
import { createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import Record from 'kafkajs/src/protocol/recordBatch/record/v0/index.js'
import recordBatch from 'kafkajs/src/protocol/recordBatch/v0/index.js'
import {
  apiVersionsResponse,
  codes,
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

const ATTRIBUTES_AT = 22
const CONTROL_FLAG = 0x20

type Fault = 'hang up' | number | void

interface BatchOptions {
  /** Makes it part of this producer's transaction. */
  producer?: number
  /** The offsets that it takes, where compaction has removed some. */
  span?: number
  /** Changes the bytes in place, or returns others. */
  edit?(bytes: Buffer): Buffer | void
}

export class Partition {
  readonly batches: { first: number; end: number; timeMs: number; bytes: Buffer }[] = []
  readonly aborted: { producer: number; first: number; last: number }[] = []
  private readonly open = new Map<number, number>()
  end = 0
  /** Retention has dropped what lies before it. */
  start = 0

  constructor(public leader = 0) {}

  get stableEnd(): number {
    return Math.min(this.end, ...this.open.values())
  }

  /** What ListOffsets answers. The log's start is always given as 0, as if it had moved since. */
  offsetAt(timestamp: number, isCommitted: boolean): number {
    if (timestamp === -1) return isCommitted ? this.stableEnd : this.end
    return timestamp < 0 ? 0 : (this.batches.find(({ timeMs }) => timeMs >= timestamp)?.first ?? -1)
  }

  append(values: unknown[], options?: BatchOptions) {
    return this.appendRecords(
      values.map((value) => ({ value: Buffer.isBuffer(value) ? value : JSON.stringify(value) })),
      options,
    )
  }

  async finish(producer: number, how: 'commit' | 'abort') {
    const marker = { key: Buffer.from([0, 0, 0, how === 'commit' ? 1 : 0]), value: Buffer.alloc(6) }
    await this.appendRecords([marker], {
      producer,
      edit: (bytes) => void (bytes[ATTRIBUTES_AT] |= CONTROL_FLAG),
    })
    if (how === 'abort') this.aborted.push({ producer, first: this.open.get(producer)!, last: this.end - 1 })
    this.open.delete(producer)
  }

  /** As a broker does, it cuts the last batch short, and sends the response's first whole whatever its size. */
  read(offset: number, maxBytes: number, isFirst: boolean): Buffer {
    const parts = []
    let size = 0
    for (const { end, bytes } of this.batches) {
      if (end <= offset || end > this.stableEnd || size >= maxBytes) continue
      parts.push(bytes)
      size += bytes.length
    }
    return Buffer.concat(parts).subarray(0, Math.max(maxBytes, isFirst ? (parts[0]?.length ?? 0) : 0))
  }

  private async appendRecords(
    records: object[],
    { producer, span = records.length, edit }: BatchOptions = {},
  ) {
    const { buffer } = await recordBatch.RecordBatch({
      records: records.map((record, offsetDelta) => Record({ ...record, offsetDelta })),
      firstOffset: this.end,
      lastOffsetDelta: span - 1,
      ...(producer !== undefined && { transactional: true, producerId: producer }),
    })
    if (producer !== undefined && !this.open.has(producer)) this.open.set(producer, this.end)
    this.batches.push({
      first: this.end,
      timeMs: Date.now(),
      end: (this.end += span),
      bytes: edit?.(buffer) ?? buffer,
    })
  }
}

export async function startScriptedBrokers() {
  const script = {
    topics: {} as Record<string, Partition[]>,
    newestFetch: 11,
    /** The next fetch gets an empty response that names this pause. */
    throttleMs: 0,
    /** The port that the brokers give as their own. */
    advertisedPort: undefined as number | undefined,
    /** The key of each request. */
    seen: [] as number[],
    /** Hears of each request first. It may hang up, or give a produce's error code. */
    before: undefined as undefined | ((key: number) => Fault | Promise<Fault>),
  }

  async function respond(request: Request, node: number) {
    const { key, version } = request
    script.seen.push(key)
    const fault = await script.before?.(key)
    if (fault === 'hang up') return undefined
    if (key === keys.apiVersions) return apiVersionsResponse(version, script.newestFetch)
    if (key === keys.fetch) return fetch(request, node)
    if (key === keys.metadata) {
      const topics = metadataRequest(request).topics.map((name) => ({
        name,
        leaders: script.topics[name]?.map(({ leader }) => leader),
      }))
      return metadataResponse(
        version,
        listeners.map(({ port }, nodeId) => ({
          nodeId,
          host: '127.0.0.1',
          port: script.advertisedPort ?? port,
        })),
        topics,
      )
    }
    if (key === keys.produce) {
      const partition = write()
        .writeInt32(0)
        .writeInt16(fault ?? 0)
        .writeInt64(0)
        .writeInt64(-1)
        .writeInt64(0)
      return write()
        .writeArray([write().writeString('').writeArray([partition])])
        .writeInt32(0).buffer
    }
    const { topic, partitions, isCommitted } = listOffsetsRequest(request)
    const answers = partitions.map(({ partition, timestamp }) => {
      const log = script.topics[topic][partition]
      return {
        partition,
        code: log.leader === node ? 0 : codes.notLeader,
        offset: log.offsetAt(timestamp, isCommitted),
      }
    })
    return listOffsetsResponse(topic, answers)
  }

  async function fetch({ body, version }: Request, node: number) {
    const { throttleMs } = script
    script.throttleMs = 0
    if (throttleMs) return write().writeInt32(throttleMs).writeInt16(0).writeInt32(0).writeArray([]).buffer
    const [, waitMs, , maxBytes] = [0, 1, 2, 3].map(() => body.readInt32())
    body.forward(version >= 7 ? 13 : 5)
    const topic = body.readString()
    let sent = 0
    const partitions = body.readArray(() => {
      const index = body.readInt32()
      if (version >= 9) body.forward(4)
      const offset = Number(body.readInt64())
      if (version >= 5) body.forward(8)
      const room = Math.min(body.readInt32(), Math.max(0, maxBytes - sent))
      const log = script.topics[topic][index]
      const code = log.leader !== node ? codes.notLeader : offset < log.start ? codes.outOfRange : 0
      const records = code ? Buffer.alloc(0) : log.read(offset, room, sent === 0)
      sent += records.length
      const entry = write().writeInt32(index).writeInt16(code).writeInt64(log.end).writeInt64(log.stableEnd)
      if (version >= 5) entry.writeInt64(log.start)
      const aborted = log.aborted.filter(({ last }) => last >= offset)
      entry.writeArray(aborted.map(({ producer, first }) => write().writeInt64(producer).writeInt64(first)))
      return (version >= 11 ? entry.writeInt32(-1) : entry).writeBytes(records)
    })
    if (sent === 0) await sleep(waitMs)
    const head = version >= 7 ? write().writeInt32(0).writeInt16(0).writeInt32(0) : write().writeInt32(0)
    return head.writeArray([write().writeString(topic).writeArray(partitions)]).buffer
  }

  const listeners = await Promise.all(
    [0, 1].map((node) =>
      listen(createServer((socket) => serve(socket, (request) => respond(request, node)))),
    ),
  )
  return Object.assign(script, {
    brokers: listeners.map(({ port }) => `127.0.0.1:${port}`),
    count: (key: number) => script.seen.filter((each) => each === key).length,
    close: () => listeners.forEach((listener) => listener.close()),
  })
}

export type ScriptedBrokers = Awaited<ReturnType<typeof startScriptedBrokers>>
