import { readFile, rm, writeFile } from 'node:fs/promises'
import { gunzipSync } from 'node:zlib'
import { create, Parser, type ReadEntry } from 'tar'
import { currentVersion, download, formerVersions, locate, type Located, upload } from './cache-service.js'
import { ENTRY_FILE } from './protocol.js'

export { reserve as reserveEntry } from './cache-service.js'

// An entry is a packed tar file with one member. It is made and read here, so the runner needs no tar and no zstd.

const ARCHIVE_FILE = 'archive'
const GZIP_FIRST_BYTE = 0x1f

interface Member {
  key: string
  content: Buffer
  savedAtMs: number
}

/** Saves `ENTRY_FILE`. */
export async function saveEntry(key: string, uploadUrl?: string): Promise<void> {
  await create({ file: ARCHIVE_FILE, gzip: { level: 1 }, portable: true, strict: true }, [ENTRY_FILE])
  await upload(key, ARCHIVE_FILE, uploadUrl).finally(() => rm(ARCHIVE_FILE))
}

/** Sees only what this version of the Action saves. */
export async function lookUpEntry(keyOrPrefix: string): Promise<string | undefined> {
  return (await locate(keyOrPrefix, currentVersion))?.key
}

/** Writes the entry's content to `file`, and returns the key that matched. */
export async function restoreEntry(keyOrPrefix: string, file: string): Promise<string | undefined> {
  const current = await locate(keyOrPrefix, currentVersion)
  const found = current
    ? [current]
    : await Promise.all(formerVersions.map((version) => locate(keyOrPrefix, version)))
  let newest: Member | undefined
  for (const located of found.filter((entry) => entry !== undefined)) {
    const member = await fetchMember(located, file)
    // Runners with and without zstd did not see each other's entries, so their numbers cannot be compared.
    if (!newest || member.savedAtMs > newest.savedAtMs) newest = member
  }
  if (newest) await writeFile(file, newest.content)
  return newest?.key
}

async function fetchMember(located: Located, scratchFile: string): Promise<Member> {
  await download(located, scratchFile)
  const packed = await readFile(scratchFile).finally(() => rm(scratchFile))
  const archive =
    packed[0] === GZIP_FIRST_BYTE ? gunzipSync(packed) : (await import('fzstd')).decompress(packed)
  return new Promise((resolve, reject) => {
    let member: Promise<Member> | undefined
    const onReadEntry = (entry: ReadEntry) => {
      const savedAtMs = entry.mtime?.getTime() ?? 0
      if (entry.path !== ENTRY_FILE) entry.resume()
      else member = entry.concat().then((content) => ({ key: located.key, content, savedAtMs }))
    }
    new Parser({ strict: true, brotli: false, zstd: false, onReadEntry })
      .on('error', reject)
      .on('end', () => (member ? resolve(member) : reject(new Error(`${located.key} holds no checkpoint`))))
      .end(Buffer.from(archive.buffer, archive.byteOffset, archive.length))
  })
}
