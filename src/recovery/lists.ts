// Which items a computed list goes on with. "Each package that is not published yet" loses those that an earlier
// attempt published, and they may still have to be tagged and announced.
import { type Json, jsonEqual } from '../kernel/json.js'
import { isList, type ListTask } from '../kernel/lists.js'
import { historyOf, type ListRecord } from '../kernel/run.js'
import { answerTo, type Concern } from './concern.js'
import { brokenPinOf, isNeverSkipped, lostPinOf } from './pins.js'
import { guardedMutations, mutationRemainsBelow } from './relatives.js'
import { gapsOf, type Situation } from './situation.js'
import { directSourceOf, listSourcesOf, preparersOf } from './sources.js'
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
  if (lost) return unless(lost, fresh)

  const sources = listSourcesOf(situation, list)
  // Each list that was expanded under the pin holds all the items of those before it.
  const [record] = twins
    .flatMap((twin) => pinnedRecordOf(situation, twin) ?? [])
    .filter(({ items, taskId }) => items !== undefined || taskId === parent.id)
    .sort((left, right) => right.attempt - left.attempt)
  const [pin] = sources.flatMap((source) => (source.giver && brokenPinOf(situation, source)) ?? [])
  if (!record && !pin) return expand(fresh)
  const [guarded] = guardedMutations(situation, list)
  const concernOf = (change: Concern['change']): Concern => ({
    reason: 'list',
    applied: [guarded?.id ?? pin?.mutation ?? parent.id],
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
  const grown = { ...concernOf('grown'), items: added.map(({ shown = null }) => shown) }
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
  return unless(
    grown,
    [...gone, ...fresh.map((each) => keptById.get(each.itemId) ?? each)],
    kept,
  )
}

/** Lists from inputs and files are read again. */
export function isFromTask(situation: Situation, list: ListTask): boolean {
  return !list.work.isFile && listSourcesOf(situation, list).some(({ giver }) => giver !== undefined)
}

/** The list, and the others that read the same part of a task's output. They keep the same items, on one answer. */
function twinsOf(situation: Situation, list: ListTask): ListTask[] {
  const path = directSourceOf(situation, list)
  const isTwin = (other: ListTask) =>
    path && other.id !== list.id && jsonEqual(path, directSourceOf(situation, other))
  return [list, ...situation.graph.plan.tasks.filter(isList).filter(isTwin)]
}

/** A person who asks for the task that gave the list again wants its new result. */
function pinnedRecordOf(situation: Situation, list: ListTask): ListRecord | undefined {
  const record = situation.run.lists.get(list.work.parent)
  if (!record) return undefined
  const [guarded] = guardedMutations(situation, list)
  const isLifted = listSourcesOf(situation, list).some(
    ({ giver }) => giver && standingOf(situation, giver).voidedThrough >= record.attempt,
  )
  return !isLifted && (guarded ?? isNeverSkipped(situation, list)) ? record : undefined
}

/** An attempt whose record is lost may have had other items, and have left their work half done. */
function gapConcern(situation: Situation, list: ListTask, twins: ListTask[]): Concern | undefined {
  const { run } = situation
  const { results } = historyOf(run, list.id)
  const knownThrough = run.lists.get(list.work.parent)?.attempt ?? 0
  const open = gapsOf(situation).filter(
    (gap) => gap > knownThrough && !results.some(({ attempt }) => attempt === gap),
  )
  if (open.length === 0 || wasPinnedIn(situation, twins, Math.max(...open))) return undefined
  const mayDiffer = list.work.isFile ? preparersOf(situation, list).length > 0 : isFromTask(situation, list)
  if (!mayDiffer) return undefined
  const startedOver = Math.max(
    0,
    ...run.answers.flatMap(({ verb, through }) => (verb === 'start-over' ? through : [])),
  )
  const attempt = Math.max(...open)
  const pattern =
    list.work.pattern ?? situation.graph.plan.tasks.filter(({ stamp }) => stamp?.parent === list.work.parent)
  const [guarded] = guardedMutations(situation, list)
  const mayHaveActed = guarded !== undefined || pattern.some(({ id }) => situation.mayOutlastRunner(id))
  if (!mayHaveActed || startedOver >= attempt) return undefined
  return { reason: 'list', applied: [], attempt, about: [], change: 'unknown' }
}

/** Under a pin, an attempt takes no new item unless an answer lets it. */
function wasPinnedIn(situation: Situation, twins: ListTask[], gap: number): boolean {
  const { lists, answers } = situation.run
  const parents = new Set<string | undefined>(twins.map(({ work }) => work.parent))
  const held = twins.filter((twin) => isNeverSkipped(situation, twin))
  const since = Math.max(0, ...held.map(({ work }) => lists.get(work.parent)?.attempt ?? 0))
  const mayHaveGrown = answers.some(
    ({ verb, taskId, through }) => verb === 'proceed' && parents.has(taskId) && through >= since && through < gap,
  )
  return since > 0 && !mayHaveGrown
}
