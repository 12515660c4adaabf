// Judges the lines of a window as they pass, and keeps only counts and what is in doubt.
import type { Failure } from '../../kernel/failure.js'
import { configError, type OperationError } from '../../kernel/operation-error.js'
import { startOfOpenKey } from '../../secrets/private-keys.js'
import { LONGEST_KEY_CHARS } from '../../secrets/whole-lines.js'
import { plural } from '../../text/plural.js'
import type { OperationContext } from '../context.js'
import { preview } from '../preview.js'
import { openingText } from '../window.js'
import { cleaned, type Entry, entryOf, looksLikeJson } from './entry.js'
import type { Filter, Line, Undecided } from './filter.js'
import type { Lines, Log } from './log.js'
import type { Source } from './source.js'
import { Placer, type Window } from './window.js'

const SHOWN_LENGTH = 500

export class Scan {
  /** Entries inside the window, up to the latest hit that was taken. */
  scanned = 0
  /** Entries that match, and may or may not lie in the window. */
  undated = 0
  last: Entry | undefined
  readonly log: Log
  private readonly placer: Placer
  private firstUndated: { entry: Entry; origin: string } | undefined
  private judged = 0
  private undecided: Undecided | undefined
  private hasHalfRecord = false
  private hasOlderLine = false
  private openKey = ''

  constructor(
    private readonly source: Source,
    private readonly window: Window,
    private readonly filter: Filter,
    private readonly context: OperationContext,
  ) {
    this.log = source.open(window)
    this.placer = new Placer(window)
  }

  /** The matching entries that have come since the last call. */
  async *hits(): AsyncIterable<Entry> {
    for await (const lines of this.log.read()) yield* this.hitsAmong(lines)
  }

  /** Those among the lines that still lack their ending, for when there is no more waiting. */
  async *lastHits(): AsyncIterable<Entry> {
    for (const lines of this.log.unfinished()) yield* this.hitsAmong(lines)
  }

  /** For a reader that looks once. */
  async *allHits(): AsyncIterable<Entry> {
    yield* this.hits()
    yield* this.lastHits()
  }

  /** Throws if the log is missing, or if it is not known whether a matching line is in the window. */
  checkRead({ allowsUndated = false } = {}): void {
    const { name, path = name } = this.source
    if (this.log.isMissing)
      throw configError(`the log file ${path} does not exist`, {
        detail: { source: name, path },
        mayChange: true,
      })
    if (this.undecided && this.judged === 0) throw faultOf(this.undecided)
    if (!this.firstUndated || allowsUndated) return
    const opening = this.context.task ? 'fromBeginning: true' : '--from-beginning'
    throw configError(
      `a line of ${name} matches, and nothing shows whether it was written inside the window`,
      {
        context: [this.readLine(), ['line', this.shown(this.firstUndated.entry)]],
        detail: { source: name, entry: this.firstUndated.entry },
        hint: `Have the service write times with a zone, or judge the whole file with ${opening}.`,
      },
    )
  }

  /** Throws unless every line of the window was read and judged. One that lacks a field is of another kind. */
  checkWhole(): void {
    if (this.undecided && !this.undecided.fault.lacksField) throw faultOf(this.undecided)
    const { name } = this.source
    const incomplete = (why: string, hint?: string) =>
      configError(`not all of the window could be read: ${why}`, { detail: { source: name }, hint })
    const anew = this.source.path && 'If a step writes the file anew, judge all of it with fromBeginning.'
    if (this.log.gap) throw incomplete(this.log.gap, this.context.task && anew)
    if (this.hasHalfRecord) throw incomplete(`the last line of ${name} is half written`)
    if (this.window.predatesAttempt && !this.log.reachesBack && !this.hasOlderLine) {
      const hint = 'Let the step that opens the window run again, or start a new run.'
      throw incomplete(`it opened in an earlier attempt, and ${name} does not reach back that far`, hint)
    }
  }

  readLine(): Failure['context'][number] {
    const { scanned, source, window } = this
    return ['read', `${entries(scanned)} of ${source.name}, from ${openingText(window.sinceMs)}`]
  }

  shown(entry: Entry): string {
    const given = Object.entries(entry).filter(([, value]) => value !== null && value !== '')
    const isPlain = entry.logger === null && Object.keys(entry.fields).length === 0 && entry.message !== null
    return preview(isPlain ? entry.message : Object.fromEntries(given), this.context.secrets, SHOWN_LENGTH)
  }

  private async *hitsAmong(lines: Lines): AsyncIterable<Entry> {
    const candidates: (Line & { isInside: boolean })[] = []
    for (const written of lines.texts) {
      const text = cleaned(written)
      if (text === '') continue
      this.learnKey(text)
      const entry = entryOf(text)
      const placing = this.placer.placingOf(entry, text, lines)
      const isHalfRecord = lines.isUnfinished && entry.message === text && looksLikeJson(text)
      if (placing === 'before') {
        // What stands above an old line is old too.
        while (candidates.at(-1)?.isInside === false) candidates.pop()
        this.forgetUndated(lines)
      } else if (isHalfRecord) this.hasHalfRecord = true
      else if (placing !== 'after') candidates.push({ entry, text, isInside: placing === 'inside' })
    }
    const verdicts = await this.filter(candidates)
    for (const [index, { entry: whole, text, isInside }] of candidates.entries()) {
      const verdict = verdicts[index] ?? false
      // The last word of a line that is still being written may be half a secret, which nothing would mask.
      const entry =
        lines.isUnfinished && whole.message === text ? entryOf(text.replace(/\S{9,}$/, '…')) : whole
      if (typeof verdict !== 'boolean') this.noteUndecided(verdict)
      else this.judged++
      if (isInside) {
        this.scanned++
        this.last = entry
        if (verdict === true) yield entry
      } else if (verdict === true) {
        this.undated++
        this.firstUndated ??= { entry, origin: lines.origin }
      }
    }
  }

  /** The lines of a private key show what they are only together. */
  private learnKey(line: string): void {
    if (this.openKey === '' && !line.includes('PRIVATE KEY')) return
    const text = `${this.openKey}${line}\n`.slice(-LONGEST_KEY_CHARS)
    this.context.secrets.learn(text)
    this.openKey = text.slice(startOfOpenKey(text))
  }

  private forgetUndated({ origin }: Lines): void {
    this.hasOlderLine = true
    if (origin !== this.firstUndated?.origin) return
    this.undated = 0
    this.firstUndated = undefined
  }

  private noteUndecided(undecided: Undecided): void {
    if (this.undecided?.fault.lacksField !== false) this.undecided = undecided
  }
}

function faultOf({ at, fault }: Undecided): OperationError {
  const hint = at === 'match' ? undefined : 'Look for a text with "message".'
  return configError(`${at} could not be evaluated: ${fault.message}`, { at, hint, mayChange: true })
}

export function entries(count: number): string {
  return plural(count, 'entry', 'entries')
}
