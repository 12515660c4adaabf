// The toolkit's `saveCache` and `restoreCache` need GNU tar, and find an entry only on a runner that has zstd
// exactly if its writer had. These are the clients beneath them, which the package does not export.
import { statSync } from 'node:fs'
import * as transfer from '../../../node_modules/@actions/cache/lib/internal/cacheHttpClient.js'
import { getCacheVersion } from '../../../node_modules/@actions/cache/lib/internal/cacheUtils.js'
import { getCacheServiceVersion } from '../../../node_modules/@actions/cache/lib/internal/config.js'
import { CompressionMethod } from '../../../node_modules/@actions/cache/lib/internal/constants.js'
import { internalCacheTwirpClient } from '../../../node_modules/@actions/cache/lib/internal/shared/cacheTwirpClient.js'
import { ENTRY_FILE } from './protocol.js'

/** What the service hashes into an entry's version. A lookup sees the entries of one version only. */
export interface EntryVersion {
  paths: string[]
  compressionMethod: CompressionMethod
  enableCrossOsArchive: true
}

export interface Located {
  key: string
  url: string
}

const versionOf = (paths: string[], compressionMethod: CompressionMethod): EntryVersion => ({
  paths,
  compressionMethod,
  enableCrossOsArchive: true,
})

/** The same on every runner. */
export const currentVersion = versionOf([ENTRY_FILE, 'any-runner'], CompressionMethod.Gzip)

/** Up to 1.1.0 an entry got one of these, by whether its runner had zstd. */
export const formerVersions = [CompressionMethod.ZstdWithoutLong, CompressionMethod.Gzip].map((method) =>
  versionOf([ENTRY_FILE], method),
)

const isV2 = () => getCacheServiceVersion() === 'v2'
const hashOf = (version: EntryVersion) => getCacheVersion(version.paths, version.compressionMethod, true)

/** The entry with this key, else the newest that starts with it. */
export async function locate(key: string, version: EntryVersion): Promise<Located | undefined> {
  if (!isV2()) {
    const { cacheKey, archiveLocation } = (await transfer.getCacheEntry([key], version.paths, version)) ?? {}
    return cacheKey && archiveLocation ? { key: cacheKey, url: archiveLocation } : undefined
  }
  const request = { key, restoreKeys: [key], version: hashOf(version) }
  const reply = await internalCacheTwirpClient().GetCacheEntryDownloadURL(request)
  return reply.ok ? { key: reply.matchedKey, url: reply.signedDownloadUrl } : undefined
}

export function download({ url }: Located, archivePath: string): Promise<void> {
  return transfer.downloadCache(url, archivePath, { useAzureSdk: isV2() })
}

/** Takes a key ahead of its upload, and gives the address for that. Only version 2 is asked. */
export async function reserve(key: string): Promise<string | undefined> {
  // A retry would print a line that is taken for the fault of an upload that is under way.
  return isV2() ? reserveV2(key, { maxAttempts: 1 }) : undefined
}

/** Resolves once the service has acknowledged the entry. `uploadUrl` is what `reserve` gave for this key. */
export async function upload(key: string, archivePath: string, uploadUrl?: string): Promise<void> {
  const { size } = statSync(archivePath)
  if (isV2()) await uploadV2(key, archivePath, size, uploadUrl ?? (await reserveV2(key)))
  else await uploadV1(key, archivePath, size)
}

const entryOf = (key: string) => ({ key, version: hashOf(currentVersion) })

async function reserveV2(key: string, options?: { maxAttempts: number }): Promise<string> {
  const reserved = await internalCacheTwirpClient(options).CreateCacheEntry(entryOf(key))
  if (!reserved.ok) throw new Error(reserved.message || 'the service refused the entry')
  return reserved.signedUploadUrl
}

async function uploadV2(key: string, archivePath: string, sizeBytes: number, url: string): Promise<void> {
  await transfer.saveCache(-1, archivePath, url, { useAzureSdk: true, archiveSizeBytes: sizeBytes })
  const request = { ...entryOf(key), sizeBytes: String(sizeBytes) }
  const finished = await internalCacheTwirpClient().FinalizeCacheEntryUpload(request)
  if (!finished.ok) throw new Error(finished.message || 'the service refused the upload')
}

/** GitHub Enterprise Server and act speak this version. */
async function uploadV1(key: string, archivePath: string, cacheSize: number): Promise<void> {
  const reply = await transfer.reserveCache(key, currentVersion.paths, { ...currentVersion, cacheSize })
  if (!reply.result?.cacheId)
    throw new Error(`(${reply.statusCode}) ${reply.error?.message ?? 'the service refused the entry'}`)
  await transfer.saveCache(reply.result.cacheId, archivePath)
}
