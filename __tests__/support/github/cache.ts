import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderWith } from '../bundle.js'
import type { Blobs } from './blobs.js'
import { type Answer, type Call, jsonOf, refOf, type Route, twirp, twirpError } from './route.js'

export interface CacheEntry {
  key: string
  version: string
  ref: string
  archive: Buffer
}

export type CacheFault =
  /** Every save gets a 429. */
  | 'rate-limited'
  /** Every save is refused, although `ACTIONS_CACHE_MODE` does not say so. */
  | 'denied'
  /** Every request gets a 503. */
  | 'down'
  /** A save is acknowledged, and then cannot be found. */
  | 'forgetful'
  /** A save is kept, and then answered with an error. */
  | 'lost-reply'

const DEFAULT_BRANCH = 'refs/heads/main'

/** Version 2 of the Actions cache: immutable entries, scoped by ref, found by key and then by prefix. */
export class Cache {
  /** Oldest first. */
  entries: CacheEntry[] = []
  /** The key of every save that was ever finished, evicted or not. */
  readonly saved: string[] = []
  fault: CacheFault | undefined
  /** Called when a key is reserved and its upload ends. If it gives false, the upload has failed. */
  onUploaded: ((key: string) => boolean | Promise<boolean>) | undefined
  /** Called when a save has been stored, and before it is answered. */
  onSaved: ((key: string) => unknown) | undefined
  /** How long after its save was acknowledged an entry shows in lookups. */
  lagMs = 0
  private readonly showsAtMs = new Map<CacheEntry, number>()
  private readonly hidden = new Set<CacheEntry>()
  private readonly reservations = new Map<string, string>()

  readonly routes: Route[] = [
    [twirp('CacheService', 'CreateCacheEntry'), (call) => this.outage() ?? this.reserve(call)],
    [twirp('CacheService', 'FinalizeCacheEntryUpload'), (call) => this.outage() ?? this.finalize(call)],
    [twirp('CacheService', 'GetCacheEntryDownloadURL'), (call) => this.outage() ?? this.find(call)],
  ]

  constructor(private readonly blobs: Blobs) {}

  /** Drops the chosen entries, or all. Their keys become free. */
  evict(chosen: (entry: CacheEntry, index: number) => boolean = () => true): void {
    for (const entry of this.entries.filter(chosen)) this.reservations.delete(slotOf(entry))
    this.entries = this.entries.filter((entry, index) => !chosen(entry, index))
  }

  /** Lookups no longer see the newest `count` entries. Their keys stay taken. */
  makeStale(count = 1): void {
    for (const entry of this.entries.slice(-count)) this.hidden.add(entry)
  }

  /** The files of every entry, by `KEY/NAME`. */
  unpack(): Record<string, Buffer> {
    return Object.fromEntries(
      this.entries.flatMap((entry) => {
        const folder = extract(entry)
        return readdirSync(folder).map((name) => [`${entry.key}/${name}`, readFileSync(join(folder, name))])
      }),
    )
  }

  /** Replaces the files inside an entry's archive, which stays a sound archive. */
  rewrite(entry: CacheEntry, change: (content: Buffer) => Uint8Array): void {
    const folder = extract(entry)
    const names = readdirSync(folder)
    for (const name of names) writeFileSync(join(folder, name), change(readFileSync(join(folder, name))))
    entry.archive = execFileSync('tar', ['-c', compressionOf(entry), '-C', folder, ...names])
  }

  /** Makes entries what 1.1.0 saved: the toolkit's own archive, under a version that depends on the runner's zstd. */
  repackAsToolkit(compression: 'zstd' | 'gzip', entries = this.entries, savedAt = new Date()): void {
    const method = compression === 'zstd' ? 'zstd-without-long' : 'gzip'
    for (const entry of entries) {
      const folder = extract(entry)
      const names = readdirSync(folder)
      this.reservations.delete(slotOf(entry))
      const format = ['--posix', `--${compression}`, `--mtime=${savedAt.toISOString()}`]
      entry.archive = execFileSync('tar', ['-c', ...format, '-C', folder, ...names])
      entry.version = createHash('sha256')
        .update(`${names.join('|')}|${method}|1.0`)
        .digest('hex')
    }
  }

  private shows(entry: CacheEntry): boolean {
    return !this.hidden.has(entry) && performance.now() >= (this.showsAtMs.get(entry) ?? 0)
  }

  private outage(): Answer | undefined {
    return this.fault === 'down' ? twirpError(503, 'unavailable', 'service unavailable') : undefined
  }

  private reserve(call: Call): Answer {
    if (this.fault === 'rate-limited') {
      return {
        ...twirpError(429, 'resource_exhausted', 'too many requests'),
        headers: { 'retry-after': '60' },
      }
    }
    if (this.fault === 'denied')
      return { body: { ok: false, message: 'cache write denied: token is read-only' } }
    const slot = slotOf({ ...jsonOf(call), ref: refOf(call) })
    if (this.reservations.has(slot)) return twirpError(409, 'already_exists', 'cache entry already exists')
    const { id, url } = this.blobs.sign(call)
    this.reservations.set(slot, id)
    return { body: { ok: true, signed_upload_url: url } }
  }

  private async finalize(call: Call): Promise<Answer> {
    const { key, version, size_bytes } = jsonOf(call)
    const ref = refOf(call)
    const archive = this.blobs.take(this.reservations.get(slotOf({ key, version, ref })) ?? '')
    if (archive?.length !== Number(size_bytes)) return twirpError(404, 'not_found', 'no such upload')
    if ((await this.onUploaded?.(key)) === false) return twirpError(404, 'not_found', 'no such upload')
    const entry = { key, version, ref, archive }
    if (this.fault !== 'forgetful') this.entries.push(entry)
    this.showsAtMs.set(entry, performance.now() + this.lagMs)
    this.saved.push(key)
    await this.onSaved?.(key)
    if (this.fault === 'lost-reply') return twirpError(408, 'deadline_exceeded', 'the request timed out')
    return { body: { ok: true, entry_id: String(this.saved.length) } }
  }

  private find(call: Call): Answer {
    const { key, restore_keys = [], version } = jsonOf(call)
    for (const ref of [refOf(call), DEFAULT_BRANCH]) {
      const visible = this.entries.filter(
        (entry) => entry.ref === ref && entry.version === version && this.shows(entry),
      )
      const match = [
        visible.find((entry) => entry.key === key),
        ...[key, ...restore_keys].map((prefix) => visible.findLast((entry) => entry.key.startsWith(prefix))),
      ].find(Boolean)
      if (!match) continue
      const { url } = this.blobs.sign(call, match.archive)
      return { body: { ok: true, signed_download_url: url, matched_key: match.key } }
    }
    return { body: { ok: false } }
  }
}

function slotOf({ ref, version, key }: Omit<CacheEntry, 'archive'>): string {
  return `${ref} ${version} ${key}`
}

function compressionOf({ archive }: CacheEntry): string {
  return archive[0] === 0x1f ? '--gzip' : '--zstd'
}

function extract(entry: CacheEntry): string {
  const folder = folderWith()
  execFileSync('tar', ['-x', compressionOf(entry), '-C', folder], { input: entry.archive })
  return folder
}
