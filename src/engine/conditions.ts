import { digestOf } from '../kernel/digest.js'
import { TaskError } from '../kernel/failure.js'
import { type Json, valueAt } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import { planCondition, skipReasons } from '../recovery/conditions.js'
import { standingOf } from '../recovery/standing.js'
import { holds, pathsOf } from '../workflow/render.js'
import type { LiveAttempt } from './live-attempt.js'
import { unforeseeable } from './look-ahead.js'
import { askAbout, questionOf } from './questions.js'
import { computeStructure } from './structure.js'
import { blockTask, skipTask } from './task-end.js'
import { Unpredictable } from './values.js'

type Skip = { reason: string } & Record<string, Json>

/** Whether a task's routers and its `when` let it start. If they do not, the task is ended here. */
export function passesConditions(live: LiveAttempt, task: PlanTask): boolean {
  if (!task.when && !task.routeGuards) return true
  let skip: Skip | undefined
  const ruling = planCondition(live.situation, task, (each) =>
    each === task ? !(skip = skipOf(live, task)) : wouldStart(live, each),
  )
  if (ruling.action === 'skip') skipTask(live, task, skip?.reason ?? skipReasons.condition, skip)
  if (ruling.action === 'ask') {
    askAbout(live, task, ruling.concern, ['proceed', 'skip'])
    blockTask(live, task, ruling.concern.reason)
  }
  if (ruling.action === 'settle') {
    for (const doubted of ruling.doubted.flatMap((id) => live.graph.find(id) ?? [])) {
      const { presence } = standingOf(live.situation, doubted)
      // No probe has run, and none could tell how the condition came out.
      const unprobed = { ...doubted, reconcile: undefined }
      const question = questionOf(live, unprobed, { action: 'ask', reason: 'doubt' }, presence)
      const hint = `A condition would now skip it. With state-url, no attempt's record is ever lost.`
      live.questions.set(doubted.id, { ...question, values: question.values && { ...question.values, hint } })
    }
    blockTask(live, task, 'doubt')
  }
  return ruling.action === 'start'
}

function skipOf(live: LiveAttempt, task: PlanTask): Skip | undefined {
  return routeSkip(live, task) ?? conditionSkip(live, task)
}

/** For a task that has not been reached, whose condition may read what no task has given yet. */
function wouldStart(live: LiveAttempt, task: PlanTask): boolean | undefined {
  if (task.routeGuards?.some((router) => !live.values.productOf(router))) return undefined
  try {
    return !skipOf(live, task)
  } catch (error) {
    unforeseeable(error)
    return undefined
  }
}

/** Whether they would let it start on what tasks gave in this attempt, had nothing been pinned. */
export function holdsAfresh({ values, graph, plan }: LiveAttempt, task: PlanTask): boolean {
  const isRouted = (id: string) => {
    const router = graph.find(id)
    if (router?.work.type !== 'router') return true
    return isAmong(task, computeStructure(router.work, values, values.freshLookupFor(router), plan))
  }
  try {
    const isChosen = task.routeGuards?.every(isRouted) ?? true
    return isChosen && (!task.when || holds(task.when.expression, values.freshLookupFor(task)))
  } catch (error) {
    if (error instanceof TaskError) return false
    throw error
  }
}

function isAmong({ id }: PlanTask, routed: Json | undefined): boolean {
  const destinations = valueAt(routed, ['destinations'])
  return Array.isArray(destinations) && destinations.includes(id)
}

function routeSkip({ values }: LiveAttempt, task: PlanTask): Skip | undefined {
  for (const router of task.routeGuards ?? []) {
    const { output, unpredictable } = values.productOf(router) ?? {}
    if (unpredictable) throw new Unpredictable()
    if (isAmong(task, output)) continue
    const field = (name: string) => valueAt(output, [name]) ?? null
    return {
      reason: skipReasons.route,
      route: { router, selected: field('selected'), matched: field('matched') },
    }
  }
  return undefined
}

function conditionSkip({ values, ledger }: LiveAttempt, task: PlanTask): Skip | undefined {
  const lookup = values.lookupFor(task)
  if (!task.when || holds(task.when.expression, lookup)) return undefined
  const contextDigest = digestOf(
    ledger.secrets.redact(pathsOf(task.when.expression).map((path) => lookup(path) ?? null)),
  )
  return {
    reason: skipReasons.condition,
    condition: { expression: task.when.source, contextDigest, result: false },
  }
}
