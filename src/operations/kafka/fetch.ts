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
  /** An open transaction holds back the end of the partition. */
  isHeldBack: boolean
  aborted: { producerId: string; firstOffset: bigint }[]
  /** Record batches as they are in the log. The last may be cut short. */
  batches: Buffer
}

export interface FetchResponse {
  /** Over its quota, a client gets an empty response, and the broker ignores it for this long. */
  throttleMs: number
  answers: Fetched[]
}

/** Waits up to `waitMs` for committed records at or after `positions`. */
export async function fetchFrom(
  connection: Connection,
  topic: string,
  positions: [partition: number, offset: bigint][],
  waitMs: number,
): Promise<FetchResponse> {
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
function decodeResponse(decoder: Decoder, version: number): FetchResponse {
  const checkErrorCode = () => {
    const code = decoder.readInt16()
    if (code !== 0) throw brokerError(code)
  }
  const partitionData = (): Fetched => {
    const partition = decoder.readInt32()
    checkErrorCode()
    const [highWatermark, lastStableOffset] = [decoder.readInt64(), decoder.readInt64()]
    // The log's start.
    if (version >= 5) decoder.forward(8)
    const aborted = decoder.readArray(() => ({
      producerId: String(decoder.readInt64()),
      firstOffset: decoder.readInt64(),
    }))
    // The preferred replica.
    if (version >= 11) decoder.forward(4)
    const batches = decoder.readBytes() ?? Buffer.alloc(0)
    return { partition, isHeldBack: lastStableOffset < highWatermark, aborted, batches }
  }
  const throttleMs = decoder.readInt32()
  if (version >= 7) {
    checkErrorCode()
    // The fetch session.
    decoder.forward(4)
  }
  const topicData = () => {
    decoder.readString()
    return decoder.readArray(partitionData)
  }
  return { throttleMs, answers: decoder.readArray(topicData).flat() }
}
