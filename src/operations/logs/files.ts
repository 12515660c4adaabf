// A log file with its rotated copies, and places in them that can be found again after a rotation.
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  type Stats,
} from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { messageOf } from '../../kernel/errors.js'
import { configError } from '../../kernel/operation-error.js'
import { unlessMissing } from '../../store/disk.js'

const SAMPLE_BYTES = 4096
export const LINE_FEED = 0x0a

export interface OpenFile {
  path: string
  descriptor: number
  stats: Stats
  /** It is the one at the log's own path. */
  isLive: boolean
}

/** The end that a file had. A rotation moves or copies the file, so its first and last bytes tell it again. */
export interface Place {
  inode: number
  offset: number
  modifiedMs: number
  head: Buffer
  last: Buffer
  wasLive: boolean
}

/** Where a log and its rotated copies ended at one moment. */
export interface Mark {
  timeMs: number
  places: Place[]
}

export function markOf(path: string): Mark {
  const timeMs = Date.now()
  const files = openFamily(path, [])
  try {
    return { timeMs, places: files.map((file) => placeIn(file, file.stats.size)) }
  } finally {
    closeAll(files)
  }
}

export function placeIn(file: OpenFile, offset: number): Place {
  return {
    inode: file.stats.ino,
    offset,
    modifiedMs: file.stats.mtimeMs,
    head: bytesOf(file, 0, Math.min(offset, SAMPLE_BYTES)),
    last: bytesOf(file, Math.max(0, offset - SAMPLE_BYTES), offset),
    wasLive: file.isLive,
  }
}

/** Whether the file still has what was there, up to the place. */
export function continues(file: OpenFile, place: Place): boolean {
  const { offset, last } = place
  return startsAlike(file, place) && bytesOf(file, offset - last.length, offset).equals(last)
}

/** A copy may have been made before the place was reached, or still be in the making. */
export function isCopyOf(file: OpenFile, place: Place): boolean {
  if (file.isLive || place.offset === 0) return false
  return file.stats.size < place.offset ? startsAlike(file, place) : continues(file, place)
}

function startsAlike(file: OpenFile, { head }: Place): boolean {
  const start = bytesOf(file, 0, head.length)
  return start.equals(head.subarray(0, start.length))
}

export function bytesOf({ descriptor }: OpenFile, start: number, end: number): Buffer {
  const buffer = Buffer.allocUnsafe(end - start)
  return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, start))
}

/** Oldest first, and the live one last. One of `places` is also found under any other name in the folder. */
export function openFamily(path: string, places: Place[]): OpenFile[] {
  const files: OpenFile[] = []
  const isOpen = (inode: number) => files.some(({ stats }) => stats.ino === inode)
  const add = (each: string) => {
    const file = openFile(each, each === path)
    if (file && isOpen(file.stats.ino)) closeAll([file])
    else if (file) files.push(file)
  }
  try {
    // A copy is made before the file is cut, so in this order no cut is seen without its copy.
    add(path)
    const folder = dirname(path)
    const others = readUnlessMissing(() => readdirSync(folder), folder) ?? []
    for (const name of others) if (isRotated(name, basename(path))) add(join(folder, name))
    const moved = places.filter(({ inode }) => !isOpen(inode))
    for (const other of moved.length > 0 ? others.map((name) => join(folder, name)) : []) {
      const inode = lstatSync(other, { throwIfNoEntry: false })?.ino
      if (moved.some((place) => place.inode === inode)) add(other)
    }
    // The system gives a deleted file's number to the next one that it makes.
    const strangers = files.filter(
      (file) =>
        !file.isLive &&
        !isRotated(basename(file.path), basename(path)) &&
        !moved.some((place) => place.inode === file.stats.ino && place.offset > 0 && continues(file, place)),
    )
    closeAll(strangers)
    return files
      .filter((file) => !strangers.includes(file))
      .sort((a, b) => Number(a.isLive) - Number(b.isLive) || a.stats.mtimeMs - b.stats.mtimeMs)
  } catch (error) {
    closeAll(files)
    throw error
  }
}

export function closeAll(files: OpenFile[]): void {
  for (const { descriptor } of files) closeSync(descriptor)
}

/** `app.log.1`, `app.log-20270102.gz`, `app.log.old` or `app-2027-01-02.log`. `app-1.log` may be another process's. */
function isRotated(name: string, live: string): boolean {
  if (name.startsWith(live))
    return /^[.-](?:\d[\d._T-]*|old)(?:\.(?:gz|bz2|xz|zst|zip))?$/.test(name.slice(live.length))
  const stem = basename(live, extname(live))
  const date = /^[._-]\d{4}-?\d\d-?\d\d[\d._T-]*(?<!\.)/.exec(name.slice(stem.length))?.[0]
  return date !== undefined && name.replace(/\.(?:gz|zip)$/, '') === stem + date + extname(live)
}

function openFile(path: string, isLive: boolean): OpenFile | undefined {
  // Opening a named pipe would wait for its writer. A link beside the log may lead where the policy does not.
  const flags = constants.O_RDONLY | constants.O_NONBLOCK | (isLive ? 0 : constants.O_NOFOLLOW)
  const descriptor = readUnlessMissing(() => openSync(path, flags), path)
  if (descriptor === undefined) return undefined
  const stats = fstatSync(descriptor)
  if (stats.isFile()) return { path, descriptor, stats, isLive }
  closeSync(descriptor)
  if (isLive) throw configError(`the log ${path} is not a regular file`)
  return undefined
}

function readUnlessMissing<Value>(read: () => Value, path: string): Value | undefined {
  try {
    return unlessMissing(read)
  } catch (cause) {
    throw configError(`${path} cannot be read: ${messageOf(cause)}`, { cause })
  }
}

/** Why a file cannot be read as lines of UTF-8, if its first bytes say so. */
export function whyUnreadable(file: OpenFile): string | undefined {
  const start = bytesOf(file, 0, 4).toString('hex')
  if (/^(?:fffe|feff)/.test(start)) return `${file.path} is in UTF-16, and only UTF-8 is read`
  const isPacked = /^(?:1f8b|28b52ffd|fd377a58|504b0304|425a683)/.test(start)
  return isPacked ? `${file.path} is compressed, and only text is read` : undefined
}

/** Where the last `count` lines before an offset start. */
export function startOfLines(file: OpenFile, count: number, offset: number): number {
  let left = count
  for (let end = offset; end > 0; end -= SAMPLE_BYTES) {
    const start = Math.max(0, end - SAMPLE_BYTES)
    const bytes = bytesOf(file, start, end)
    for (let index = bytes.length - 1; index >= 0; index--)
      if (bytes[index] === LINE_FEED && --left === 0) return start + index + 1
  }
  return 0
}
