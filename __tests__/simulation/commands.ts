// The local commands, as `src/cli/agentctl/commands` puts them together. No other file here knows their shapes.
import { planCompensation } from '../../src/engine/compensation-run.js'
import { cancelRun } from '../../src/engine/cancellation.js'
import { reconcileEffect } from '../../src/engine/reconciliation.js'
import { planRerun } from '../../src/engine/retry/plan.js'
import { compensateRun, resumeRun, startRun } from '../../src/engine/local-run.js'
import { childrenOf } from '../../src/engine/list-items.js'
import type { RunContext } from '../../src/kernel/capability.js'
import { childIdOf, listIdOf } from '../../src/kernel/lists.js'
import { withLists } from '../../src/workflow/tasks/computed-children.js'
import type { Run } from '../../src/kernel/run.js'
import type { Question } from './maintainer.js'

/** A command makes or continues a run, or stops at questions, or at a block that no answer lifts. */
export interface Outcome {
  run?: Run
  questions?: Question[]
  deadEnd?: string
}

/** The ids that a computed list gives the children for these items, which hold no secret. */
export function childIdsOf(plan, parent: string, items): string[] {
  const list = plan.tasks.find(({ id }) => id === listIdOf(parent))
  const context = { secrets: { redact: (value) => value } } as RunContext
  return childrenOf(context, list, items).map(({ itemId }) => childIdOf(parent, itemId))
}

export async function start(session, setup): Promise<Outcome> {
  return { run: await startRun(session, setup) }
}

export async function resume(session, { created }: Run, decisions: string[]): Promise<Outcome> {
  const undone =
    created.mode === 'compensation' ? await session.history.readRun(created.sourceRunId) : undefined
  return { run: await resumeRun(session, created.runId, { decisions, plan: undone?.workflow.plan }) }
}

export async function cancel({ history, host }, { created }: Run): Promise<void> {
  await cancelRun(history, created.runId, host.secrets)
}

export async function reconcile({ history, host }, run: Run, effectId: string, status): Promise<void> {
  const statement = { effectId, status, actor: 'maintainer', reason: 'checked', approved: true }
  await reconcileEffect(history, run, statement, host.secrets)
}

/** `retry --failed`, or `repair` from the failed tasks. It adds the roots that a blocked plan suggests. */
export async function rerun(session, mode, source: Run, setup, decisions: string[]): Promise<Outcome> {
  const plan = withLists(setup.plan, source.lists)
  const ids = plan.tasks.map(({ id }) => id)
  const isFatal = ({ state, current }) => state === 'failed' && !current.tolerated
  const roots = ids.filter((id) => source.tasks.has(id) && isFatal(source.tasks.get(id)))
  for (;;) {
    const restartSuccessful = roots.some((id) => source.tasks.get(id)?.state === 'succeeded')
    const { blocks, start } = await planRerun(session, {
      ...setup,
      plan,
      mode,
      source,
      roots,
      restartSuccessful,
      decisions,
    })
    const created = { mode, sourceRunId: source.created.runId, roots }
    // `--restart-successful` would repeat a teardown among the roots, and nobody has asked for that yet.
    const unasked = roots.find(
      (id) => id.startsWith('teardown') && !decisions.some((line) => line.endsWith(id)),
    )
    if (blocks.length === 0 && restartSuccessful && unasked)
      return stoppedBy([{ taskId: unasked, verbs: ['reuse', 'rerun'], rule: 'a root', message: 'it failed' }])
    if (blocks.length === 0) return { run: await startRun(session, { ...setup, ...start, created }) }
    const more = blocks.filter(
      ({ needsRoot, verbs, taskId }) => needsRoot && !verbs && !roots.includes(taskId),
    )
    if (more.length === 0) return stoppedBy(blocks)
    roots.push(...more.map(({ taskId }) => taskId))
  }
}

export async function compensate(session, source: Run, setup, decisions: string[]): Promise<Outcome> {
  const planned = await planCompensation(session, { ...setup, run: source, decisions })
  const run = planned.steps.length > 0 ? await compensateRun(session, source, setup, planned) : undefined
  return { run, ...(planned.blocked.length > 0 && stoppedBy(planned.blocked)) }
}

function stoppedBy(blocks): Outcome {
  const questions = blocks.flatMap(({ taskId, rule, message, doubt, verbs }): Question | [] => {
    const title = `${message} (${rule})`
    if (!doubt) return verbs ? { taskId, verbs, title, reason: reasons[verbs[0]] } : []
    return {
      taskId: doubt.taskId,
      effectId: doubt.effectId,
      title,
      reason: 'doubt',
      verbs: ['applied', 'not-applied'],
    }
  })
  if (questions.length > 0) return { questions }
  return { deadEnd: blocks.map(({ taskId, rule, message }) => `${taskId}: ${message} (${rule})`).join('; ') }
}

/** A block names a rule and no reason, so its first answer tells which question it is. */
const reasons = { applied: 'already-there', reuse: 'restart', rerun: 'withheld', proceed: 'order' }
