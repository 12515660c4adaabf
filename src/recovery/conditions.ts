import { isList, listIdOf } from '../kernel/lists.js'
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type TaskResult } from '../kernel/run.js'
import { groupPairs } from '../text/group-by.js'
import { answerTo, type Concern } from './concern.js'
import { hasLostSibling } from './former-ids.js'
import { gapsWithOtherItems } from './list-gaps.js'
import { brokenPinOf, hasPins, isNeverSkipped, lostPinOf, type Pin } from './pins.js'
import type { Standing } from './presence.js'
import { earlierMutations, guardedMutations } from './relatives.js'
import { gapsOf, type Situation } from './situation.js'
import { conditionSourcesOf, inputSourcesOf, preparersOf, reactsToStates, type Source } from './sources.js'
import { standingOf } from './standing.js'
import { isRequiredBy } from './steps.js'

export const skipReasons = { condition: 'when condition was false', route: 'route not selected' }

export type ConditionRuling =
  | { action: 'start' | 'skip' }
  | { action: 'ask'; concern: Concern }
  /** These mutations may have started in a gap, so that skipping the task would leave them half done. */
  | { action: 'settle'; doubted: string[] }

/** `undefined`: it cannot be told yet, for a task that has not been reached. */
type Evaluate = (task: PlanTask) => boolean | undefined

/** Whether a task with a condition or a router starts. `evaluate` tries them on the values that it is given. */
export function planCondition(situation: Situation, task: PlanTask, evaluate: Evaluate): ConditionRuling {
  // What let that child through is pinned by no task of this plan, so its siblings come to a question.
  const isLeftBehind = hasLostSibling(situation, task) && conditionSourcesOf(situation, task).length > 0
  if (isLeftBehind || isNeverSkipped(situation, task)) return { action: 'start' }
  const ruleBy = (concern: Concern): ConditionRuling => {
    const answer = answerTo(situation, task, concern)
    return answer ? { action: answer === 'skip' ? 'skip' : 'start' } : { action: 'ask', concern }
  }
  const lost = hasPins(situation) ? lostValue(situation, conditionSourcesOf(situation, task)) : undefined
  if (lost) {
    // A changed input may be meant, so it is not overruled in silence.
    const staysSkipped =
      wasRuledOut(situation, task, lost.pin) && (!evaluate(task) || lost.source.giver !== undefined)
    if (staysSkipped) return { action: 'skip' }
    return ruleBy(lost.concern)
  }
  const holds = evaluate(task)
  const doubted = holds ? doubtedOnOtherBranches(situation, task, evaluate) : doubtedInGaps(situation, task)
  if (doubted.length > 0) return { action: 'settle', doubted }
  const sibling = holds ? undefined : lostSiblingConcern(situation, task)
  if (sibling) return ruleBy(sibling)
  return { action: holds ? 'start' : 'skip' }
}

/** A lost attempt may have let through items that the list now lacks. To skip the others would leave it half done. */
function lostSiblingConcern(situation: Situation, task: PlanTask): Concern | undefined {
  const list = task.stamp && situation.graph.find(listIdOf(task.stamp.parent))
  const gaps = list && isList(list) ? gapsWithOtherItems(situation, list) : []
  if (gaps.length === 0 || !situation.mayOutlastRunner(task.id)) return undefined
  const about = conditionSourcesOf(situation, task).map(({ name }) => name)
  if (about.length === 0) return undefined
  // Where nothing can be saved, each attempt is a new gap, and must not void the answer.
  return {
    reason: 'steering',
    applied: [],
    attempt: Math.max(...gaps),
    about,
    answeredSince: Math.min(...gaps),
  }
}

/** In a gap the same value may have chosen another branch, and then both would be taken. */
function doubtedOnOtherBranches(situation: Situation, task: PlanTask, evaluate: Evaluate): string[] {
  if (gapsOf(situation).length === 0) return []
  const branches = branchesIn(situation)
  // A router that has not been reached yet may choose against any of its tasks.
  const mayBeSkipped = (other: PlanTask) => !(evaluate(other) ?? other.routeGuards === undefined)
  return conditionSourcesOf(situation, task).flatMap(({ name }) => {
    const branch = branches.get(name)
    if (!branch) return []
    branch.doubted ??= branch.tasks
      .filter((other) => !isNeverSkipped(situation, other) && mayBeSkipped(other))
      .flatMap((other) => doubtedInGaps(situation, other))
    return branch.doubted
  })
}

/** By the name of a value: the tasks whose conditions read it. */
const branchesIn = perObject((situation: Situation) => {
  const readers = groupPairs(
    situation.graph.plan.tasks.flatMap((task) =>
      conditionSourcesOf(situation, task).map(({ name }) => [name, task] as const),
    ),
  )
  return new Map<string, { tasks: PlanTask[]; doubted?: string[] }>(
    [...readers].map(([name, tasks]) => [name, { tasks }]),
  )
})

/** Whether its own condition or route skipped the task, and not a failure above it. */
export function isRuledOut(result: TaskResult | undefined): boolean {
  return result?.state === 'skipped' && Object.values(skipReasons).includes(result.reason ?? '')
}

function wasRuledOut({ run }: Situation, { id }: PlanTask, pin: Pin): boolean {
  return isRuledOut(historyOf(run, id).results.findLast(({ attempt }) => attempt === pin.attempt))
}

/** The mutations at or below a task that could have started in a gap, in which its condition may have held. */
function doubtedInGaps(situation: Situation, task: PlanTask): string[] {
  if (gapsOf(situation).length === 0 || !couldHaveHeld(situation, task)) return []
  const { run } = situation
  const { results } = historyOf(run, task.id)
  const open = gapsOf(situation).filter(
    (gap) => !results.some(({ attempt, state }) => attempt === gap && state === 'skipped'),
  )
  const own = { id: task.id, presence: standingOf(situation, task).presence }
  // The steps that merely follow a skipped one go on, and are settled when they are reached.
  const below = [...guardedMutations(situation, task)].filter(
    ({ id }) => !task.step || isRequiredBy(situation.graph, task, id),
  )
  return [own, ...below]
    .filter(({ presence }) => presence.state === 'doubt' && presence.gaps.some((gap) => open.includes(gap)))
    .map(({ id }) => id)
}

/** What a condition reads of the event, or of the file itself, is the same in every attempt. */
function couldHaveHeld(situation: Situation, task: PlanTask): boolean {
  return reactsToStates(task) || conditionSourcesOf(situation, task).length > 0
}

/** A mutation is about to execute although its own condition is false on what its tasks give now. */
export function conditionConcern(
  situation: Situation,
  task: PlanTask,
  { forcedFrom }: Standing,
  holdsAfresh: () => boolean,
): Concern | undefined {
  if (forcedFrom !== undefined || (!task.when && !task.routeGuards)) return undefined
  const broken = conditionSourcesOf(situation, task).flatMap((source) => {
    const pin = brokenPinOf(situation, source)
    return pin ? { source, pin } : []
  })
  const unexcused = broken.filter(({ source }) => !source.giver?.precondition)
  // What a computing task would make of the fresh value is not known, since it was given the pinned one.
  const isFalse = !holdsAfresh() || unexcused.some(({ source }) => source.isIndirect)
  if (!isFalse || (broken.length > 0 && unexcused.length === 0)) return undefined
  const [first] = earlierMutations(situation)
  const { mutation = first?.task.id ?? task.id, attempt = first?.attempt ?? 0 } = unexcused[0]?.pin ?? {}
  const about = unexcused.map(({ source }) => source.giver?.id ?? source.name)
  return { reason: 'condition', applied: [mutation], attempt, about: [...new Set(about)] }
}

/** A mutation is about to be built on a steering value that has changed, and whose old value was not kept. */
export function steeringConcern(situation: Situation, task: PlanTask): Concern | undefined {
  if (!hasPins(situation)) return undefined
  const sources = [task, ...preparersOf(situation, task)].flatMap((reader) =>
    inputSourcesOf(situation, reader),
  )
  return lostValue(situation, sources)?.concern
}

function lostValue(situation: Situation, sources: Source[]) {
  for (const source of sources) {
    const pin = lostPinOf(situation, source)
    if (!pin) continue
    const concern: Concern = {
      reason: 'steering',
      applied: [pin.mutation],
      attempt: pin.attempt,
      about: [source.name],
    }
    return { source, pin, concern }
  }
  return undefined
}
