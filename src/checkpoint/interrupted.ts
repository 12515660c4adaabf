import type { QuestionEvent } from '../engine/live-attempt.js'
import { doubtWording } from '../engine/questions.js'
import type { Session } from '../engine/session.js'
import { outlastsRunner, safeToRepeat } from '../kernel/effect.js'
import { AgentctlError } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'
import { Ledger } from '../kernel/ledger.js'
import type { Run } from '../kernel/run.js'
import type { AttemptResult } from './attempt-request.js'
import { Checkpointer } from './checkpointer.js'
import { RemoteState } from './remote-state.js'
import { formatStateName, parseStateName, questionIdOf, stateIdOf, type StateName } from './state-name.js'
import type { StateTarget } from './state-store.js'

/** Ends and seals, from its journal, an attempt whose process died on this runner. Without a journal it stays a gap. */
export async function sealInterrupted(
  { history, host }: Session,
  target: StateTarget & { resumeFrom?: string },
): Promise<AttemptResult | undefined> {
  const [stored] = await history.listRuns()
  if (!stored) return undefined
  const { journal, events } = await history.continueRun(stored.runId)
  try {
    const ledger = new Ledger(host.secrets, journal, events)
    const id = stateIdOf(target.identity)
    const attempt = ledger.run.attempts.at(-1)
    // It died while it restored an earlier attempt, which is not ours to seal.
    if (attempt?.identity !== id || attempt.ci?.attempt !== String(target.attempt)) return undefined
    const root = target.resumeFrom === undefined ? id : parseStateName(target.resumeFrom).root
    const name = { id, root, attempt: attempt.attempt }
    if (!attempt.end) endInterrupted(ledger, name)
    if (target.ambiguous === undefined) {
      const state = new RemoteState(target, id)
      const head = target.store.lossless ? (await state.load())?.run.head : undefined
      if (head !== undefined && !events.some(({ hash }) => hash === head)) {
        throw new AgentctlError('storage', 'another process has written to this state')
      }
      await new Checkpointer(state, ledger, history).seal()
    }
    return { run: ledger.run, events: ledger.events, state: formatStateName(name) }
  } finally {
    await journal.close()
  }
}

function endInterrupted(ledger: Ledger, name: StateName): void {
  for (const [task, { state }] of ledger.run.tasks) {
    if (state === 'running')
      ledger.record({ kind: 'task.ended', task, facts: { state: 'cancelled', disposition: 'executed' } })
  }
  for (const question of doubtsOf(ledger.run, name)) ledger.record(question)
  const failure = new TaskError(
    'cancelled',
    'the step crashed or was killed before the run ended',
  ).toFailure()
  ledger.record({
    kind: 'attempt.ended',
    facts: { verdict: 'cancelled', failureKind: 'cancelled' },
    values: { failure },
  })
}

/** The mutations that were in flight, and that no probe will settle. */
function doubtsOf({ effects, workflow }: Run, name: StateName): QuestionEvent[] {
  const probed = new Set(workflow.tasks.filter((task) => task.probed).map(({ id }) => id))
  return [...effects.values()]
    .filter(
      (effect) =>
        effect.attempt === name.attempt && !effect.end && !effect.progress && !probed.has(effect.taskId),
    )
    .filter((effect) => outlastsRunner(effect) && !safeToRepeat(effect))
    .map((effect) => {
      const { taskId, effectId, attempt } = effect
      const { verbs, ...values } = doubtWording(taskId, {
        cause: 'interrupted',
        effect,
        since: attempt,
        gaps: [],
      })
      const facts = { id: questionIdOf(name), reason: 'doubt', verbs, effectId } as const
      return { kind: 'question.asked', task: taskId, facts, values }
    })
}
