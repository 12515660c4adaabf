import { chainEvent, decodeEvent } from './chain.js'
import type { LedgerEvent, NewEvent, StoredEvent } from './events.js'
import type { Failure } from './failure.js'
import { applyEvent, emptyRun } from './fold.js'
import { type Json, stringifyJson } from './json.js'
import type { Run } from './run.js'
import type { Secrets } from './secrets.js'
import type { SourceSpan } from './source.js'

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
    const { stored, isRedacted } = storedEventOf(event, this.secrets, this.events.at(-1), withheld)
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

  private accept(stored: StoredEvent, event: LedgerEvent): void {
    this.events.push(stored)
    applyEvent(this.run, event)
    this.run.head = stored.hash
  }
}

let clock = { ms: NaN, text: '' }

/** Several events share a millisecond, and spelling one costs as much as a hash. */
function now(): string {
  const ms = Date.now()
  if (ms !== clock.ms) clock = { ms, text: new Date(ms).toISOString() }
  return clock.text
}

/** Redacts an event and chains it onto `previous`. */
export function storedEventOf(event: NewEvent, secrets: Secrets, previous?: StoredEvent, withheld = false) {
  const values = redactedValuesOf(event, secrets)
  const isRedacted = values !== event.values
  const safe = values === undefined ? '{}' : stringifyJson(values)
  const stored = chainEvent(previous, {
    kind: event.kind,
    task: event.task ?? null,
    time: now(),
    facts: JSON.stringify(withheld || isRedacted ? { ...event.facts, redacted: true } : event.facts),
    values: safe === '{}' ? null : safe,
  })
  return { stored, isRedacted }
}

function redactedValuesOf({ kind, values }: NewEvent, secrets: Secrets): unknown {
  if (values === undefined) return undefined
  if (kind === 'plan.adopted' || kind === 'attempt.started') return secrets.redactWritten(values as Json)
  const safe = secrets.redact(values as Json) as typeof values
  if (safe === values || !('failure' in values && 'failure' in safe) || !values.failure || !safe.failure)
    return safe
  return { ...safe, failure: withPlacesOf(values.failure, safe.failure) }
}

/** A short secret may equal a line number or a word of a file's name, and an annotation still needs those. */
function withPlacesOf(live: Failure, safe: Failure): Failure {
  const placed = (place?: SourceSpan, masked?: SourceSpan) =>
    place && masked && { ...place, lineText: masked.lineText }
  return {
    ...safe,
    kind: live.kind,
    span: placed(live.span, safe.span),
    findings: safe.findings.map((finding, index) => ({
      ...finding,
      span: placed(live.findings[index]?.span, finding.span),
    })),
  }
}
