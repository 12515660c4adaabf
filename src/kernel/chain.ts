import { randomUUID } from 'node:crypto'
import { sha256 } from './digest.js'
import { AgentctlError } from './errors.js'
import type { LedgerEvent, StoredEvent } from './events.js'
import { type JsonObject, parseJson } from './json.js'

type Content = Pick<StoredEvent, 'kind' | 'task' | 'time' | 'facts' | 'values'>

/** `content.values` is the text of a JSON object. A salt goes in, so that its digest cannot be guessed. */
export function chainEvent(previous: StoredEvent | undefined, content: Content): StoredEvent {
  const { kind, task, time, facts } = content
  const values = content.values && `{"salt":"${randomUUID()}",${content.values.slice(1)}`
  const valuesDigest = values ? sha256(values) : ''
  const event = { seq: (previous?.seq ?? 0) + 1, kind, task, time, facts, values, valuesDigest, hash: '' }
  event.hash = hashOf(event, previous)
  return event
}

function hashOf({ seq, kind, task, time, facts, valuesDigest }: StoredEvent, previous?: StoredEvent): string {
  return sha256(JSON.stringify([seq, previous?.hash ?? '', kind, task, time, sha256(facts + valuesDigest)]))
}

/** The events after `edit`, with new hashes from the first one whose facts it changed. */
export function rechained(
  events: readonly StoredEvent[],
  edit: (event: StoredEvent) => StoredEvent,
): StoredEvent[] {
  let previous: StoredEvent | undefined
  let isChanged = false
  return events.map((event) => {
    const edited = edit(event)
    isChanged ||= edited.facts !== event.facts
    return (previous = isChanged ? { ...edited, hash: hashOf(edited, previous) } : edited)
  })
}

/** The number of the first event that was edited, dropped or moved, if any. Values may be absent. */
export function firstBrokenEvent(events: readonly StoredEvent[]): number | undefined {
  const index = events.findIndex(
    (event, i) =>
      event.seq !== i + 1 ||
      event.hash !== hashOf(event, events[i - 1]) ||
      (event.values !== null && sha256(event.values) !== event.valuesDigest),
  )
  return index < 0 ? undefined : index + 1
}

export function assertIntact(events: readonly StoredEvent[], where: string): void {
  const broken = firstBrokenEvent(events)
  if (broken !== undefined) {
    throw new AgentctlError('storage', `${where} is damaged: event ${broken} does not match its hash`)
  }
}

export function withoutValues(event: StoredEvent): StoredEvent {
  return { ...event, values: null }
}

export function decodeEvent({
  seq,
  kind,
  task,
  time,
  facts,
  values,
  valuesDigest,
}: StoredEvent): LedgerEvent {
  const { redacted, ...rest } = JSON.parse(facts) as JsonObject
  const decoded = values === null ? undefined : (parseJson(values) as JsonObject)
  delete decoded?.salt
  const withheld = redacted === true || (values === null && valuesDigest !== '')
  return { seq, kind, task: task ?? undefined, time, facts: rest, values: decoded, withheld } as LedgerEvent
}
