import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { Parser, type ReadEntry } from 'tar'
import { fileDigestOf } from '../../kernel/digest.js'
import { codeOf, messageOf } from '../../kernel/errors.js'
import { replaceFile, unlessMissing } from '../../store/disk.js'
import { assertSize } from '../../text/files.js'
import { type FileTree, staysInside } from '../../workflow/packs/source.js'
import { download } from './download.js'
import type { Supply } from './supply.js'

const MIB = 2 ** 20
const MOST_UNPACKED_BYTES = 64 * MIB
const MOST_ENTRIES = 1024

/** The cache holds the archive itself, checked at each use. It is unpacked in memory, never on disk. */
export async function openArchive(
  { url, integrity }: { url: string; integrity: string },
  supply: Supply,
): Promise<FileTree> {
  const path = join(supply.cacheFolder, `${integrity.replace(':', '-')}.tar.gz`)
  const cached = unlessMissing(() => readFileSync(path))
  const isCached = cached !== undefined && fileDigestOf(cached) === integrity
  const packed = isCached
    ? cached
    : await supply.online((connector, signal) => download(connector, url, signal))
  if (fileDigestOf(packed) !== integrity)
    throw new Error(`the archive has changed: its digest is ${fileDigestOf(packed)}, not ${integrity}`)
  const files = await unpack(packed)
  if (!isCached) {
    supply.createCacheFolder()
    replaceFile(path, packed, { stagingPath: `${path}.${randomUUID()}`, durable: false })
  }
  return {
    read(name, maxMebibytes) {
      const bytes = files.get(name)
      const namesake = [...files.keys()].find((other) => other.endsWith(`/${name}`))
      if (!bytes) throw new Error(`the archive has no such file${namesake ? `, but it has ${namesake}` : ''}`)
      assertSize({ size: bytes.length }, maxMebibytes)
      return bytes
    },
  }
}

async function unpack(packed: Buffer): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>()
  const names = new Set<string>()
  const parser = new Parser({ strict: true, brotli: false, zstd: false })
  const take = (entry: ReadEntry) => {
    const name = posix.normalize(entry.path)
    const fault = faultOf(entry, names.has(name), names.size)
    if (fault) {
      parser.abort(new Error(fault))
      return
    }
    names.add(name)
    const chunks: Buffer[] = []
    entry.on('data', (chunk) => chunks.push(chunk))
    if (entry.type !== 'Directory') entry.on('end', () => files.set(name, Buffer.concat(chunks)))
  }
  const tar = gunzip(packed)
  parser.on('entry', take).on('ignoredEntry', take)
  await new Promise((resolve, reject) => parser.on('error', reject).on('end', resolve).end(tar)).catch(
    (cause: unknown) => {
      throw new Error(`the archive is refused: ${messageOf(cause)}`, { cause })
    },
  )
  return files
}

function gunzip(packed: Buffer): Buffer {
  try {
    const tar = gunzipSync(packed, { maxOutputLength: MOST_UNPACKED_BYTES })
    // The parser would unpack a second layer by itself, past the limit.
    if (tar[0] === 0x1f && tar[1] === 0x8b) throw new Error('it is compressed twice')
    return tar
  } catch (cause) {
    const isTooLarge = codeOf(cause) === 'ERR_BUFFER_TOO_LARGE'
    const fault = isTooLarge
      ? `unpacks to more than ${MOST_UNPACKED_BYTES / MIB} MiB`
      : `is not a tar.gz file: ${messageOf(cause)}`
    throw new Error(`the archive ${fault}`, { cause })
  }
}

function faultOf({ path, type }: ReadEntry, isRepeated: boolean, earlierEntries: number): string | undefined {
  if (earlierEntries >= MOST_ENTRIES) return `it has more than ${MOST_ENTRIES} entries`
  if (!staysInside(path)) return `${path} leads out of it`
  if (type !== 'File' && type !== 'OldFile' && type !== 'Directory')
    return `${path} is a link or a special file`
  return isRepeated ? `${path} is in it twice` : undefined
}
