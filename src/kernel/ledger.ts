import { chainEvent, decodeEvent } from './chain.js'
import type { LedgerEvent, NewEvent, StoredEvent } from './events.js'
import { applyEvent, emptyRun } from './fold.js'
import { type Json, parseJson, stringifyJson } from './json.js'
import type { Run } from './run.js'
import { mayHoldCredentialHeader, type Secrets } from './secrets.js'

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
  /** Masks what `secrets` cannot find by searching. It returns the event's values, or nothing to leave them. */
  conceal: ((event: NewEvent) => NewEvent['values']) | undefined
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
    const concealed = this.conceal?.(event)
    if (concealed && stringifyJson(concealed) !== stringifyJson(event.values)) {
      event = { ...event, values: concealed } as NewEvent
      withheld = true
    }
    const { stored, isRedacted } = sealEvent(event, this.secrets, this.events.at(-1), withheld)
    this.journal?.append(stored)
    const { kind, task, facts, values } = event
    const { seq, time } = stored
    const folded = isRedacted
      ? decodeEvent(stored)
      : ({ kind, task, facts, values, seq, time, withheld } as LedgerEvent)
    this.accept(stored, folded)
    for (const listener of this.listeners) listener(folded, this.run)
  }

  warn(message: string): void {
    this.record({ kind: 'warning.raised', facts: {}, values: { message } })
  }

  /** The value as it would be recorded. */
  recordable(value: Json): Json {
    return redacted(value, this.secrets)
  }

  /** The value as it is digested: a rotated secret must not make it another. */
  digestible(value: Json): Json {
    return redacted(value, this.secrets.forDigests())
  }

  private accept(stored: StoredEvent, event: LedgerEvent): void {
    this.events.push(stored)
    applyEvent(this.run, event)
    this.run.head = stored.hash
  }
}

/** Redacts an event and chains it onto `previous`. */
export function sealEvent(event: NewEvent, secrets: Secrets, previous?: StoredEvent, withheld = false) {
  const live = event.values === undefined ? '{}' : stringifyJson(event.values)
  const safe = redactJson(live, secrets)
  const isRedacted = safe !== live
  const stored = chainEvent(previous, {
    kind: event.kind,
    task: event.task ?? null,
    time: new Date().toISOString(),
    facts: JSON.stringify(withheld || isRedacted ? { ...event.facts, redacted: true } : event.facts),
    values: safe === '{}' ? null : safe,
  })
  return { stored, isRedacted }
}

function redacted(value: Json, secrets: Secrets): Json {
  const live = stringifyJson(value)
  const safe = redactJson(live, secrets)
  return safe === live ? value : parseJson(safe)
}

function redactJson(json: string, secrets: Secrets): string {
  if (!mayHoldCredentialHeader(json) && !secrets.occurIn(json)) return json
  return stringifyJson(secrets.redact(parseJson(json)))
}
