import Decoder from 'kafkajs/src/protocol/decoder.js'
import fetch from 'kafkajs/src/protocol/requests/fetch/index.js'
import type { Connection } from './connection.js'
import { brokerError } from './faults.js'

const FETCH = { api: fetch, key: 1, oldest: 4 }
const READ_COMMITTED = 1
// A broker sends one batch whatever its size, so these limit memory and never the size of a message.
const RESPONSE_BYTES = 2 * 1024 * 1024
const PARTITION_BYTES = 512 * 1024

export interface Fetched {
  partition: number
  aborted: { producerId: string; firstOffset: bigint }[]
  /** Record batches as they are in the log. The last may be cut short. */
  batches: Buffer
}

/** Waits up to `waitMs` for committed records at or after `positions`. */
export async function fetchFrom(
  connection: Connection,
  topic: string,
  positions: [partition: number, offset: bigint][],
  waitMs: number,
): Promise<Fetched[]> {
  const partitions = positions.map(([partition, offset]) => ({
    partition,
    fetchOffset: String(offset),
    maxBytes: PARTITION_BYTES,
  }))
  const { request } = connection.exchangeFor(FETCH, {
    isolationLevel: READ_COMMITTED,
    maxWaitTime: waitMs,
    minBytes: 1,
    maxBytes: RESPONSE_BYTES,
    topics: [{ topic, partitions }],
  })
  // kafkajs's decoder would unpack every batch at once, and hide those that compaction has emptied.
  const decode = (payload: Buffer) => decodeResponse(new Decoder(payload), connection.versionOf(FETCH))
  return connection.send({ request, response: { decode, parse: (decoded) => decoded } })
}

/** https://kafka.apache.org/protocol#The_Messages_Fetch, versions 4 to 11. */
function decodeResponse(decoder: Decoder, version: number): Fetched[] {
  const checkErrorCode = () => {
    const code = decoder.readInt16()
    if (code !== 0) throw brokerError(code)
  }
  const partitionData = (): Fetched => {
    const partition = decoder.readInt32()
    checkErrorCode()
    // The high watermark, the last stable offset and the log's start.
    decoder.forward(version >= 5 ? 24 : 16)
    const aborted = decoder.readArray(() => ({
      producerId: String(decoder.readInt64()),
      firstOffset: decoder.readInt64(),
    }))
    // The preferred replica.
    if (version >= 11) decoder.forward(4)
    return { partition, aborted, batches: decoder.readBytes() ?? Buffer.alloc(0) }
  }
  // The throttle time.
  decoder.forward(4)
  if (version >= 7) {
    checkErrorCode()
    // The fetch session.
    decoder.forward(4)
  }
  const topicData = () => {
    decoder.readString()
    return decoder.readArray(partitionData)
  }
  return decoder.readArray(topicData).flat()
}
