import { newId } from '../kernel/digest.js'
import { mutates } from '../kernel/effect.js'
import { TaskError } from '../kernel/failure.js'
import type { JsonObject } from '../kernel/json.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import { compensationIdOf, type EffectRecord, historyOf, type Run } from '../kernel/run.js'
import { render } from '../workflow/render.js'
import { compensationOf, withCompensationPolicy } from './compensation-task.js'
import { TaskGraph } from './graph.js'
import { localSituation } from './recovery/situation.js'
import { standingOf } from './recovery/standing.js'
import type { Session } from './session.js'
import { Values } from './values.js'

export interface CompensationBlock {
  taskId: string
  effectId: string | null
  rule: string
  message: string
}

export interface CompensationPlan {
  /** Last first. Their inputs are already rendered from the source run. */
  steps: { sourceTaskId: string; task: PlanTask; sourceEffectIds: string[] }[]
  blocked: CompensationBlock[]
  alreadyCompensatedEffects: string[]
}

export interface CompensationSource {
  run: Run
  plan: Plan
  inputs: JsonObject
  /** Only these tasks. */
  selected?: string[]
}

/** What is left to undo of a run that is over. */
export async function planCompensation(
  session: Session,
  source: CompensationSource,
): Promise<CompensationPlan> {
  const { run, plan, inputs, selected = [] } = source
  const graph = new TaskGraph(plan)
  const values = new Values(graph, run, { inputs, github: run.attempts.at(-1)?.github ?? {} })
  values.restoreAll()
  const earlier = await compensationRunsOf(session, run)
  const result: CompensationPlan = { steps: [], blocked: [], alreadyCompensatedEffects: [] }
  const block = (taskId: string, rule: string, message: string, effect?: EffectRecord) =>
    result.blocked.push({ taskId, effectId: effect?.effectId ?? null, rule, message })

  for (const id of selected) {
    const task = graph.find(id)
    if (!task) block(id, 'unknown_task', `the run has no task ${id}`)
    else if (!task.compensate) block(id, 'undeclared_compensation', `${id} declares no compensate`)
  }
  const open = earlier.find(({ state }) => state === 'running' || state === 'paused' || state === 'blocked')
  if (open) {
    block(
      '$workflow',
      'compensation_in_progress',
      `${open.created.runId} is ${open.state}: resume or cancel it first`,
    )
    return result
  }

  for (const task of plan.tasks.toReversed()) {
    const compensation = compensationOf(task)
    if (compensation?.work.type !== 'call' || (selected.length > 0 && !selected.includes(task.id))) continue
    const { presence } = standingOf(localSituation(graph, run), task)
    const effects = historyOf(run, task.id).effects.filter(mutates)
    const undoing = earlier.flatMap((other) => historyOf(other, compensation.id).effects.filter(mutates))
    const unsettled = undoing.find((effect) => statusOf(effect) === 'uncertain')
    const isUndone = undoing.some((effect) => statusOf(effect) === 'applied')
    const done = effects.filter((effect) => isUndone || statusOf(effect) === 'compensated')
    result.alreadyCompensatedEffects.push(...done.map(({ effectId }) => effectId))

    if (isUndone || presence.state === 'absent') continue
    if (presence.state === 'doubt') {
      block(
        task.id,
        'unreconciled_source_effect',
        `nobody knows whether ${task.id} was applied`,
        presence.effect,
      )
    } else if (unsettled) {
      block(
        task.id,
        'unreconciled_compensation_effect',
        `nobody knows whether its last compensation was applied`,
        unsettled,
      )
    } else {
      if (!values.productOf(task.id)) values.set(task.id, presence)
      try {
        const { call } = compensation.work
        const input = {
          literal: render(call.input, values.lookupFor({ ...compensation, vars: task.vars }, refuseMasked)),
        }
        const sourceEffectIds = effects
          .filter((effect) => statusOf(effect) === 'applied')
          .map(({ effectId }) => effectId)
        const ready: PlanTask = {
          ...compensation,
          vars: {},
          work: { type: 'call', call: { ...call, input } },
        }
        result.steps.push({ sourceTaskId: task.id, task: ready, sourceEffectIds })
      } catch (error) {
        if (!(error instanceof TaskError)) throw error
        block(task.id, 'compensation_input_unavailable', error.message)
      }
    }
  }
  return result
}

function refuseMasked(taskId: string): never {
  throw new TaskError('error', `it reads a part of ${taskId}'s output that was a secret, and was not kept`)
}

function statusOf({ reconciliations, end }: EffectRecord) {
  return reconciliations.at(-1)?.status ?? end?.outcome ?? 'uncertain'
}

async function compensationRunsOf({ history }: Session, source: Run): Promise<Run[]> {
  const derived = await history.runsDerivedFrom(source.created.runId)
  const runs = await Promise.all(derived.map((runId) => history.readRun(runId)))
  return runs.filter(({ created }) => created.mode === 'compensation')
}

/** The workflow of a compensation run: sequential, and going on past failures. */
export function compensationWorkflow(plan: Plan, { steps }: CompensationPlan): Plan {
  return {
    ...withCompensationPolicy(plan),
    name: `${plan.name}-compensation`,
    outputs: undefined,
    runtime: { ...plan.runtime, maxConcurrency: 1 },
    compensation: { ...plan.compensation, onFailure: 'manual' },
    tasks: steps.map(({ task }) => task),
  }
}

/** Tells the source which of its effects a compensation run has undone. */
export async function markCompensated({ history, host }: Session, undoing: Run): Promise<void> {
  const source = await history.readRun(undoing.created.sourceRunId ?? '')
  for (const effect of source.effects.values()) {
    const { state, effects } = historyOf(undoing, compensationIdOf(effect.taskId))
    const undo = effects.findLast((other) => mutates(other) && statusOf(other) === 'applied')
    if (!mutates(effect) || statusOf(effect) !== 'applied' || (!undo && state !== 'succeeded')) continue
    const facts = {
      reconciliationId: newId('reconciliation'),
      effectId: effect.effectId,
      status: 'compensated',
      actor: 'agentctl',
      compensationEffectId: undo?.effectId,
    } as const
    const { runId } = undoing.created
    const values = { reason: `compensated by ${runId}`, evidence: { kind: 'compensation_run', runId } }
    await history.send(
      source.created.runId,
      { kind: 'effect.reconciled', task: effect.taskId, facts, values },
      host.secrets,
    )
  }
}
