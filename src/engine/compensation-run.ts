import type { Place } from '../kernel/capability.js'
import type { Answer } from '../kernel/decision.js'
import { newId, planDigestOf } from '../kernel/digest.js'
import { mutates } from '../kernel/effect.js'
import type { NewEvent } from '../kernel/events.js'
import { TaskError } from '../kernel/failure.js'
import { foldEvents } from '../kernel/fold.js'
import type { JsonObject } from '../kernel/json.js'
import { isList } from '../kernel/lists.js'
import { forget } from '../kernel/memo.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import {
  compensatedIdOf,
  compensationIdOf,
  type EffectRecord,
  historyOf,
  type Run,
  statusOf,
} from '../kernel/run.js'
import { undoPlanner, type UndoRuling } from '../recovery/compensation.js'
import { TaskGraph } from '../recovery/graph.js'
import { originOf } from '../recovery/restart.js'
import { earlierRunOf, type Situation } from '../recovery/situation.js'
import { standingOf } from '../recovery/standing.js'
import { type Block, doubtfulUndo, type Obstacle } from '../recovery/upstream-rules.js'
import { groupPairs } from '../text/group-by.js'
import { renderArguments } from '../workflow/render.js'
import { withChildren, withLists } from '../workflow/tasks/computed-children.js'
import { localAnswer, presume, presumedAnswers } from './answers.js'
import { compensationOf, withCompensationPolicy } from './compensation-task.js'
import { rootsOf } from './environment-values.js'
import { type Family, familyBlock, familyOf, situationBefore } from './family.js'
import { recalledChildren } from './list-items.js'
import { openContext } from './run-context.js'
import { lostSecretError } from './secret-output.js'
import type { Session } from './session.js'
import { Values } from './values.js'

export interface CompensationPlan {
  /** Last first. */
  steps: { sourceTaskId: string; task: PlanTask; action: string; sourceEffectIds: string[] }[]
  blocked: Block[]
  alreadyCompensatedEffects: string[]
  /** What `startRun` needs. The steps' templates read `sourceValues`. */
  start: { family: Family; sourceValues: Values; answers: Answer[] }
}

export interface CompensationSource {
  run: Run
  plan: Plan
  place: Place
  inputs: JsonObject
  /** Only these tasks. */
  selected?: string[]
  /** Lines such as `proceed migrate`. */
  decisions?: string[]
}

/** What is left to undo of a run that is over, with what it reused from the runs before it. */
export async function planCompensation(
  session: Session,
  source: CompensationSource,
): Promise<CompensationPlan> {
  const { family, situation, values } = await lookBack(session, source)
  const { graph } = situation
  for (const line of source.decisions ?? []) presume(situation, localAnswer(line, situation))
  const selected = (source.selected ?? []).map((name) => graph.idOf(name))
  const result: CompensationPlan = {
    steps: [],
    blocked: selectionFaults(graph, selected),
    alreadyCompensatedEffects: [],
    start: { family, sourceValues: values, answers: presumedAnswers(situation) },
  }
  const open = familyBlock(family)
  if (open) return { ...result, blocked: [open] }
  const planned = new Set<PlanTask>()
  const planUndo = undoPlanner(situation, (task) => planned.has(task))
  for (const task of graph.plan.tasks.toReversed()) {
    const compensation = compensationOf(task)
    if (!task.compensate || !compensation || (selected.length > 0 && !selected.includes(task.id))) continue
    const ruling = planUndo(task)
    const effects = historyOf(situation.run, task.id).effects.filter(mutates)
    const undone = effects.filter(({ attempt }) => attempt <= ruling.standing.voidedThrough)
    result.alreadyCompensatedEffects.push(...idsOf(undone))
    if (ruling.action === 'none') continue
    const obstacle =
      obstacleOf(situation, task, ruling) ?? unrenderable(situation, task, compensation, values)
    if (obstacle) {
      result.blocked.push({ taskId: task.id, ...obstacle })
      continue
    }
    planned.add(task)
    const { name, kind } = task.compensate.call
    const applied = effects.filter((effect) => !undone.includes(effect) && statusOf(effect) === 'applied')
    result.steps.push({
      sourceTaskId: task.id,
      task: compensation,
      action: name ?? kind,
      sourceEffectIds: idsOf(applied),
    })
  }
  return result
}

async function lookBack(session: Session, { run, plan, place, inputs }: CompensationSource) {
  const { runId: sourceRunId } = run.created
  const graph = new TaskGraph(withLists(plan, run.lists))
  const family = await familyOf(session.history, sourceRunId)
  const situation = situationBefore(session, family, graph, { mode: 'compensation', sourceRunId })
  const given = { inputs, github: run.attempts.at(-1)?.github ?? {} }
  const { env, secrets } = session.host
  const values = new Values(graph, run, rootsOf({ plan, env, secrets }, given, run), secrets)
  values.restoreAll(situation.run, situation.earlierRuns.find(({ runId }) => runId === sourceRunId)?.through)
  for (const list of graph.plan.tasks.filter(isList)) {
    const children = await recalledChildren(openContext(session, plan, place).of(list), list, run, values)
    if (!children) continue
    graph.plan.tasks = withChildren(graph.plan.tasks, list, children)
    graph.refresh()
    forget(situation)
  }
  // A task that failed after its effect was applied has no output, so that of its effect stands in.
  for (const task of graph.plan.tasks.filter(({ id, compensate }) => compensate && !values.productOf(id))) {
    const { presence } = standingOf(situation, task)
    const applied = presence.state === 'doubt' ? presence.before : presence
    if (applied.state === 'applied') values.set(task.id, applied)
  }
  return { family, situation, values }
}

function selectionFaults(graph: TaskGraph, selected: string[]): Block[] {
  return selected.flatMap((taskId) => {
    const task = graph.find(taskId)
    if (!task) return { taskId, rule: 'unknown_task', message: `the run has no task ${taskId}` }
    return task.compensate
      ? []
      : { taskId, rule: 'undeclared_compensation', message: `${taskId} declares no compensate` }
  })
}

function obstacleOf(situation: Situation, task: PlanTask, ruling: UndoRuling): Obstacle | undefined {
  const { graph } = situation
  const { presence } = ruling.standing
  const name = graph.nameOf(task.id)
  // This run's file and outputs may not describe what another retry or repair did.
  const holder =
    presence.state === 'absent'
      ? undefined
      : earlierRunOf(situation, presence.effect?.attempt ?? presence.attempt)
  const origin = originOf(situation, task.id)
  const isOwn = historyOf(situation.run, task.id).effects.some(
    (effect) => mutates(effect) && earlierRunOf(situation, effect.attempt) === origin,
  )
  if (holder && holder !== origin && !isOwn)
    return {
      rule: 'effect_in_related_run',
      message: `${name} ran in ${holder.runId}: compensate that run to undo it`,
    }
  if (ruling.action === 'wait') {
    const message = `${ruling.concern.applied.map((id) => graph.nameOf(id)).join()} needed ${name}, and is not compensated`
    return { rule: 'dependent_not_compensated', message, verbs: ['proceed'] }
  }
  if (ruling.action === 'undo' || presence.state !== 'doubt') return undefined
  return presence.cause === 'compensation'
    ? {
        ...doubtfulUndo(presence),
        message: `nobody knows whether the last compensation of ${name} was applied`,
      }
    : {
        rule: 'unreconciled_source_effect',
        message: `nobody knows whether ${name} was applied`,
        doubt: presence.effect,
      }
}

function unrenderable(
  { kinds, graph }: Situation,
  { id, compensate }: PlanTask,
  compensation: PlanTask,
  values: Values,
) {
  const lookup = values.lookupFor(compensation, (taskId) => {
    throw lostSecretError(taskId)
  })
  try {
    if (compensate) renderArguments(compensate.call.input, lookup, kinds.get(compensate.call.kind)?.splices)
    return undefined
  } catch (error) {
    if (!(error instanceof TaskError)) throw error
    return {
      rule: 'compensation_input_unavailable',
      message: `the compensation of ${graph.nameOf(id)} cannot start: ${error.message}`,
    }
  }
}

function idsOf(effects: EffectRecord[]): string[] {
  return effects.map(({ effectId }) => effectId)
}

/** The workflow of a compensation run: sequential, and going on past failures. */
export function compensationWorkflow(plan: Plan, tasks: PlanTask[]): Plan {
  return {
    ...withCompensationPolicy(plan),
    name: `${plan.name}-compensation`,
    // With the source's digest, a resume could take the source's file for this plan.
    planDigest: planDigestOf(plan.planDigest, tasks),
    outputs: undefined,
    runtime: { ...plan.runtime, maxConcurrency: 1 },
    compensation: { ...plan.compensation, onFailure: 'manual' },
    tasks,
  }
}

/** What a compensation run goes on with. `source` is of the run that it undoes. */
export async function resumedCompensation(
  session: Session,
  undoing: Run,
  source: Omit<CompensationSource, 'run'>,
) {
  const run = await session.history.readRun(undoing.created.sourceRunId ?? '')
  const { values: sourceValues } = await lookBack(session, { ...source, run })
  const tasks = undoing.workflow.tasks.flatMap(({ id }) => {
    const undone = sourceValues.graph.find(compensatedIdOf(id))
    return (undone && compensationOf(undone)) ?? []
  })
  return { plan: compensationWorkflow(source.plan, tasks), sourceValues }
}

/** Tells each run that holds an effect that a compensation run has undone it. */
export async function markCompensated({ history, host }: Session, undoing: Run): Promise<void> {
  const { runId, sourceRunId = '' } = undoing.created
  const { events } = await familyOf(history, sourceRunId)
  const values = { reason: `compensated by ${runId}`, evidence: { kind: 'compensation_run', runId } }
  const news: [string, NewEvent][] = []
  for (const { created, effects } of events.map(foldEvents)) {
    if (created.runId === runId) break
    for (const { effectId, taskId } of [...effects.values()].filter(isAppliedMutation)) {
      const { state, effects: undoings } = historyOf(undoing, compensationIdOf(taskId))
      const undo = undoings.findLast(isAppliedMutation)
      if (!undo && state !== 'succeeded') continue
      const facts = {
        reconciliationId: newId('reconciliation'),
        effectId,
        status: 'compensated',
        actor: 'agentctl',
        compensationEffectId: undo?.effectId,
      } as const
      news.push([created.runId, { kind: 'effect.reconciled', task: taskId, facts, values }])
    }
  }
  // All of a run's events are sent together, since each sending writes the whole database.
  for (const [originId, events] of groupPairs(news)) await history.send(originId, events, host.secrets)
}

function isAppliedMutation(effect: EffectRecord): boolean {
  return mutates(effect) && statusOf(effect) === 'applied'
}
