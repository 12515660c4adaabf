// Keeps V8's bytecode from one command to the next. It is taken after the work, so it has the functions that were
// compiled on their first call, which Node's own cache lacks. It holds code alone: no value of a run is in it.
import { isAscii } from 'node:buffer'
import * as fs from 'node:fs'
import { basename, join } from 'node:path'
import { cachedDataVersionTag } from 'node:v8'
import { Script } from 'node:vm'
import { crc32 } from 'node:zlib'
import { codeCacheFolder } from './cache-folder.js'
import { rememberV8Flags } from './v8-flags.js'

const MAX_BYTES = 64 * 1024 * 1024
const BLOCK_BYTES = 4096
const CHECKSUM_BYTES = 4

interface Compiled {
  script: Script
  entry: string
  /** 0 if the entry was missing or of no use. */
  storedBytes: number
  restoreFlags: () => void
}

const compiled: Compiled[] = []
let folder: string | undefined
let countAtLastSave = 0

/** The cache only saves time, so no fault of it may reach the command. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

export function openCodeCache(): void {
  folder = attempt(() => codeCacheFolder(process.env))
  process.on('exit', saveCodeCache)
}

/** For a copy of this program that starts elsewhere, and so cannot see why this one keeps no cache. */
export function codeCacheVariables(): NodeJS.ProcessEnv {
  return folder ? {} : { AGENTCTL_CODE_CACHE: 'off' }
}

export function compileCached(bytes: Buffer, filename: string): Script {
  const source = bytes.toString(isAscii(bytes) ? 'latin1' : 'utf8')
  if (!folder) return new Script(source, { filename })
  // Of the source, V8 compares only the length. The tag stands for its version, its flags and the processor.
  const key = [basename(filename), crc32(bytes, crc32(filename)), cachedDataVersionTag()]
  const entry = `${folder}/${key.join('-')}`
  const cachedData = attempt(() => readEntry(entry))
  const script = new Script(source, { filename, cachedData })
  const storedBytes = cachedData && !script.cachedDataRejected ? cachedData.length : 0
  compiled.push({ script, entry, storedBytes, restoreFlags: rememberV8Flags() })
  return script
}

/** Happens by itself on exit. A process that is ended by a kill calls it when it is idle. */
export function saveCodeCache(): void {
  if (compiled.length === countAtLastSave) return
  countAtLastSave = compiled.length
  const restoreFlags = rememberV8Flags()
  attempt(() => folder && saveTo(folder))
  restoreFlags()
}

function saveTo(folder: string): void {
  // Work that loads another set of chunks also calls other functions of those that are stored.
  const entries = compiled.map(({ entry }) => entry).sort()
  const marker = join(folder, `seen-${crc32(entries.join())}`)
  const due = fs.existsSync(marker) ? compiled.filter(({ storedBytes }) => storedBytes === 0) : compiled
  if (due.length === 0) return
  fs.writeFileSync(marker, '', { mode: 0o600 })
  for (const chunk of due) {
    chunk.restoreFlags()
    const data = chunk.script.createCachedData()
    if (data.length <= chunk.storedBytes) continue
    writeEntry(chunk.entry, data)
    chunk.storedBytes = data.length
  }
  dropOldest(folder)
}

/** V8 runs damaged bytecode as it finds it. The name is in the sum, so an entry cannot pass for another. */
function checksum(entry: string, data: Buffer): number {
  return crc32(data, crc32(entry))
}

function readEntry(entry: string): Buffer | undefined {
  if (!fs.existsSync(entry)) return undefined
  const bytes = fs.readFileSync(entry)
  const data = bytes.subarray(0, -CHECKSUM_BYTES)
  return bytes.readUInt32LE(data.length) === checksum(entry, data) ? data : undefined
}

function writeEntry(entry: string, data: Buffer): void {
  const bytes = Buffer.concat([data], data.length + CHECKSUM_BYTES)
  bytes.writeUInt32LE(checksum(entry, data), data.length)
  const draft = `${entry}.${process.pid}`
  try {
    fs.writeFileSync(draft, bytes, { mode: 0o600 })
    fs.renameSync(draft, entry)
  } catch (error) {
    fs.rmSync(draft, { force: true })
    throw error
  }
}

function dropOldest(folder: string): void {
  const files = fs.readdirSync(folder).flatMap((name) => {
    const path = join(folder, name)
    const stats = fs.lstatSync(path, { throwIfNoEntry: false })
    return stats ? [{ path, bytes: Math.max(stats.size, BLOCK_BYTES), writtenMs: stats.mtimeMs }] : []
  })
  let total = 0
  for (const { path, bytes } of files.sort((left, right) => right.writtenMs - left.writtenMs)) {
    total += bytes
    if (total > MAX_BYTES) fs.rmSync(path, { force: true })
  }
}
