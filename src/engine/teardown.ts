import { setMaxListeners } from 'node:events'
import { TaskError } from '../kernel/failure.js'
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { hasEnded, historyOf } from '../kernel/run.js'
import { attemptOf } from './file-attempt.js'
import { KillNotice, TeardownsLeft } from './kill-notice.js'
import type { LiveAttempt, QuestionEvent } from './live-attempt.js'
import { lookAhead } from './recovery-state.js'
import { runTask } from './task.js'
import { cancelUnfinished, recordQuestions } from './verdict.js'

/** npm and the terminal each deliver the same Ctrl-C. */
const SAME_SIGNAL_MS = 500
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

const teardownControllerOf = perObject<LiveAttempt, AbortController>(() => {
  const controller = new AbortController()
  setMaxListeners(0, controller.signal)
  return controller
})

/** The attempt as a teardown sees it: the same in all but its controller, which a cancel does not abort. */
export const shelterOf = perObject((live: LiveAttempt): LiveAttempt => {
  const controller = teardownControllerOf(live.whole ?? live)
  return new Proxy(live, {
    get: (target, key: keyof LiveAttempt) => (key === 'controller' ? controller : target[key]),
  })
})

/** Runs the teardowns that the scheduler will never reach: after a cancel, and in CI below a blocked task. */
export async function tearDown(live: LiveAttempt): Promise<void> {
  const { ledger, plan, controller, session } = live
  if (live.preview || live.compensateOnly) return
  const shelter = shelterOf(live)
  const stateOf = ({ id }: PlanTask) => historyOf(ledger.run, id).state
  const due = plan.tasks.filter((task) => task.teardown && !hasEnded(stateOf(task)))
  // On one machine a blocked run is resumed, and still needs what it has set up.
  if (due.length === 0 || !(controller.signal.aborted || live.remote)) return
  if (controller.signal.aborted)
    cancelUnfinished(
      live,
      plan.tasks.filter(({ teardown }) => !teardown),
    )

  const asked = askedToLookAt(live)
  const waiting = new Set<PlanTask>()
  if (asked.size > 0 && !controller.signal.aborted) await lookAhead(live, true)

  // The plan's order puts each after those that it needs.
  for (const [index, task] of due.entries()) {
    if (session.signal?.reason instanceof KillNotice) {
      const left = due.slice(index)
      // A secret that a task gave dies with this process, so what may be killed without harm is tried at once.
      const isUrgent = task.idempotency !== undefined && left.some((each) => followsSecret(live, each))
      if (!isUrgent) return handOver(live, left)
    }
    const isStopped = shelter.controller.signal.aborted
    const awaited =
      ledger.run.approvals.size > 0 &&
      live.graph.hasAncestor(task, (above) => stateOf(above) === 'waiting_for_approval')
    const hasAsked = ['blocked', 'waiting_for_approval'].includes(stateOf(task))
    const wouldSpoil = (above: PlanTask) =>
      waiting.has(above) || (asked.has(above.id) && live.situation.mayOutlastRunner(task.id))
    if (
      asked.size > 0 &&
      !controller.signal.aborted &&
      !hasAsked &&
      live.graph.hasAncestor(task, wouldSpoil)
    ) {
      waiting.add(task)
      ledger.warn(
        `The teardown ${live.graph.nameOf(task.id)} has not run, since it could remove what you are asked to look at. It runs after your answer.`,
      )
    } else if (!isStopped && !awaited && !hasAsked) await runTask(shelterOf(attemptOf(live, task)), task)
    if (controller.signal.aborted && !hasEnded(stateOf(task))) {
      const cause = isStopped
        ? 'a second signal stopped the teardowns'
        : 'it waits for an approval or an answer'
      ledger.warn(`The teardown ${task.id} did not run: ${cause}.`)
    }
    if (task.work.type !== 'list') continue
    // Its children have taken the place of those that were due.
    const later = plan.tasks.slice(live.graph.positionOf(task.id) + 1)
    due.length = index + 1
    for (const each of later) if (each.teardown && !hasEnded(stateOf(each))) due.push(each)
  }
}

/** The tasks whose question is about what is out there now. */
function askedToLookAt({ questions }: LiveAttempt): Set<string | undefined> {
  const looks = ({ facts }: QuestionEvent) =>
    facts.verbs.some((verb) => verb === 'applied' || verb === 'reuse')
  return new Set([...questions.values()].filter(looks).map(({ task }) => task))
}

function followsSecret({ graph, ledger }: LiveAttempt, task: PlanTask): boolean {
  return graph.hasAncestor(task, ({ id }) => historyOf(ledger.run, id).current?.withheld === true)
}

async function handOver(live: LiveAttempt, tasks: PlanTask[]): Promise<never> {
  recordQuestions(live, 'cancelled')
  // It is no seal. If the runner goes before the teardowns run, the next attempt still knows all up to here.
  await Promise.allSettled([live.remote?.checkpoint()])
  throw new TeardownsLeft(
    live.ledger.run,
    tasks.map(({ id }) => id),
  )
}

/** Until the result is called, a signal that comes after the session's cancel stops the teardowns too. */
export function heedSecondSignal(live: LiveAttempt): () => void {
  const { signal } = live.session
  if (!signal || !live.plan.tasks.some(({ teardown }) => teardown)) return () => undefined
  let cancelledAtMs = signal.aborted ? performance.now() : Infinity
  const noteCancel = () => (cancelledAtMs = performance.now())
  const stop = () => {
    if (performance.now() - cancelledAtMs < SAME_SIGNAL_MS || signal.reason instanceof KillNotice) return
    shelterOf(live).controller.abort(new TaskError('cancelled', 'a second signal stopped it'))
  }
  // A listener would keep a signal from ending a program that has none of its own.
  const handled = stopSignals.filter((name) => process.listenerCount(name) > 0)
  signal.addEventListener('abort', noteCancel)
  for (const name of handled) process.on(name, stop)
  return () => {
    signal.removeEventListener('abort', noteCancel)
    for (const name of handled) process.off(name, stop)
  }
}
