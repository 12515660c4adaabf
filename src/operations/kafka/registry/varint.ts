// Zigzag integers of variable length, which Avro and the message indexes of a Protobuf frame share.

const MOST_BYTES = 10
/** Seven bytes hold 49 bits, which a double counts exactly. */
const EXACT_BYTES = 7

export class Cursor {
  private position = 0

  constructor(private readonly bytes: Buffer) {}

  get remaining(): number {
    return this.bytes.length - this.position
  }

  take(length: number): Buffer {
    if (!(length >= 0 && length <= this.remaining)) throw new Error('it ends too early')
    return this.bytes.subarray(this.position, (this.position += length))
  }

  varint(): number | bigint {
    const start = this.position
    let zigzag = 0
    for (let weight = 1, byte = 0x80; byte >= 0x80; weight *= 0x80) {
      if (this.remaining === 0) throw new Error('it ends too early')
      byte = this.bytes.readUInt8(this.position++)
      zigzag += (byte & 0x7f) * weight
    }
    const length = this.position - start
    if (length <= EXACT_BYTES) return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2
    if (length > MOST_BYTES) throw new Error('an integer is longer than 64 bits')
    const digits = this.bytes.subarray(start, this.position)
    const exact = digits.reduceRight((sum, byte) => (sum << 7n) | BigInt(byte & 0x7f), 0n)
    return (exact >> 1n) ^ -(exact & 1n)
  }

  /** A length or an index. */
  count(): number {
    return Number(this.varint())
  }
}

export function varint(value: number | bigint): Buffer {
  const bytes: number[] = []
  let rest = (BigInt(value) << 1n) ^ (BigInt(value) >> 63n)
  for (; rest >= 0x80n; rest >>= 7n) bytes.push(Number(rest & 0x7fn) | 0x80)
  return Buffer.from([...bytes, Number(rest)])
}
