// The local commands, as `src/cli/agentctl/commands` puts them together. No other file here knows their shapes.
import { planCompensation } from '../../src/engine/compensation.js'
import { cancelRun } from '../../src/engine/derived/cancellation.js'
import { reconcileEffect } from '../../src/engine/derived/reconciliation.js'
import { planRerun } from '../../src/engine/derived/rerun-plan.js'
import { compensateRun, resumeRun, startRun } from '../../src/engine/local-run.js'
import type { Run } from '../../src/kernel/run.js'
import type { Question } from './maintainer.js'

/** A command makes or continues a run, or stops at questions, or at a block that no answer lifts. */
export interface Outcome {
  run?: Run
  questions?: Question[]
  deadEnd?: string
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
  const ids = setup.plan.tasks.map(({ id }) => id)
  const roots = ids.filter((id) => source.tasks.get(id)?.state === 'failed')
  const request = { ...setup, mode, source, roots, restartSuccessful: false }
  let planned = await planRerun(session, request)
  for (;;) {
    const more = planned.blocks.filter(({ needsRoot }) => needsRoot).map(({ taskId }) => taskId)
    if (more.length === 0 || (request.restartSuccessful && more.every((id) => roots.includes(id)))) break
    const teardown = more.find((id) => id.startsWith('teardown') && !decisions.includes(`rerun ${id}`))
    if (teardown) return { questions: [{ taskId: teardown, reason: 'teardown', verbs: ['rerun'] }] }
    roots.push(...more.filter((id) => !roots.includes(id)))
    request.restartSuccessful = true
    planned = await planRerun(session, request)
  }
  if (planned.blocks.length > 0) return stoppedBy(planned.blocks)
  const reuse = new Map([...planned.tasks].filter(([, ruling]) => 'result' in ruling))
  const created = { mode, sourceRunId: source.created.runId, roots }
  return { run: await startRun(session, { ...setup, reuse, created }) }
}

export async function compensate(session, source: Run, setup, _decisions: string[]): Promise<Outcome> {
  const planned = await planCompensation(session, { ...setup, run: source })
  const run = planned.steps.length > 0 ? await compensateRun(session, source, setup, planned) : undefined
  return { run, ...(planned.blocked.length > 0 && stoppedBy(planned.blocked)) }
}

function stoppedBy(blocks): Outcome {
  const questions = blocks
    .filter(({ doubt }) => doubt)
    .map(({ doubt: { effect }, rule }) => {
      const { taskId, effectId } = effect
      return { taskId, effectId, reason: 'doubt', verbs: ['applied', 'not-applied'], title: rule }
    })
  if (questions.length > 0) return { questions }
  return { deadEnd: blocks.map(({ taskId, rule, message }) => `${taskId}: ${message} (${rule})`).join('; ') }
}
