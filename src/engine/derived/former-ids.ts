import { safeToRepeat } from '../../kernel/effect.js'
import { canonicalJson, parseJson, stringifyJson } from '../../kernel/json.js'
import type { PlanTask } from '../../kernel/plan.js'
import { historyOf } from '../../kernel/run.js'
import type { Secrets } from '../../kernel/secrets.js'
import { groupBy, type TaskGraph } from '../graph.js'
import { type Family, undoOf } from './family.js'
import { isStanding } from './rerun-execution.js'

/**
 * Effects are on record by task id. Renaming a task changes that, and so does moving an item of a `foreach` or a
 * `matrix`, if only by adding one before it.
 */
export function formerIds(family: Family, graph: TaskGraph, secrets: Secrets) {
  // A stored plan is redacted.
  const keyOf = (task: PlanTask) => canonicalJson(secrets.redact(parseJson(stringifyJson(identityOf(task)))))
  const gone = groupBy(
    [...family.values()].flatMap((run) =>
      (run.created.mode === 'compensation' ? [] : (run.workflow.plan?.tasks ?? []))
        .filter(
          ({ id }) =>
            !graph.find(id) &&
            historyOf(run, id).effects.some((effect) => isStanding(effect) && !safeToRepeat(effect)) &&
            !undoOf(family, run, id).isUndone,
        )
        .map((task) => [keyOf(task), { run, id: task.id }] as const),
    ),
  )
  // Two tasks of one run are two tasks, however alike.
  return (task: PlanTask) =>
    gone.size > 0 ? gone.get(keyOf(task))?.find(({ run }) => !run.tasks.has(task.id))?.id : undefined
}

function identityOf({ id, work, vars, expansion }: PlanTask): object {
  const noIndex = { foreachIndex: undefined, matrixIndex: undefined }
  if (expansion) return { parent: expansion.parent, bindings: { ...expansion.bindings, ...noIndex } }
  if (work.type !== 'call') return { id }
  const { kind, name, input } = work.call
  return { kind, name, input, vars }
}
