import { digestOf } from '../kernel/digest.js'
import { mutates } from '../kernel/effect.js'
import { AgentctlError } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'
import { type Json, valueAt } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import { hasEnded, historyOf, type TaskResult } from '../kernel/run.js'
import type { Origin } from '../kernel/source.js'
import { holds, pathsOf } from '../workflow/render.js'
import { AwaitingApproval } from './approval.js'
import { runCall } from './call-task.js'
import { startsRegardless } from '../recovery/graph.js'
import { isCompensation, type LiveAttempt } from './live-attempt.js'
import { endUnpredictable } from './preview.js'
import { planTask } from '../recovery/planner.js'
import { outlivesRunner, type Subject } from '../recovery/situation.js'
import { outputIsUsable } from '../recovery/usable.js'
import { computeStructure } from './structure.js'
import { assertOutputSchema, endTask, failTask, skipTask } from './task-end.js'
import { productOf, Unpredictable } from './values.js'

const DEPENDENCY_FAILED = 'dependency did not succeed'

/** Takes a task whose needs have ended to its own end, or to a question. Only a storage fault is thrown. */
export async function runTask(live: LiveAttempt, task: PlanTask): Promise<void> {
  const { current } = historyOf(live.ledger.run, task.id)
  if (current && hasEnded(current.state) && (current.state !== 'succeeded' || isWhole(live, task, current))) {
    live.values.set(task.id, productOf(current))
    return
  }

  await guarded(live, task, async (blame) => {
    if (!startsRegardless(task) && !task.needs.every((id) => didSucceed(live, id))) {
      skipTask(live, task, DEPENDENCY_FAILED)
      return
    }
    blame({ file: task.origin.file, path: [...task.origin.path, 'when'] })
    const skip = routeSkip(live, task) ?? conditionSkip(live, task)
    if (skip) {
      skipTask(live, task, skip.reason, skip)
      return
    }
    await work(live, task, blame)
  })
}

/** Executes the observations that were reused for a mutation which has since turned out not to be applied. */
export async function recheckObservations(live: LiveAttempt, candidates: PlanTask[]): Promise<boolean> {
  for (const task of candidates) {
    const subject = live.provisional.has(task.id) ? live.subjects.get(task.id) : undefined
    if (!subject || planTask(live.situation, task, subject).action !== 'execute') continue
    live.provisional.delete(task.id)
    await guarded(live, task, (blame) => work(live, task, blame))
  }
  return candidates.every(
    ({ id }) => historyOf(live.ledger.run, id).state !== 'failed' || didSucceed(live, id),
  )
}

type Blame = (origin: Origin) => void

async function guarded(
  live: LiveAttempt,
  task: PlanTask,
  body: (blame: Blame) => Promise<void>,
): Promise<void> {
  let origin = task.origin
  try {
    await body((part) => (origin = part))
  } catch (error) {
    if (error instanceof AgentctlError && error.category === 'storage') throw error
    if (error instanceof AwaitingApproval) {
      endTask(live, task, { state: 'waiting_for_approval' })
      return
    }
    if (error instanceof Unpredictable) {
      endUnpredictable(live, task)
      return
    }
    const { signal } = live.controller
    await failTask(
      live,
      task,
      TaskError.from(signal.aborted && !(error instanceof TaskError) ? signal.reason : error),
      origin,
    )
  }
}

async function work(live: LiveAttempt, task: PlanTask, blame: Blame): Promise<void> {
  const { work } = task
  blame(work.type === 'call' ? work.call.origin : task.origin)
  if (work.type === 'call')
    return runCall(live, task, work.call, (subject) => obstacleTo(live, task, subject))

  const children = 'children' in work ? work.children : []
  // The outputs of a sub-workflow that did not run through would only fail a second time.
  const isBroken = (id: string) => !didSucceed(live, id) && live.values.productOf(id)?.output === undefined
  if (work.type === 'subworkflow_aggregate' && (hasFailureAbove(live, task) || task.needs.every(isBroken))) {
    skipTask(live, task, DEPENDENCY_FAILED)
    return
  }
  const products = children.map((id) => live.values.productOf(id))
  let withheld = work.type !== 'subworkflow_aggregate' && products.some((product) => product?.withheld)
  const output = computeStructure(
    work,
    live.values,
    live.values.lookupFor(task, () => (withheld = true)),
  )
  if (!live.preview) await assertOutputSchema(task, output)
  endTask(
    live,
    task,
    { nature: 'pure' },
    { output, withheld, unpredictable: products.some((product) => product?.unpredictable) },
  )
}

async function obstacleTo(live: LiveAttempt, task: PlanTask, subject: Subject): Promise<string | undefined> {
  const { nature, effect } = subject
  const changesNothing = nature !== 'agent' && !(effect && mutates(effect))
  if (changesNothing || task.always || isCompensation(live, task.id)) return undefined
  if (live.provisional.size > 0) {
    const observations = live.graph.ancestorsOf(task).filter(({ id }) => live.provisional.has(id))
    if (!(await recheckObservations(live, observations))) return DEPENDENCY_FAILED
  }
  if (live.stopped) return 'not started after an earlier failure'
  // An aggregate succeeds whatever became of its children, which must not let a deploy through.
  return outlivesRunner(subject) && hasFailureAbove(live, task) ? DEPENDENCY_FAILED : undefined
}

function hasFailureAbove(live: LiveAttempt, task: PlanTask): boolean {
  if (!live.hasFailed) return false
  const reached = new Set(live.graph.needsOf(task))
  for (const next of reached) {
    if (historyOf(live.ledger.run, next.id).state === 'failed' && !didSucceed(live, next.id)) return true
    if (!next.always) for (const need of live.graph.needsOf(next)) reached.add(need)
  }
  return false
}

/** A tolerated failure lets its dependents go on: skipping them would leave a green run unchecked. */
function didSucceed({ ledger }: LiveAttempt, taskId: string): boolean {
  const result = ledger.run.tasks.get(taskId)?.current
  return result?.state === 'succeeded' || result?.tolerated === true
}

function isWhole(live: LiveAttempt, task: PlanTask, result: TaskResult): boolean {
  // Its effects are on record in another run, so this one could not tell whether repeating it is safe.
  if (result.reusedFrom?.runId !== undefined) return true
  return outputIsUsable(live.situation, task, result) && !(result.withheld && result.memory)
}

type Skip = { reason: string } & Record<string, Json>

function routeSkip({ values }: LiveAttempt, task: PlanTask): Skip | undefined {
  for (const router of task.routeGuards ?? []) {
    const { output, unpredictable } = values.productOf(router) ?? {}
    if (unpredictable) throw new Unpredictable()
    const field = (name: string) => valueAt(output, [name]) ?? null
    const destinations = field('destinations')
    if (Array.isArray(destinations) && destinations.includes(task.id)) continue
    return {
      reason: 'route not selected',
      route: { router, selected: field('selected'), matched: field('matched') },
    }
  }
  return undefined
}

function conditionSkip({ values, ledger }: LiveAttempt, task: PlanTask): Skip | undefined {
  const lookup = values.lookupFor(task)
  if (!task.when || holds(task.when.expression, lookup)) return undefined
  const contextDigest = digestOf(
    ledger.digestible(pathsOf(task.when.expression).map((path) => lookup(path) ?? null)),
  )
  return {
    reason: 'when condition was false',
    condition: { expression: task.when.source, contextDigest, result: false },
  }
}
