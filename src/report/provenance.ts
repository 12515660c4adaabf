import { withoutValues } from '../kernel/chain.js'
import type { StoredEvent } from '../kernel/events.js'
import { foldEvents } from '../kernel/fold.js'
import { historyOf, type Run, statusOf } from '../kernel/run.js'
import { decisionsOf } from './decisions.js'
import { taskEventsOf } from './provenance/task-events.js'
import { outlineOf } from './task-rows.js'

export const MANIFEST_SCHEMA = 'agent-control-plane.provenance.v1'

export type Manifest = ReturnType<typeof buildManifest>

/**
 * `chain` is the ledger without its values, and every other key is computed from it alone. Verifying computes
 * them again, so a change to what this returns makes older manifests fail: it needs a new `schema`.
 */
export function buildManifest(ledger: readonly StoredEvent[]) {
  const run = foldEvents(ledger.map(withoutValues))
  const events = taskEventsOf(run)
  const { name, file, workflowDigest, planDigest, limits } = run.workflow
  const tasks = tasksOf(run)
  return {
    schema: MANIFEST_SCHEMA,
    run_id: run.created.runId,
    event_count: events.length,
    events,
    status: run.state,
    mode: run.created.mode,
    commit: run.attempts.at(-1)?.ci?.commit ?? null,
    workflow: { name, file, digest: workflowDigest, plan_digest: planDigest },
    attempts: run.attempts.map(({ attempt, time, end, gaps, ci }) => ({
      attempt,
      started_at: time,
      ended_at: end?.time ?? null,
      status: end?.verdict ?? 'unfinished',
      gaps,
      ci: ci ?? null,
    })),
    tasks: tasks.map(({ entry }) => entry),
    assertions: tasks.flatMap(({ assertion }) => assertion ?? []),
    effects: effectsOf(run),
    decisions: decisionsOf(run).map(({ verb, taskId, actor, source, attempt, time }) => {
      return {
        decision: verb,
        task_id: taskId ?? null,
        actor,
        source: source ?? null,
        attempt,
        timestamp: time,
      }
    }),
    files: tasks.flatMap(({ files }) => files),
    budget: { limits, used: run.usage },
    head: run.head,
    chain: ledger.map(({ seq, kind, task, time, facts, valuesDigest, hash }) => {
      return { seq, kind, task, time, facts, values_digest: valuesDigest, hash }
    }),
  }
}

function tasksOf(run: Run) {
  return outlineOf(run).map(({ id, kind, assertion }) => {
    const { state, current } = historyOf(run, id)
    const result =
      state === 'succeeded' && !current?.unpredictable && !current?.waived
        ? 'held'
        : current?.failureKind === 'assertion'
          ? 'failed'
          : 'not_checked'
    return {
      entry: {
        task_id: id,
        capability: kind,
        state,
        input_digest: current?.inputDigest ?? null,
        reused_from: current?.reusedFrom
          ? { attempt: current.reusedFrom.attempt ?? null, run_id: current.reusedFrom.runId ?? null }
          : null,
      },
      assertion: assertion && {
        task_id: id,
        result,
        ...(current?.heldIn !== undefined && { held_in: current.heldIn }),
      },
      files: (current?.files ?? []).map(({ path, digest, sizeBytes, type }) => {
        return { task_id: id, path, digest, size_bytes: sizeBytes, ...(type && { type }) }
      }),
    }
  })
}

function effectsOf(run: Run) {
  return [...run.effects.values()].map((effect) => ({
    effect_id: effect.effectId,
    task_id: effect.taskId,
    attempt: effect.attempt,
    operation: effect.operation,
    class: effect.effectClass,
    scope: effect.scope,
    input_digest: effect.inputDigest || null,
    outcome: statusOf(effect),
    started_at: effect.time,
    ended_at: effect.end?.time ?? null,
  }))
}
