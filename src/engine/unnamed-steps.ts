// A step without an id is known by its place. An edit could put another mutation there, which a re-run would reuse.
import { TaskError } from '../kernel/failure.js'
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { outlivesRunner, type Subject } from '../recovery/situation.js'
import { optionalSteps } from '../recovery/steps.js'
import { NEEDS_ID, NEEDS_ID_HINT } from '../workflow/tasks/steps.js'
import type { LiveAttempt } from './live-attempt.js'
import { foreseePlan } from './look-ahead.js'

export function assertNamed(task: PlanTask, subject: Subject | undefined): void {
  if (!task.unnamed || !subject || !outlivesRunner(subject)) return
  throw new TaskError('error', NEEDS_ID, { hint: NEEDS_ID_HINT, outcome: 'not_applied' })
}

/** Fails a step that lacks an id, and is true of the others of its file, so that such a file sends nothing. */
export async function isHeldForUnnamed(live: LiveAttempt, task: PlanTask): Promise<boolean> {
  const { mutations, files } = await unnamedMutations(live.whole ?? live)
  assertNamed(task, mutations.get(task.id))
  return files.has(task.file)
}

/** A step that a condition may skip, or whose address another step gives, is found out when it is reached. */
const unnamedMutations = perObject(async ({ session, plan, place, inputs, github, graph }: LiveAttempt) => {
  const tasks = plan.tasks.filter((task) => task.unnamed && !optionalSteps(graph).has(task))
  const mutations = await foreseePlan(session, { plan: { ...plan, tasks }, place, inputs, github })
  return { mutations, files: new Set(tasks.filter(({ id }) => mutations.get(id)).map(({ file }) => file)) }
})
