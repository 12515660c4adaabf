import { randomUUID } from 'node:crypto'
import type { Host } from './host.js'
import type { Settings } from './node.js'

/** A Buffer is sent as it is, a string as UTF-8, null as nothing, and the rest as JSON. */
interface Outgoing {
  key?: unknown
  value: unknown
  partition?: number
  timestamp?: number
}

interface Incoming {
  key: Buffer | null
  value: Buffer | null
  partition: number
  offset: number
  timestamp: number
  headers: Record<string, string>
}

function encode(data: unknown): string | null {
  if (data === null || data === undefined) return null
  const isBytes = typeof data === 'string' || Buffer.isBuffer(data)
  return Buffer.from(isBytes ? data : JSON.stringify(data)).toString('base64')
}

const decode = (data: string | null) => (data === null ? null : Buffer.from(data, 'base64'))

/** Kafka's own producer, consumer and admin client. */
export function javaClients(host: Host, brokers: string[]) {
  const call = (method: string, fields: object, settings?: Settings) =>
    host.call(method, {
      ...fields,
      settings: { 'bootstrap.servers': brokers.join(), 'retry.backoff.ms': 10, ...settings },
    })

  /** Returns the partition of each record. */
  function send(topic: string, outgoing: Outgoing[], settings?: Settings): Promise<number[]> {
    const records = outgoing.map((each) => ({ ...each, key: encode(each.key), value: encode(each.value) }))
    return call('send', { topic, records }, settings)
  }

  async function read(topic: string): Promise<Incoming[]> {
    return (await call('read', { topic })).map(({ key, value, headers, ...place }) => ({
      ...place,
      key: decode(key),
      value: decode(value),
      headers: Object.fromEntries(
        Object.entries<string>(headers).map(([name, data]) => [name, String(decode(data))]),
      ),
    }))
  }

  return {
    send,
    read,
    /** A producer whose records stay in an open transaction until `finish`. */
    transactional(topic: string, id = randomUUID()) {
      return {
        send: (...outgoing: Outgoing[]) => send(topic, outgoing, { 'transactional.id': id }),
        finish: (how: 'commit' | 'abort') => call('finish', { id, how }),
      }
    },
    /** `replicas` has the nodes of each partition, with its leader first. It returns once the leaders serve it. */
    async createTopic(topic: string, replicas: number[][], config: Settings = {}) {
      await call('createTopic', { topic, replicas, config })
    },
    growTo: (topic: string, count: number) => call('addPartition', { topic, count }),
    /** Drops the start of partition 0, as retention does. */
    deleteBefore: (topic: string, offset: number) => call('deleteBefore', { topic, offset }),
    /** Leaves partition 0 on this node alone. */
    moveTo: (topic: string, node: number) => call('moveTo', { topic, node }),
    leaders: (topic: string): Promise<number[]> => call('leaders', { topic }),
    limitReading: (user: string, bytesPerSecond: number) => call('limitReading', { user, bytesPerSecond }),
  }
}
