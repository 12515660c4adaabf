// On the wire, a message is a byte that says whether it is compressed, four bytes of length, and its content.
import { unzipSync } from 'node:zlib'

const HEAD_BYTES = 5
const MAX_MEBIBYTES = 64
const MAX_MESSAGES = 100_000

export function framed(message: Uint8Array): Buffer {
  const head = Buffer.alloc(HEAD_BYTES)
  head.writeUInt32BE(message.length, 1)
  return Buffer.concat([head, message])
}

/** Gathers the messages of one call. */
export class Frames {
  readonly messages: Buffer[] = []
  private chunks: Buffer[] = []
  private held = 0
  private needed = HEAD_BYTES
  private total = 0
  private readonly maxBytes: number

  /** `policyBytes` is the policy's `maxResponseBytes`, in a run. */
  constructor(private readonly policyBytes?: number) {
    this.maxBytes = policyBytes ?? MAX_MEBIBYTES * 1024 * 1024
  }

  get isMidMessage(): boolean {
    return this.held > 0
  }

  add(chunk: Buffer): void {
    this.chunks.push(chunk)
    this.held += chunk.length
    if (this.held < this.needed) return
    let rest = Buffer.concat(this.chunks)
    for (;;) {
      this.needed = HEAD_BYTES + (rest.length < HEAD_BYTES ? 0 : rest.readUInt32BE(1))
      if (rest.length > 0 && this.total + this.needed > this.maxBytes) throw this.tooLarge()
      if (rest.length < this.needed) break
      if (this.messages.length === MAX_MESSAGES) throw new Error(`it has over ${MAX_MESSAGES} messages`)
      const content = rest.subarray(HEAD_BYTES, this.needed)
      const message = rest[0] ? this.unzipped(content) : content
      this.messages.push(message)
      this.total += HEAD_BYTES + message.length
      rest = rest.subarray(this.needed)
    }
    this.chunks = [rest]
    this.held = rest.length
  }

  private unzipped(content: Buffer): Buffer {
    try {
      return unzipSync(content, { maxOutputLength: this.maxBytes - this.total })
    } catch (error) {
      throw error instanceof RangeError ? this.tooLarge() : error
    }
  }

  private tooLarge(): Error {
    const limit = this.policyBytes
      ? `${this.policyBytes} bytes (policy.network.maxResponseBytes)`
      : `${MAX_MEBIBYTES} MiB`
    return new Error(`it is over ${limit}`)
  }
}
