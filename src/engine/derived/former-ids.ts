import { safeToRepeat } from '../../kernel/effect.js'
import { canonicalJson, parseJson, stringifyJson } from '../../kernel/json.js'
import type { PlanTask } from '../../kernel/plan.js'
import { type EffectRecord, historyOf } from '../../kernel/run.js'
import { groupBy, type TaskGraph } from '../../recovery/graph.js'
import { type Former, isOneOff, sortOf } from '../../recovery/former-ids.js'
import { type Family, undoOf } from './family.js'
import { maskedTask, type Redaction } from './fingerprint.js'
import { isStanding } from './rerun-execution.js'

/**
 * Effects are on record by task id. Renaming a task changes that, and so does moving an item of a `foreach` or a
 * `matrix`, if only by adding one before it.
 */
export function formerIds(family: Family, graph: TaskGraph, redaction: Redaction) {
  // A stored plan is redacted.
  const keyOf = (task: PlanTask) =>
    canonicalJson(redaction.secrets.redact(parseJson(stringifyJson(identityOf(maskedTask(task, redaction))))))
  const runs = [...family.values()].filter(({ created }) => created.mode !== 'compensation')
  const goneWith = (counts: (effect: EffectRecord) => boolean) =>
    runs.flatMap((run) =>
      (run.workflow.plan?.tasks ?? [])
        .filter(
          ({ id }) =>
            !graph.find(id) &&
            historyOf(run, id).effects.some((effect) => isStanding(effect) && counts(effect)) &&
            !undoOf(family, run, id).isUndone,
        )
        .map((task) => ({ run, task })),
    )
  const unsafe = goneWith((effect) => !safeToRepeat(effect) || isOneOff(effect))
  const byIdentity = groupBy(unsafe.map((gone) => [keyOf(gone.task), gone] as const))
  const present = new Set(unsafe.length > 0 ? graph.plan.tasks.map(keyOf) : [])
  const unmatched = goneWith(isOneOff).filter(({ task }) => !present.has(keyOf(task)))
  const bySort = new Map(unmatched.map(({ task }) => [sortOfTask(task), task.id]))
  const known = new Set(runs.flatMap(({ workflow }) => workflow.tasks.map(({ id }) => id)))

  return (task: PlanTask): Former | undefined => {
    if (unsafe.length === 0) return undefined
    // Two tasks of one run are two tasks, however alike.
    const twin = byIdentity.get(keyOf(task))?.find(({ run }) => !run.tasks.has(task.id))
    if (twin) return { id: twin.task.id, hadSameInput: true }
    const id = known.has(task.id) ? undefined : bySort.get(sortOfTask(task))
    return id === undefined ? undefined : { id, hadSameInput: false }
  }
}

function sortOfTask({ work }: PlanTask): string | undefined {
  return work.type === 'call' ? sortOf(work.call.kind) : undefined
}

function identityOf({ id, work, vars, expansion }: PlanTask): object {
  const noIndex = { foreachIndex: undefined, matrixIndex: undefined }
  if (expansion) return { parent: expansion.parent, bindings: { ...expansion.bindings, ...noIndex } }
  if (work.type !== 'call') return { id }
  const { kind, name, input } = work.call
  return { kind, name, input, vars }
}
