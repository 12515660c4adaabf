// On the wire, a message is a byte that says whether it is compressed, four bytes of length, and its content.
import { unzipSync } from 'node:zlib'

const HEAD_BYTES = 5
const MAX_MEBIBYTES = 64
const MAX_BYTES = MAX_MEBIBYTES * 1024 * 1024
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
      if (this.total + this.needed > MAX_BYTES) throw new Error(`it is over ${MAX_MEBIBYTES} MiB`)
      if (rest.length < this.needed) break
      if (this.messages.length === MAX_MESSAGES) throw new Error(`it has over ${MAX_MESSAGES} messages`)
      const content = rest.subarray(HEAD_BYTES, this.needed)
      const message = rest[0] ? unzipSync(content, { maxOutputLength: MAX_BYTES - this.total }) : content
      this.messages.push(message)
      this.total += HEAD_BYTES + message.length
      rest = rest.subarray(this.needed)
    }
    this.chunks = [rest]
    this.held = rest.length
  }
}
