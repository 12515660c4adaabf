// The names among a ledger's facts, for the copies that strangers can read.
import { rechained } from '../kernel/chain.js'
import { sha256 } from '../kernel/digest.js'
import type { Facts, StoredEvent } from '../kernel/events.js'
import { type StandIns, standInFor } from '../secrets/stand-ins.js'

/** Tells a value that has changed since it was saved. Too short to confirm a guess. */
const CHECK_LENGTH = 4
const checkedStandIn = /\$\{[^{}]+:[\da-f]{4}\}/g

type NamingFacts = Partial<
  Facts<'workspace.surveyed'> & Facts<'list.expanded'> & Pick<Facts<'task.ended'>, 'lists'>
>

/** Rewrites what a run's data can give a name to: children's labels, files, refs, images and tags' messages. */
export function withNames(event: StoredEvent, rename: (text: string) => string): StoredEvent {
  if (!/"(?:label|files|changed|lists|publicItems)":/.test(event.facts)) return event
  const facts = JSON.parse(event.facts) as NamingFacts
  for (const task of facts.tasks ?? []) task.label &&= rename(task.label)
  // Items are used as they are, so a list that would be changed is not kept.
  const isChanged = (items: unknown) => JSON.stringify(items) !== JSON.stringify(items, renameTexts)
  const renameTexts = (key: string, value: unknown) =>
    rename(key) === key ? (typeof value === 'string' ? rename(value) : value) : undefined
  if (isChanged(facts.lists)) delete facts.lists
  if (isChanged(facts.publicItems)) delete facts.publicItems
  if (facts.itemIds) for (const task of facts.tasks ?? []) task.name &&= rename(task.name)
  for (const file of facts.files ?? []) file.path = rename(file.path)
  facts.changed &&= Object.fromEntries(
    Object.entries(facts.changed).map(([entry, digest]) => [rename(entry), digest]),
  )
  for (const tag of facts.tags ?? []) {
    tag.ref = rename(tag.ref)
    const text = Buffer.from(tag.object ?? '', 'base64').toString()
    const renamed = rename(text)
    if (renamed !== text) tag.object = Buffer.from(renamed).toString('base64')
  }
  const text = JSON.stringify(facts)
  return text === event.facts ? event : { ...event, facts: text }
}

/** For a public checkpoint. A later attempt that is given the same values gets the same events back. */
export function withStandIns(events: readonly StoredEvent[], standIns: StandIns): StoredEvent[] {
  return rechained(events, (event) => withNames(event, (text) => standIns.replace(text, checkedStandInFor)))
}

/** A name whose value has changed stays. No file or tag has it, so the attempt asks before it counts on one. */
export function withoutStandIns(events: readonly StoredEvent[], { names }: StandIns): StoredEvent[] {
  const spellingOf = (standIn: string) =>
    [...names].find(([spelling, name]) => checkedStandInFor(name, spelling) === standIn)?.[0] ?? standIn
  return rechained(events, (event) => withNames(event, (text) => text.replace(checkedStandIn, spellingOf)))
}

function checkedStandInFor(name: string, spelling: string): string {
  return standInFor(`${name}:${sha256(spelling).slice(0, CHECK_LENGTH)}`)
}
