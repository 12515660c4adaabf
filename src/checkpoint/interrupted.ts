import { rejoinAttempt } from '../engine/attempt.js'
import type { AttemptSetup, QuestionEvent } from '../engine/live-attempt.js'
import { ownTagWarning } from '../engine/idle-repeat.js'
import { doubtWording } from '../engine/questions.js'
import { lookAhead } from '../engine/recovery-state.js'
import type { Session } from '../engine/session.js'
import { tearDown } from '../engine/teardown.js'
import { recordQuestions } from '../engine/verdict.js'
import { surveyInterrupted } from '../engine/workspace-record.js'
import type { Place } from '../kernel/capability.js'
import { outlastsRunner, safeToRepeat } from '../kernel/effect.js'
import { AgentctlError, messageOf } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'
import { Ledger } from '../kernel/ledger.js'
import { poll } from '../kernel/poll.js'
import { answerNameOf, compensatedIdOf, hasEnded, historyOf, type Run } from '../kernel/run.js'
import type { AttemptResult } from './attempt-request.js'
import { Checkpointer } from './checkpointer.js'
import { remoteOf } from './remote-link.js'
import { RemoteState } from './remote-state.js'
import { formatStateName, parseStateName, questionIdOf, stateIdOf, type StateName } from './state-name.js'
import { keepsCommits, type StateTarget } from './state-store.js'

type Target = StateTarget & { resumeFrom?: string }

interface InterruptedTarget extends Target {
  /** Where the attempt's tasks ran. */
  place?: Place
  teardown?: {
    taskIds: string[]
    /** Gives what the attempt began with, or throws why it cannot. */
    reload(): Promise<Pick<AttemptSetup, 'plan' | 'inputs' | 'place' | 'github'>>
  }
}

const ORPHAN_PATIENCE_SECONDS = 2

const interruption = () =>
  new TaskError('cancelled', 'the step was cancelled or killed, or crashed, before the run ended')

/**
 * Tears down, ends and seals, from its journal, an attempt whose process is gone from this runner. Without a
 * journal it stays a gap.
 */
export async function sealInterrupted(
  session: Session,
  target: InterruptedTarget,
): Promise<AttemptResult | undefined> {
  const { history, host } = session
  const [stored] = await history.listRuns()
  if (!stored) return undefined
  const { journal, events } = await history.continueRun(stored.runId)
  try {
    const ledger = new Ledger(host.secrets, journal, events)
    const name = nameOf(target, ledger.run)
    const attempt = ledger.run.attempts.at(-1)
    // It died while it restored an earlier attempt, which is not ours to seal.
    if (attempt?.identity !== name.id || attempt.ci?.attempt !== String(target.attempt)) return undefined
    const finish = async (checkpointer?: Checkpointer) => {
      if (!attempt.end) {
        // Before the teardowns, whose own changes must not be taken for the killed mutation's.
        const { place } = target
        const isSettled = await haveOrphansEnded(session, ledger.run)
        if (place && isSettled)
          await surveyInterrupted(session, ledger, { place, keepsCommits: keepsCommits(target) })
        await tearDownInterrupted(session, target, ledger, attempt, checkpointer)
        endInterrupted(ledger, name)
      }
      await checkpointer?.seal()
    }
    if (target.ambiguous !== undefined) await finish()
    else {
      const state = new RemoteState(target, name.id)
      await state.whileHeld({ attempt: target.attempt }, async () => {
        const head = target.store.lossless ? (await state.load())?.run.head : undefined
        if (head !== undefined && !events.some(({ hash }) => hash === head)) {
          throw new AgentctlError('storage', 'another process has written to this state')
        }
        await finish(new Checkpointer(state, ledger, history))
      })
    }
    return { run: ledger.run, events: ledger.events, state: formatStateName(name) }
  } finally {
    await journal.close()
  }
}

/** What `resume-from` takes once `sealInterrupted` has sealed this run. */
export function interruptedStateOf(target: Target, run: Run): string {
  return formatStateName(nameOf(target, run))
}

function nameOf({ identity, resumeFrom }: Target, { attempts }: Run): StateName {
  const id = stateIdOf(identity)
  const root = resumeFrom === undefined ? id : parseStateName(resumeFrom).root
  return { id, root, attempt: attempts.at(-1)?.attempt ?? 0 }
}

/** A task's process outlives a step that was killed, and may yet make a tag. Without a survey, a re-run asks. */
async function haveOrphansEnded({ host }: Session, { effects, attempts }: Run): Promise<boolean> {
  const open = [...effects.values()].filter(
    (effect) => effect.attempt === attempts.at(-1)?.attempt && !effect.end && outlastsRunner(effect),
  )
  const look = () => Promise.all(open.map(async ({ effectId }) => host.stillRuns?.(effectId)))
  const haveEnded = (running: (boolean | undefined)[]) => !running.includes(true)
  return haveEnded((await poll(look, haveEnded, { withinSeconds: ORPHAN_PATIENCE_SECONDS })).result)
}

async function tearDownInterrupted(
  session: Session,
  target: InterruptedTarget,
  ledger: Ledger,
  facts: AttemptSetup['facts'],
  checkpointer: Checkpointer | undefined,
): Promise<void> {
  const { teardown } = target
  const left = teardown?.taskIds.filter((id) => !hasEnded(historyOf(ledger.run, id).state)) ?? []
  if (!teardown || left.length === 0) return
  const request = await teardown.reload().catch((error: unknown) => {
    for (const id of left) ledger.warn(`The teardown ${id} did not run: ${messageOf(error)}.`)
  })
  if (!request) return
  const name = nameOf(target, ledger.run)
  // The attempt has put the files of its checkpoint on this runner.
  const remote = remoteOf(target, name, checkpointer, () => true)
  const live = rejoinAttempt(session, { ...request, ledger, remote, facts, keySeed: name.root })
  live.controller.abort(interruption())
  try {
    await lookAhead(live)
    await tearDown(live)
    recordQuestions(live, 'cancelled')
  } finally {
    await live.context.close()
  }
}

function endInterrupted(ledger: Ledger, name: StateName): void {
  for (const [task, { state }] of ledger.run.tasks) {
    if (state === 'running')
      ledger.record({ kind: 'task.ended', task, facts: { state: 'cancelled', disposition: 'executed' } })
  }
  const asked = new Set(ledger.run.attempts.at(-1)?.questions.map(({ taskId }) => taskId))
  for (const question of doubtsOf(ledger.run, name)) if (!asked.has(question.task)) ledger.record(question)
  ledger.record({
    kind: 'attempt.ended',
    facts: { verdict: 'cancelled', failureKind: 'cancelled' },
    values: { failure: interruption().toFailure() },
  })
}

/** The mutations that were in flight, and that no probe will settle. */
function doubtsOf(run: Run, name: StateName): QuestionEvent[] {
  const { effects, workflow } = run
  const probed = new Set(workflow.tasks.filter((task) => task.probed).map(({ id }) => id))
  const planned = new Set(workflow.tasks.map(({ id }) => id))
  return [...effects.values()]
    .filter(
      (effect) =>
        effect.attempt === name.attempt &&
        !effect.end &&
        !effect.progress &&
        !effect.probed &&
        !probed.has(compensatedIdOf(effect.taskId)),
    )
    .filter((effect) => outlastsRunner(effect) && !safeToRepeat(effect))
    .map((effect) => {
      const { effectId, attempt } = effect
      // Of an interrupted compensation, a re-run asks whether the task that it undoes is still in effect.
      const taskId = planned.has(effect.taskId) ? effect.taskId : compensatedIdOf(effect.taskId)
      const cause = taskId === effect.taskId ? 'interrupted' : 'compensation'
      const { verbs, ...values } = doubtWording(
        answerNameOf({ workflow }, taskId),
        {
          cause,
          effect,
          since: attempt,
          gaps: [],
        },
        ownTagWarning(run, taskId),
      )
      const facts = { id: questionIdOf(name), reason: 'doubt', verbs, effectId } as const
      return { kind: 'question.asked', task: taskId, facts, values }
    })
}
