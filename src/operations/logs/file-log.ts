// Follows a log file through its rotations, a piece at a time, so that memory does not grow with it.
import { setImmediate as turn } from 'node:timers/promises'
import { configError } from '../../kernel/operation-error.js'
import * as files from './files.js'
import { LINE_FEED, type Mark, type OpenFile, type Place } from './files.js'
import type { Lines, Log } from './log.js'

const PIECE_BYTES = 64 * 1024
const LONGEST_LINE_BYTES = 8 * 1024 * 1024
/** The clock that dates files runs in steps, and so a little behind. */
const FILE_CLOCK_LAG_MS = 20
const NOTHING = Buffer.alloc(0)

export interface Start {
  /** What the files get after it is new. */
  mark: Mark
  /** How much of what they had by then is read too: nothing, the live file, its last lines, or all since a time. */
  history: 'none' | 'live' | { lines: number } | { sinceMs: number }
  /** A live file that is read whole reaches back if it was there by then. */
  causedAtMs?: number
}

type About = Omit<Lines, 'texts'>

interface Cursor {
  place: Place
  /** What lies before the place has not been looked at. */
  isAtMark: boolean
  /** The start of a line whose ending has not come. */
  rest: Buffer
  aboutRest?: About
  /** The line that is open is too long to be given. */
  dropsLine?: boolean
}

export class FileLog implements Log {
  isMissing = true
  reachesBack = false
  private cursors: Cursor[]
  private lost: Cursor[] = []
  private passedOver: string | undefined

  constructor(
    private readonly path: string,
    private readonly start: Start,
    private readonly signal: AbortSignal,
  ) {
    this.cursors = start.mark.places.map((place) => ({ place, isAtMark: true, rest: NOTHING }))
  }

  get gap(): string | undefined {
    const isCut = this.lost.some(({ place }) => place.wasLive)
    return isCut ? `${this.path} was cut or replaced, and no copy of it is in its folder` : this.passedOver
  }

  async *read(): AsyncIterable<Lines> {
    const family = files.openFamily(
      this.path,
      this.cursors.map(({ place }) => place),
    )
    try {
      for (const [file, cursor] of this.paired(family)) yield* this.readOn(file, cursor)
    } finally {
      files.closeAll(family)
    }
  }

  unfinished(): Lines[] {
    return this.cursors.flatMap(({ rest, aboutRest, dropsLine }) =>
      aboutRest && rest.length > 0 && !dropsLine
        ? { ...aboutRest, texts: [rest.toString()], isUnfinished: true }
        : [],
    )
  }

  /** Gives each file the cursor that was in it or in its original, or else a new one. */
  private paired(family: OpenFile[]): [OpenFile, Cursor][] {
    const own = family.map((file) =>
      this.cursors.find(({ place }) => place.inode === file.stats.ino && files.continues(file, place)),
    )
    this.lost = this.cursors.filter((cursor) => !own.includes(cursor))
    return family.flatMap((file, index): [OpenFile, Cursor][] => {
      const cursor = own[index] ?? this.cursorOfNewcomer(file)
      return cursor ? [[file, cursor]] : []
    })
  }

  private cursorOfNewcomer(file: OpenFile): Cursor | undefined {
    const isOriginal = ({ place }: Cursor) => files.isCopyOf(file, place)
    const inherited = this.lost.find(isOriginal)
    this.lost = this.lost.filter((cursor) => cursor !== inherited)
    if (inherited) return inherited
    // A copy waits until its original is cut.
    if (!file.isLive && (file.stats.size === 0 || this.cursors.some(isOriginal))) return undefined
    const cursor = { place: files.placeIn(file, 0), isAtMark: false, rest: NOTHING }
    this.cursors.push(cursor)
    return cursor
  }

  private async *readOn(file: OpenFile, cursor: Cursor): AsyncIterable<Lines> {
    const { size, mtimeMs, birthtimeMs } = file.stats
    const { place, isAtMark } = cursor
    const known = Math.min(place.offset, size)
    const isRewritten = file.isLive && place.offset === size && place.modifiedMs !== mtimeMs
    const latestMs = mtimeMs + FILE_CLOCK_LAG_MS
    const old = { origin: file.path, areNew: false, earliestMs: file.isLive ? birthtimeMs : 0, latestMs }
    const from = isRewritten ? 0 : isAtMark ? this.startOfHistory(file, place) : known
    if (file.isLive || from < size) this.isMissing = false
    cursor.place = files.placeIn(file, size)
    cursor.isAtMark = false
    const fault = files.whyUnreadable(file)
    if (fault && file.isLive) throw configError(fault)
    if (fault) {
      if (from < size) this.passedOver = fault
      return
    }
    if (isRewritten) {
      // The same bytes were written again, or the file was only touched.
      Object.assign(cursor, { rest: NOTHING, dropsLine: false })
      yield* this.linesOf(file, cursor, [0, size], old)
      return
    }
    const writtenByMs = Math.min(place.modifiedMs + FILE_CLOCK_LAG_MS, this.start.mark.timeMs - 1)
    // A line that was half written at the mark is read from its start.
    const opened = isAtMark && from === known ? files.startOfLines(file, 1, known) : from
    yield* this.linesOf(file, cursor, [opened, known], { ...old, latestMs: writtenByMs })
    const fresh = { ...old, areNew: true, earliestMs: this.start.mark.timeMs }
    yield* this.linesOf(file, cursor, [known, size], fresh)
  }

  private startOfHistory(file: OpenFile, { offset, modifiedMs, wasLive }: Place): number {
    const { history, causedAtMs = 0 } = this.start
    const end = Math.min(offset, file.stats.size)
    if (history === 'none') return end
    const { birthtimeMs } = file.stats
    if (wasLive && birthtimeMs > 0 && birthtimeMs < causedAtMs) this.reachesBack = true
    if (history === 'live') return wasLive ? 0 : end
    const isOlder = 'sinceMs' in history && modifiedMs + FILE_CLOCK_LAG_MS < history.sinceMs
    const start = 'sinceMs' in history ? 0 : wasLive ? files.startOfLines(file, history.lines, end - 1) : end
    if (isOlder || (wasLive && start > 0)) this.reachesBack = true
    return isOlder ? end : Math.min(start, end)
  }

  private async *linesOf(file: OpenFile, cursor: Cursor, [from, to]: [number, number], about: About) {
    for (let position = from; position < to; position += PIECE_BYTES) {
      let piece = files.bytesOf(file, position, Math.min(position + PIECE_BYTES, to))
      // A writer that does not append leaves a hole where its file was cut.
      if (piece[0] === 0) piece = Buffer.from(piece.filter(Boolean))
      const end = Math.max(piece.lastIndexOf(LINE_FEED), piece.lastIndexOf('\r')) + 1
      if (end > 0) {
        const firstEnd = piece.indexOf(LINE_FEED) + 1 || end
        const first = Buffer.concat([cursor.rest, piece.subarray(0, firstEnd)])
        const aboutFirst = aboutLine(cursor, piece.subarray(0, firstEnd), about)
        if (!cursor.dropsLine) yield { ...aboutFirst, texts: split(first) }
        Object.assign(cursor, { rest: NOTHING, dropsLine: false })
        yield { ...about, texts: split(piece.subarray(firstEnd, end)) }
      }
      this.hold(cursor, piece.subarray(end), about)
      await turn(undefined, { signal: this.signal })
    }
  }

  private hold(cursor: Cursor, bytes: Buffer, about: About): void {
    cursor.aboutRest = aboutLine(cursor, bytes, about)
    cursor.rest = Buffer.concat([cursor.rest, bytes])
    if (cursor.rest.length <= LONGEST_LINE_BYTES) return
    this.passedOver = `${about.origin} has a line of more than 8 MiB`
    Object.assign(cursor, { rest: NOTHING, dropsLine: true })
  }
}

/** A line that is written in parts lasts from the first to the last, unless that is only its ending. */
function aboutLine({ rest, aboutRest }: Cursor, more: Buffer, about: About): About {
  if (rest.length === 0 || !aboutRest) return about
  return more.toString().trim() === '' ? aboutRest : { ...aboutRest, latestMs: about.latestMs }
}

function split(bytes: Buffer): string[] {
  return bytes.toString().split(/[\r\n]+/)
}
