// Which items a computed list goes on with. "Each package that is not published yet" loses those that an earlier
// attempt published, and they may still have to be tagged and announced.
import type { Json } from '../kernel/json.js'
import type { ListTask } from '../kernel/lists.js'
import type { ListRecord } from '../kernel/run.js'
import { answerTo, type Concern } from './concern.js'
import { gapConcern } from './list-gaps.js'
import { firstGuarded, isFromTask, recordsOf, twinsOf } from './list-twins.js'
import { brokenPinOf, isNeverSkipped, lostPinOf } from './pins.js'
import { mutationRemainsBelow } from './relatives.js'
import type { Situation } from './situation.js'
import { directSourceOf, listSourcesOf } from './sources.js'
import { standingOf } from './standing.js'

export interface Entry {
  itemId: string
  item: Json
  /** With its secrets masked. */
  shown?: Json
}

export interface Listings<Item extends Entry> {
  /** What its source gives in this attempt. */
  fresh: Item[]
  /** Identifies the items of an earlier list. It gives nothing if they hold a secret, and so were not kept whole. */
  identify: (items: Json | undefined) => Item[] | undefined
  /** What the source reads as, which is an earlier attempt's value if that is pinned. */
  given: Json | undefined
}

export type ListRuling<Item> = { action: 'expand'; entries: Item[] } | { action: 'ask'; concern: Concern }

export function planList<Item extends Entry>(
  situation: Situation,
  list: ListTask,
  { fresh, given, identify }: Listings<Item>,
): ListRuling<Item> {
  const expand = (entries: Item[]) => ({ action: 'expand', entries }) as const
  if (situation.attempt === 1) return expand(fresh)
  const parent = situation.graph.find(list.work.parent) ?? list
  const twins = twinsOf(situation, list)
  const unless = (concern: Concern, proceed: Item[], skip = proceed): ListRuling<Item> => {
    const [answer] = twins.flatMap(
      (twin) => answerTo(situation, situation.graph.find(twin.work.parent) ?? twin, concern) ?? [],
    )
    return answer ? expand(answer === 'skip' ? skip : proceed) : { action: 'ask', concern }
  }
  const lost = gapConcern(situation, list, twins)
  if (lost) return unless({ ...lost, items: shownOf(fresh) }, fresh)

  const sources = listSourcesOf(situation, list)
  const record = pinnedRecordOf(situation, list, twins)
  const [pin] = sources.flatMap((source) => (source.giver && brokenPinOf(situation, source)) ?? [])
  if (!record && !pin) return expand(fresh)
  const concernOf = (change: Concern['change']): Concern => ({
    reason: 'list',
    applied: [firstGuarded(situation, list) ?? pin?.mutation ?? parent.id],
    attempt: record?.attempt ?? pin?.attempt ?? 0,
    about: [],
    change,
  })
  const isLost = sources.some((source) => source.giver && lostPinOf(situation, source))
  const kept = isFromTask(situation, list)
    ? identify(record ? record.items : isLost ? undefined : given)
    : undefined
  const earlierIds = kept?.map(({ itemId }) => itemId) ?? record?.itemIds
  const matters = mutationRemainsBelow(situation, list) || list.always === true || fresh.length > 0
  if (!earlierIds) return matters ? unless(concernOf('unknown'), fresh) : expand(fresh)

  const earlier = new Set(earlierIds)
  const now = new Set(fresh.map(({ itemId }) => itemId))
  const added = fresh.filter(({ itemId }) => !earlier.has(itemId))
  const grown = { ...concernOf('grown'), items: shownOf(added), answeredSince: 0 }
  if (!kept) {
    const hasShrunk = earlierIds.some((itemId) => !now.has(itemId))
    if (hasShrunk && mutationRemainsBelow(situation, list)) return unless(concernOf('shrunk'), fresh)
    const known = fresh.filter(({ itemId }) => earlier.has(itemId))
    return added.length > 0 ? unless(grown, fresh, known) : expand(fresh)
  }
  // What a computing task would make of the fresh value is not known, since it was given the pinned one.
  const isHidden = pin && !isLost && !directSourceOf(situation, list)
  if (isHidden && !sources.every(({ giver }) => giver?.precondition ?? !giver))
    return unless(concernOf('hidden'), kept)
  if (added.length === 0) return expand(kept)
  // Those that have left the list are done or nearly so, and the others may depend on the new ones.
  const keptById = new Map(kept.map((entry) => [entry.itemId, entry]))
  const gone = kept.filter(({ itemId }) => !now.has(itemId))
  return unless(grown, [...gone, ...fresh.map((each) => keptById.get(each.itemId) ?? each)], kept)
}

function shownOf(entries: Entry[]): Json[] {
  return entries.map(({ shown = null }) => shown)
}

/** Each list that was expanded under the pin holds all the items of those before it, so the newest counts. */
function pinnedRecordOf(situation: Situation, list: ListTask, twins: ListTask[]): ListRecord | undefined {
  const [record] = recordsOf(situation, list, twins).sort((left, right) => right.attempt - left.attempt)
  if (!record) return undefined
  // A person who asks for the task that gave the list again wants its new result.
  const isLifted = listSourcesOf(situation, list).some(
    ({ giver }) => giver && standingOf(situation, giver).voidedThrough >= record.attempt,
  )
  const isPinned = (twin: ListTask) => isNeverSkipped(situation, twin) || firstGuarded(situation, twin)
  return !isLifted && twins.some(isPinned) ? record : undefined
}
