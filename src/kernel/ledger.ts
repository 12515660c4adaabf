import { chainEvent, decodeEvent } from './chain.js'
import type { LedgerEvent, NewEvent, StoredEvent } from './events.js'
import { applyEvent, emptyRun } from './fold.js'
import { type Json, parseJson, stringifyJson } from './json.js'
import type { Run } from './run.js'
import type { Secrets } from './secrets.js'

/** Where a run's events go while it is live. Every method throws a storage error when the disk fails. */
export interface Journal {
  /** May buffer. */
  append(event: StoredEvent): void
  /** Hands the buffer to the operating system, so that it survives this process. */
  flush(): void
  /** Flushes, and survives the machine. Concurrent callers share one sync. */
  sync(): Promise<void>
  /** What other processes sent to this run since the last call. */
  takeInbox(): NewEvent[]
}

export type LedgerListener = (event: LedgerEvent, run: Run) => void

/** The only way into a run's record: it redacts an event, chains it, journals it and folds it. */
export class Ledger {
  readonly run: Run = emptyRun()
  readonly events: StoredEvent[] = []
  private readonly listeners = new Set<LedgerListener>()

  constructor(
    readonly secrets: Secrets,
    readonly journal?: Journal,
    earlier: readonly StoredEvent[] = [],
  ) {
    for (const event of earlier) this.accept(event, decodeEvent(event))
  }

  listen(listener: LedgerListener): void {
    this.listeners.add(listener)
  }

  /** `withheld` marks values that were already masked when they got here. */
  record(event: NewEvent, { withheld = false } = {}): void {
    const live = event.values === undefined ? '{}' : stringifyJson(event.values)
    const safe = this.redact(live)
    const redacted = withheld || safe !== live
    const stored = chainEvent(this.events.at(-1), {
      kind: event.kind,
      task: event.task ?? null,
      time: new Date().toISOString(),
      facts: JSON.stringify(redacted ? { ...event.facts, redacted } : event.facts),
      values: safe === '{}' ? null : safe,
    })
    this.journal?.append(stored)
    const { seq, time } = stored
    const folded = safe === live ? { ...event, seq, time, withheld } : decodeEvent(stored)
    this.accept(stored, folded)
    for (const listener of this.listeners) listener(folded, this.run)
  }

  /** The value as it would be recorded. */
  recordable(value: Json): Json {
    const live = stringifyJson(value)
    const safe = this.redact(live)
    return safe === live ? value : parseJson(safe)
  }

  private redact(json: string): string {
    if (!json.includes('"headers":{') && !this.secrets.occurIn(json)) return json
    return stringifyJson(this.secrets.redact(parseJson(json)))
  }

  private accept(stored: StoredEvent, event: LedgerEvent): void {
    this.events.push(stored)
    applyEvent(this.run, event)
    this.run.head = stored.hash
  }
}
