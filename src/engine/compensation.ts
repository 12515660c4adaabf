import type { Registry } from '../kernel/capability.js'
import { digestOf, newId } from '../kernel/digest.js'
import { mutates, safeToRepeat } from '../kernel/effect.js'
import type { NewEvent } from '../kernel/events.js'
import { TaskError } from '../kernel/failure.js'
import type { JsonObject } from '../kernel/json.js'
import type { Call, Plan, PlanTask } from '../kernel/plan.js'
import {
  compensatedIdOf,
  compensationIdOf,
  type EffectRecord,
  historyOf,
  type Run,
  statusOf,
} from '../kernel/run.js'
import { renderArguments } from '../workflow/render.js'
import { compensationOf, withCompensationPolicy } from './compensation-task.js'
import { type Family, familyOf, openRelativeBlock, originOf, undoOf } from './derived/family.js'
import type { Block } from './derived/rerun-review.js'
import { groupBy, TaskGraph } from '../recovery/graph.js'
import { localSituation } from '../recovery/situation.js'
import { standingOf } from '../recovery/standing.js'
import type { Session } from './session.js'
import { Values } from './values.js'

export interface CompensationPlan {
  /** Last first. */
  steps: { sourceTaskId: string; task: PlanTask; action: string; sourceEffectIds: string[] }[]
  blocked: Block[]
  alreadyCompensatedEffects: string[]
  /** What the steps' templates read. */
  sourceValues: Values
}

export interface CompensationSource {
  run: Run
  plan: Plan
  inputs: JsonObject
  /** Only these tasks. */
  selected?: string[]
}

/** What is left to undo of a run that is over, with what it reused from the runs before it. */
export async function planCompensation(
  session: Session,
  source: CompensationSource,
): Promise<CompensationPlan> {
  const { run, plan, selected = [] } = source
  const family = await familyOf(session.history, run.created.runId)
  const values = valuesOf(source, family)
  const { graph } = values
  const result: CompensationPlan = {
    steps: [],
    blocked: selectionFaults(graph, selected),
    alreadyCompensatedEffects: [],
    sourceValues: values,
  }
  const open = openRelativeBlock(family)
  if (open) return { ...result, blocked: [open] }
  for (const task of plan.tasks.toReversed()) {
    if (selected.length === 0 || selected.includes(task.id))
      planStep(task, { run, graph, values, family, kinds: session.host.kinds }, result)
  }
  return result
}

/** A task that failed after its effect was applied has no output, so that of its effect stands in. */
function valuesOf({ run, plan, inputs }: CompensationSource, family: Family): Values {
  const graph = new TaskGraph(plan)
  const values = new Values(graph, run, { inputs, github: run.attempts.at(-1)?.github ?? {} })
  values.restoreAll()
  for (const task of plan.tasks) {
    const origin = task.compensate && !values.productOf(task.id) ? originOf(family, run, task.id) : undefined
    const presence = origin && standingOf(localSituation(graph, origin), task).presence
    if (presence?.state === 'applied') values.set(task.id, presence)
  }
  return values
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

interface Evidence {
  run: Run
  graph: TaskGraph
  values: Values
  family: Family
  kinds: Registry
}

function planStep(task: PlanTask, evidence: Evidence, result: CompensationPlan): void {
  const { run, graph, values, family, kinds } = evidence
  const compensation = compensationOf(task)
  if (!compensation || !task.compensate) return
  const block = (rule: string, message: string, doubt?: Block['doubt']) =>
    void result.blocked.push({ taskId: task.id, rule, message, doubt })
  const origin = originOf(family, run, task.id)
  if (!origin)
    return block('unconfirmed_source_effect', `the run that applied ${task.id} is no longer stored`)

  const { presence } = standingOf(localSituation(graph, origin), task)
  const effects = historyOf(origin, task.id).effects.filter(mutates)
  const { isUndone, doubts } = undoOf(family, origin, task.id)
  const done = effects.filter((effect) => isUndone || statusOf(effect) === 'compensated')
  result.alreadyCompensatedEffects.push(...idsOf(done))
  if (isUndone) return
  if (presence.state === 'absent') {
    const holder = done.length > 0 ? undefined : relativeHolding(task, evidence)?.created.runId
    if (holder) block('effect_in_related_run', `${task.id} ran in ${holder}: compensate that run to undo it`)
    return
  }
  if (presence.state === 'doubt') {
    const doubt = presence.effect && { run: origin, effect: presence.effect }
    return block('unreconciled_source_effect', `nobody knows whether ${task.id} was applied`, doubt)
  }
  const unsettled = doubts.find(({ effect }) => !safeToRepeat(effect))
  if (unsettled) {
    const message = `nobody knows whether the last compensation of ${task.id} was applied`
    return block('unreconciled_compensation_effect', message, unsettled)
  }
  const { call } = task.compensate
  try {
    assertRenders(call, compensation, values, kinds)
    result.steps.push({
      sourceTaskId: task.id,
      task: compensation,
      action: call.name ?? call.kind,
      sourceEffectIds: idsOf(effects.filter((effect) => statusOf(effect) === 'applied')),
    })
  } catch (error) {
    if (!(error instanceof TaskError)) throw error
    block('compensation_input_unavailable', `the compensation of ${task.id} cannot start: ${error.message}`)
  }
}

/** A retry that stopped before it came to a task has not made that task's earlier effect go away. */
function relativeHolding(task: PlanTask, { family, graph }: Evidence): Run | undefined {
  return [...family.values()].findLast(
    (other) =>
      standingOf(localSituation(graph, other), task).presence.state !== 'absent' &&
      !undoOf(family, other, task.id).isUndone,
  )
}

function assertRenders(call: Call, compensation: PlanTask, values: Values, kinds: Registry): void {
  const lookup = values.lookupFor(compensation, (taskId) => {
    throw new TaskError('error', `it reads a part of ${taskId}'s output that was a secret, and was not kept`)
  })
  renderArguments(call.input, lookup, kinds.get(call.kind)?.splices)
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
    planDigest: digestOf([plan.planDigest, tasks.map(({ id }) => id)]),
    outputs: undefined,
    runtime: { ...plan.runtime, maxConcurrency: 1 },
    compensation: { ...plan.compensation, onFailure: 'manual' },
    tasks,
  }
}

/** What a compensation run goes on with. `plan` and `inputs` are those of the run that it undoes. */
export async function resumedCompensation(
  { history }: Session,
  undoing: Run,
  plan: Plan,
  inputs: JsonObject,
) {
  const run = await history.readRun(undoing.created.sourceRunId ?? '')
  const sourceValues = valuesOf({ run, plan, inputs }, await familyOf(history, run.created.runId))
  const tasks = undoing.workflow.tasks.flatMap(({ id }) => {
    const undone = sourceValues.graph.find(compensatedIdOf(id))
    return (undone && compensationOf(undone)) ?? []
  })
  return { plan: compensationWorkflow(plan, tasks), sourceValues }
}

/** Tells each run that holds an effect that a compensation run has undone it. */
export async function markCompensated({ history, host }: Session, undoing: Run): Promise<void> {
  const source = await history.readRun(undoing.created.sourceRunId ?? '')
  const family = await familyOf(history, source.created.runId)
  const { runId } = undoing.created
  const values = { reason: `compensated by ${runId}`, evidence: { kind: 'compensation_run', runId } }
  const news: [string, NewEvent][] = []
  for (const taskId of source.tasks.keys()) {
    const { state, effects } = historyOf(undoing, compensationIdOf(taskId))
    const undo = effects.findLast(isAppliedMutation)
    const origin = originOf(family, source, taskId)
    if (!origin || (!undo && state !== 'succeeded')) continue
    for (const { effectId } of historyOf(origin, taskId).effects.filter(isAppliedMutation)) {
      const facts = {
        reconciliationId: newId('reconciliation'),
        effectId,
        status: 'compensated',
        actor: 'agentctl',
        compensationEffectId: undo?.effectId,
      } as const
      news.push([origin.created.runId, { kind: 'effect.reconciled', task: taskId, facts, values }])
    }
  }
  // Each sending writes the whole database.
  for (const [originId, events] of groupBy(news)) await history.send(originId, events, host.secrets)
}

function isAppliedMutation(effect: EffectRecord): boolean {
  return mutates(effect) && statusOf(effect) === 'applied'
}
