// From when on a task looks for what earlier tasks have caused, such as messages.
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type Run } from '../kernel/run.js'
import { reachable } from '../recovery/graph.js'
import { namedNeedsOf } from '../recovery/steps.js'
import type { LiveAttempt } from './live-attempt.js'

export function windowStartMs(live: LiveAttempt, task: PlanTask): number {
  const { run } = live.ledger
  const runStart = live.facts.newRunner ? run.attempts.at(-1)?.time : undefined
  return Date.parse(openingStart(live, task) ?? runStart ?? run.created.time)
}

export function windowPredatesAttempt(live: LiveAttempt, task: PlanTask): boolean {
  const start = openingStart(live, task)
  return start !== undefined && start < (live.ledger.run.attempts.at(-1)?.time ?? '')
}

/** When the task started that opens the window, if one does. */
function openingStart(live: LiveAttempt, task: PlanTask): string | undefined {
  const ofStep = task.follows ? startsBeforeStep(live, task) : []
  const starts = ofStep.length > 0 ? ofStep : mutationStarts(live.ledger.run, live.graph.ancestorsOf(task))
  return starts.sort()[0]
}

/** Of the steps that its `needs` names, or else of the latest earlier step that changed something. */
function startsBeforeStep({ graph, ledger: { run } }: LiveAttempt, task: PlanTask): string[] {
  const isSibling = ({ step, file }: PlanTask) => step === true && file === task.file
  // A list or a sub-workflow is one step, and its first tasks are those that follow others.
  const tasksOf = (step: PlanTask) => [
    step,
    ...reachable(step, (next) => (next.follows ? [] : graph.needsOf(next))),
  ]
  const named = namedNeedsOf(graph, task).filter(isSibling)
  if (named.length > 0) return named.flatMap(tasksOf).flatMap((each) => startOf(run, each) ?? [])

  const isWholeStep = (each: PlanTask) => isSibling(each) && !each.expansion
  for (const step of graph.ancestorsOf(task).filter(isWholeStep).reverse()) {
    const starts = mutationStarts(run, tasksOf(step))
    if (starts.length > 0) return starts
  }
  return []
}

function mutationStarts(run: Run, tasks: PlanTask[]): string[] {
  return tasks.flatMap((task) => {
    const { current, effects } = historyOf(run, task.id)
    if (!current || current.nature === 'pure' || current.nature === 'observation') return []
    const mutated =
      current.disposition === 'reused' ||
      effects.some(({ effectClass, attempt }) => effectClass !== 'observe' && attempt === current.attempt)
    return (mutated ? startOf(run, task) : undefined) ?? []
  })
}

function startOf(run: Run, { id }: PlanTask): string | undefined {
  const { current } = historyOf(run, id)
  // A mutation that was settled without a record of its start happened after the run was created.
  return current?.disposition === 'reused'
    ? (current.reusedFrom?.startedAt ?? run.created.time)
    : current?.startedAt
}
