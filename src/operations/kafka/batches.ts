import Decoder from 'kafkajs/src/protocol/decoder.js'
import compression from 'kafkajs/src/protocol/message/compression/index.js'
import decodeBatch, { type WireRecord } from 'kafkajs/src/protocol/recordBatch/v0/decoder.js'
import { messageOf } from '../../kernel/errors.js'
import type { Fetched } from './fetch.js'

/** A batch starts with its offset and its length, and the format's version comes four bytes later. */
const LENGTH_AT = 8
const PREFIX_BYTES = 12
const MAGIC_AT = 16
const CODEC_AT = 22
const LAST_CODEC = 4
const ABORT_MARKER = 0
const LZ4_BLOCK_CHECKSUMS = 0x10

const asBuffer = ({ buffer, byteOffset, length }: Uint8Array) => Buffer.from(buffer, byteOffset, length)

// kafkajs brings gzip. The keys are the codes of snappy, lz4 and zstd in a batch's attributes.
const decompressors: Record<number, (bytes: Buffer) => Promise<Buffer>> = {
  2: async (bytes) => (await import('kafkajs-snappy')).default().decompress(bytes),
  3: async (bytes) => {
    // lz4js looks for them on the wrong side of a block, and would return garbage.
    if (bytes.readUInt8(4) & LZ4_BLOCK_CHECKSUMS) throw new Error('lz4 with block checksums is not supported')
    return asBuffer((await import('lz4js')).default.decompress(bytes))
  },
  4: async (bytes) => asBuffer((await import('fzstd')).decompress(bytes)),
}
for (const [code, decompress] of Object.entries(decompressors))
  compression.Codecs[Number(code)] = () => ({ decompress })

export interface Batch {
  records: WireRecord[]
  /** Where to fetch from next. */
  nextOffset: bigint
}

/** Unpacks one batch at a time, without what lies before `from`, aborted transactions and their markers. */
export async function* committedBatches(
  { partition, aborted, batches }: Fetched,
  from: bigint,
): AsyncGenerator<Batch> {
  const ahead = aborted.toSorted((left, right) => Number(left.firstOffset - right.firstOffset))
  const aborting = new Set<string>()
  for (const bytes of wholeBatches(batches)) {
    const { firstOffset, lastOffsetDelta, producerId, inTransaction, isControlBatch, records } = await unpack(
      bytes,
      partition,
    )
    const nextOffset = BigInt(firstOffset) + BigInt(lastOffsetDelta) + 1n
    for (; ahead[0] && ahead[0].firstOffset < nextOffset; ahead.shift()) aborting.add(ahead[0].producerId)
    if (isControlBatch && records[0]?.key?.readInt16BE(2) === ABORT_MARKER) aborting.delete(producerId)
    if (nextOffset <= from) continue
    if (isControlBatch || (inTransaction && aborting.has(producerId))) yield { records: [], nextOffset }
    else
      yield {
        records:
          BigInt(firstOffset) < from ? records.filter(({ offset }) => BigInt(offset) >= from) : records,
        nextOffset,
      }
  }
}

function* wholeBatches(log: Buffer): Generator<Buffer> {
  for (let start = 0; start + MAGIC_AT < log.length;) {
    const end = start + PREFIX_BYTES + log.readUInt32BE(start + LENGTH_AT)
    if (end > log.length) return
    yield log.subarray(start, end)
    start = end
  }
}

async function unpack(bytes: Buffer, partition: number) {
  try {
    if (bytes[MAGIC_AT] !== 2) throw new Error('its format is older than Kafka 0.11')
    // kafkajs would take it for no compression.
    if ((bytes.readUInt8(CODEC_AT) & 7) > LAST_CODEC) throw new Error('its compression is unknown')
    return await decodeBatch(new Decoder(bytes))
  } catch (cause) {
    throw new Error(
      `cannot read offset ${String(bytes.readBigInt64BE())} of partition ${partition}: ${messageOf(cause)}`,
      { cause },
    )
  }
}
