// The re-run of a red attempt of many files leaves out those that passed.
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type TaskResult } from '../kernel/run.js'
import { type FilePlan, filesOf } from '../kernel/suite.js'
import type { Situation } from './situation.js'

/** The earlier result that stands for this task, if its whole file is left out. */
export function passedResultOf(situation: Situation, { id }: PlanTask): TaskResult | undefined {
  return passedIn(situation).get(id)
}

const passedIn = perObject((situation: Situation) => {
  const { run, graph, newRunner } = situation
  const [earlier, now] = [run.attempts.at(-2), run.attempts.at(-1)]
  const results = new Map<string, TaskResult>()
  // Whoever runs a green job again wants to see it run.
  if (!newRunner || !earlier || earlier.end?.verdict === 'succeeded') return results
  // A file that passed may be what killed the service, or left what the teardown found.
  if (earlier.end?.serviceFailed || hasTeardownFailed(situation, earlier.attempt)) return results
  const askedAgain = new Set(
    run.answers.flatMap(({ verb, taskId, through }) =>
      through >= earlier.attempt && (verb === 'rerun' || verb === 'start-over') ? [taskId] : [],
    ),
  )
  if (askedAgain.has(undefined)) return results
  for (const [name, file] of filesOf(graph.plan)) {
    const digest = now?.fileDigests?.[name]
    if (file.role || digest === undefined || digest !== earlier.fileDigests?.[name]) continue
    if (file.plan.tasks.some(({ id }) => askedAgain.has(id))) continue
    for (const result of passOf(situation, file, earlier.attempt)) results.set(result.taskId, result)
  }
  return results
})

function hasTeardownFailed({ run, graph }: Situation, attempt: number): boolean {
  return [...filesOf(graph.plan).values()]
    .flatMap(({ role, plan }) => (role === 'teardown' ? plan.tasks : []))
    .flatMap(({ id }) => historyOf(run, id).results)
    .some((result) => result.attempt === attempt && result.state === 'failed' && !result.tolerated)
}

/** The result of each of the file's tasks in that attempt, or none unless together they are a pass to count on. */
function passOf({ run }: Situation, { plan, requires }: FilePlan, attempt: number): TaskResult[] {
  const resultOf = (id: string) => historyOf(run, id).results.findLast((each) => each.attempt === attempt)
  if (requires !== undefined && resultOf(requires)?.state !== 'succeeded') return []
  const results: TaskResult[] = []
  for (const { id, work, produces } of plan.tasks) {
    const result = resultOf(id)
    if (result?.state !== 'succeeded' && result?.state !== 'skipped') return []
    const leftMachine = historyOf(run, id).effects.some(({ scope }) => scope !== 'runner')
    // Later steps of the job may want what the file gives, and a public checkpoint keeps none of it.
    const givesMore = produces !== undefined || (work.type === 'file_boundary' && result.withheld)
    if (leftMachine || givesMore) return []
    results.push(result)
  }
  return results
}
