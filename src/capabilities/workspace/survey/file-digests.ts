import { createHash } from 'node:crypto'
import {
  closeSync,
  constants,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  readSync,
  type Stats,
} from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { sha256 } from '../../../kernel/digest.js'
import { codeOf } from '../../../kernel/errors.js'
import { stringifyJson } from '../../../kernel/json.js'
import type { Secrets } from '../../../kernel/secrets.js'

const DIGEST_CHARS = 16
const CHUNK_BYTES = 2 ** 20
/** Also the longest secret that is sure to be found where two chunks meet. */
const OVERLAP_BYTES = 2 ** 16
const LONGEST_TURN_MS = 20
const LARGEST_CREDENTIALS_BYTES = 16 * 1024
const inBuildFolder = /[\\/](?:dist|build|target|out)[\\/]/

export function shortDigest(text: string): string {
  return sha256(text).slice(0, DIGEST_CHARS)
}

export const DELETED = '0'.repeat(DIGEST_CHARS)
export const UNREADABLE = 'f'.repeat(DIGEST_CHARS)

/** The digests of files, each computed again only when the file has changed. */
export class FileDigests {
  private readonly known = new Map<string, { stamp: string; digest: string | undefined }>()
  private turnStartMs = performance.now()
  private spare: Buffer | undefined

  constructor(private readonly secrets: Secrets) {}

  /** `undefined` for a file of credentials, and for what is neither a file nor a link. */
  async of(path: string): Promise<string | undefined> {
    await this.pause()
    try {
      const stats = lstatSync(path)
      if (stats.isSymbolicLink()) {
        const target = readlinkSync(path)
        return this.secrets.occurIn(target) ? undefined : shortDigest(`link to ${target}`)
      }
      return stats.isFile() ? await this.ofFile(path, stats) : undefined
    } catch (error) {
      return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR' ? DELETED : UNREADABLE
    }
  }

  /** Synchronous calls are several times quicker, but a cancel and other tasks must get their turn. */
  async pause(): Promise<void> {
    if (performance.now() - this.turnStartMs < LONGEST_TURN_MS) return
    await setImmediate()
    this.turnStartMs = performance.now()
  }

  private async ofFile(path: string, stats: Stats): Promise<string | undefined> {
    const stamp = [stats.ino, stats.size, stats.mode, stats.mtimeMs, stats.ctimeMs].join()
    const known = this.known.get(path)
    if (known?.stamp === stamp) return known.digest
    // A second write within one tick of the file system's clock would leave the stamp as it is.
    const tickMs = stats.ctimeMs % 1000 === 0 ? 2000 : 50
    const isSettled = Date.now() - stats.ctimeMs > tickMs
    const digest = await this.read(path, stats)
    if (isSettled) this.known.set(path, { stamp, digest })
    return digest
  }

  /** A file of credentials differs with every login, and is left out. A build that holds a key must still be compared. */
  private withoutSecrets(path: string, size: number): string | undefined {
    if (size <= LARGEST_CREDENTIALS_BYTES && !inBuildFolder.test(path)) return undefined
    return shortDigest(stringifyJson(this.secrets.redactWritten(readFileSync(path, 'utf8'))))
  }

  private async read(path: string, { mode, size }: Stats): Promise<string | undefined> {
    const hash = createHash('sha256').update(mode & 0o100 ? 'program ' : 'file ')
    // Opening would wait for ever if a pipe had just taken the file's place.
    const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
    const buffer = this.spare ?? Buffer.allocUnsafe(OVERLAP_BYTES + CHUNK_BYTES)
    this.spare = undefined
    try {
      // A file that keeps growing is read only as far as it reached at first.
      for (let left = size, kept = 0; left > 0;) {
        const count = readSync(descriptor, buffer, kept, Math.min(left, CHUNK_BYTES), null)
        const end = kept + count
        if (this.secrets.occurInBytes(buffer.subarray(0, end))) return this.withoutSecrets(path, size)
        hash.update(buffer.subarray(kept, end))
        if (count === 0 || (left -= count) === 0) break
        kept = buffer.copy(buffer, 0, Math.max(0, end - OVERLAP_BYTES), end)
        await this.pause()
      }
      return hash.digest('hex').slice(0, DIGEST_CHARS)
    } finally {
      closeSync(descriptor)
      this.spare = buffer
    }
  }
}
