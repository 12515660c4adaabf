// A check such as "it is gone" passes for the wrong reason once a clean-up has removed what it was to look at.
import { mutates, outlastsRunner } from '../kernel/effect.js'
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf } from '../kernel/run.js'
import { isAssertion } from '../workflow/tasks/assertion.js'
import { isRuledOut } from './conditions.js'
import { gapsOf, type Situation } from './situation.js'
import { standingOf } from './standing.js'

/** The last attempt in which a clean-up changed something, or may have. */
interface CleanUp {
  taskId: string
  attempt: number
}

/** The clean-up that has run since `task` was applied, while a check between the two has yet to hold. */
export function cleanUpAfter(situation: Situation, task: PlanTask): string | undefined {
  const cleanUp = cleanUpsPastOpenChecks(situation).get(task.id)
  if (!cleanUp || task.always) return undefined
  const { presence, acceptedThrough } = standingOf(situation, task)
  // A person who answered has looked at what is there now.
  if (presence.state !== 'applied' || presence.proof === 'person' || acceptedThrough > 0) return undefined
  return cleanUp.attempt >= presence.attempt ? cleanUp.taskId : undefined
}

const cleanUpsPastOpenChecks = perObject((situation: Situation) => {
  const below = new Map<string, CleanUp | undefined>()
  const pastOpenCheck = new Map<string, CleanUp | undefined>()
  for (const task of situation.graph.plan.tasks.toReversed()) {
    const next = below.get(task.id)
    const nearest = later(next, asCleanUp(situation, task))
    const spoiling = next && isOpenCheck(situation, task) ? next : pastOpenCheck.get(task.id)
    for (const need of nearest ? task.needs : []) {
      below.set(need, later(below.get(need), nearest))
      pastOpenCheck.set(need, later(pastOpenCheck.get(need), spoiling))
    }
  }
  return pastOpenCheck
})

function later(one?: CleanUp, other?: CleanUp): CleanUp | undefined {
  return (other?.attempt ?? 0) > (one?.attempt ?? 0) ? other : one
}

/** Under `tasks`, a mere `always` is as likely to send a notice or to join two branches. */
function asCleanUp(situation: Situation, { id, teardown, always, step }: PlanTask): CleanUp | undefined {
  if (!teardown && !(always && step)) return undefined
  const lasts = situation.newRunner ? outlastsRunner : mutates
  const attempts = historyOf(situation.run, id)
    .effects.filter((effect) => lasts(effect) && effect.end?.outcome !== 'not_applied')
    .map(({ attempt }) => attempt)
    .concat(situation.mayOutlastRunner(id) ? gapsOf(situation) : [])
    .filter((attempt) => attempt < situation.attempt)
  return attempts.length > 0 ? { taskId: id, attempt: Math.max(...attempts) } : undefined
}

function isOpenCheck({ run, kinds, attempt }: Situation, task: PlanTask): boolean {
  if (task.always || task.failure === 'warn' || !isAssertion(task, kinds)) return false
  const last = historyOf(run, task.id).results.findLast((result) => result.attempt < attempt)
  return last?.state !== 'succeeded' && !isRuledOut(last)
}
