import { pipeline, Readable } from 'node:stream'
import { codeOf, messageOf } from '../kernel/errors.js'
import { NetworkError } from '../kernel/network-error.js'
import type { Connector } from './connector.js'
import type { RawResponse } from './http-versions.js'

/** Without a policy, a response still has to fit in memory, and in one string. */
const UNRESTRICTED_MAX_BYTES = 256 * 1024 * 1024
const MOST_ENCODINGS = 3

const encodings = new Set(['gzip', 'x-gzip', 'deflate', 'br'])

interface Exchange extends RawResponse {
  explain: (error: unknown) => unknown
  finishUpload: () => Promise<void>
}

/** The decoded body. It throws as soon as it is known to be too large, on the wire or unpacked. */
export async function* readBody(
  connector: Connector,
  { status, headers, body, isWhole, explain, finishUpload }: Exchange,
  { url, method, maxBytes = Infinity }: { url: URL; method: string; maxBytes?: number },
): AsyncGenerator<Buffer, void> {
  const policyBytes = connector.policy?.network.maxResponseBytes
  const limitBytes = Math.min(maxBytes, policyBytes ?? UNRESTRICTED_MAX_BYTES)
  const fault = (reason: 'too-large' | 'lost', problem: string, cause?: unknown) =>
    new NetworkError(reason, `the response from ${url.host} ${problem}`, { sent: true, status, cause })
  const check = (bytes: number) => {
    if (bytes <= limitBytes) return
    const setting =
      limitBytes === policyBytes ? 'policy.network.maxResponseBytes' : 'the limit for this kind of call'
    throw fault('too-large', `is larger than ${limitBytes} bytes (${setting})`)
  }
  async function* counted(chunks: AsyncIterable<Buffer>) {
    let bytes = 0
    for await (const chunk of chunks) {
      check((bytes += chunk.length))
      yield chunk
    }
    if (chunks === body && !isWhole()) throw new Error('it was cut off')
  }
  try {
    if (method !== 'HEAD' && status !== 304) check(Number(headers['content-length']) || 0)
    const steps = (headers['content-encoding'] ?? '')
      .split(',')
      .map((name) => name.trim().toLowerCase())
      .filter((name) => encodings.has(name))
    if (steps.length > MOST_ENCODINGS) throw fault('lost', `is compressed ${steps.length} times over`)
    let chunks = counted(body)
    for (const step of steps.reverse()) chunks = counted(decoded(chunks, step))
    yield* chunks
    await finishUpload()
  } catch (error) {
    if (!/^(?:Z_|ERR__ERROR_)/.test(codeOf(error) ?? ''))
      throw error instanceof NetworkError ? error : explain(error)
    throw fault('lost', `is not valid ${String(headers['content-encoding'])}: ${messageOf(error)}`, error)
  } finally {
    body.destroy()
  }
}

async function* decoded(chunks: AsyncGenerator<Buffer, void>, encoding: string): AsyncGenerator<Buffer> {
  const { value: first } = await chunks.next()
  // An answer to HEAD names the encoding of the body that it leaves out.
  if (!first) return
  const zlib = await import('node:zlib')
  // Some servers leave out deflate's wrapper, whose first byte ends in 8, and some send gzip under its name.
  const isRaw = encoding === 'deflate' && ![0x8, 0xf].includes(first.readUInt8() & 0xf)
  const decoder =
    zlib[encoding === 'br' ? 'createBrotliDecompress' : isRaw ? 'createInflateRaw' : 'createUnzip']()
  decoder.write(first)
  // A fault on either side destroys the decoder, and so reaches its reader.
  yield* pipeline(Readable.from(chunks), decoder, () => undefined)
}
