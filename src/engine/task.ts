import { mutates } from '../kernel/effect.js'
import { isStorageError } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'
import { isList, isPattern, listIdOf, type ListTask } from '../kernel/lists.js'
import type { PlanTask } from '../kernel/plan.js'
import { didFail, hasEnded, historyOf, type TaskResult } from '../kernel/run.js'
import type { Origin } from '../kernel/source.js'
import { cookiesAreLost } from '../recovery/cookies.js'
import { needsSecondLook, ruleOnFailure } from '../recovery/observations.js'
import { isTeardownDue } from '../recovery/relatives.js'
import { followsLostWork, wentWithService } from '../recovery/services.js'
import { isCompensation, outlivesRunner, type Subject } from '../recovery/situation.js'
import { isVoided, outputIsUsable } from '../recovery/usable.js'
import { at } from '../workflow/faults.js'
import { AwaitingApproval } from './approval.js'
import { runCall } from './call-task.js'
import { obstacleToUndo } from './compensation-order.js'
import { passesConditions } from './conditions.js'
import { DEPENDENCY_FAILED, didSucceed, hasFailureAbove, reasonToHoldBack, reasonToSkip } from './failures.js'
import { noteFailures, readsFailures } from './failures-so-far.js'
import { endsWithItsFile } from './file-tasks.js'
import type { LiveAttempt } from './live-attempt.js'
import { HeldBack } from './open-doubts.js'
import { endUnpredictable } from './preview.js'
import { withServiceLogs } from './services.js'
import { computeStructure } from './structure.js'
import { assertOutputSchema, endTask, failTask, skipTask } from './task-end.js'
import { isHeldForUnnamed } from './unnamed-steps.js'
import { productGivenBy, Unpredictable } from './values.js'

/** Takes a task whose needs have ended to its own end, or to a question. Only a storage fault is thrown. */
export async function runTask(live: LiveAttempt, task: PlanTask): Promise<void> {
  const { run } = live.situation
  const { current } = historyOf(run, task.id)
  if (current && hasEnded(current.state) && stands(live, task, current)) {
    // What a retry has just taken over is still whole in memory, whatever redaction has made of its record.
    if (!live.values.productOf(task.id)) live.values.set(task.id, productGivenBy(run, current))
    return
  }

  await guarded(live, task, async (blame) => {
    if (endsWithItsFile(live, task)) return
    if (endsWithoutItem(live, task)) return
    const isHeld = task.step === true && (await isHeldForUnnamed(live, task))
    const reason = isHeld ? 'not started, since a step needs an id' : reasonToSkip(live, task)
    if (reason !== undefined) {
      skipTask(live, task, reason)
      return
    }
    if (readsFailures(live, task)) await noteFailures(live, task)
    blame(at(task.origin, 'when'))
    if (passesConditions(live, task)) await work(live, task, blame)
  })
}

/** The children of a computed list start only once this attempt has their items, even if they are `always`. */
function endsWithoutItem(live: LiveAttempt, task: PlanTask): boolean {
  if (!task.stamp) return false
  const listId = listIdOf(task.stamp.parent)
  if (live.values.productOf(listId)?.unpredictable) throw new Unpredictable()
  if (!isPattern(task) && historyOf(live.ledger.run, listId).state === 'succeeded') return false
  skipTask(live, task, DEPENDENCY_FAILED)
  return true
}

/** Executes the observations that were reused for a mutation which has since turned out not to be applied. */
export async function recheckObservations(live: LiveAttempt, candidates: PlanTask[]): Promise<boolean> {
  const { provisional, rechecks, situation } = live
  for (const task of candidates) {
    const subject = provisional.has(task.id) ? live.subjects.get(task.id) : undefined
    if (subject && !ruleOnFailure(situation, task, subject)) {
      provisional.delete(task.id)
      live.failedGates.delete(task.id)
      rechecks.set(
        task.id,
        guarded(live, task, (blame) => work(live, task, blame)),
      )
    }
    // Another mutation may have started the look, and this one must not pass the gate meanwhile.
    await rechecks.get(task.id)
  }
  return !candidates.some(({ id }) => didFail(live.ledger.run, id))
}

type Blame = (origin: Origin) => void

async function guarded(
  live: LiveAttempt,
  task: PlanTask,
  body: (blame: Blame) => Promise<void>,
): Promise<void> {
  let origin = task.origin
  const startMs = Date.now()
  try {
    await body((part) => (origin = part))
  } catch (error) {
    if (isStorageError(error)) throw error
    if (error instanceof HeldBack) return
    if (error instanceof AwaitingApproval) {
      endTask(live, task, { state: 'waiting_for_approval' })
      return
    }
    if (error instanceof Unpredictable) {
      endUnpredictable(live, task)
      return
    }
    const { signal } = live.controller
    const subject = live.subjects.get(task.id)
    const failure = TaskError.from(signal.aborted && !(error instanceof TaskError) ? signal.reason : error)
    await failTask(
      live,
      task,
      await withServiceLogs(live, failure, startMs),
      origin,
      () => subject && ruleOnFailure(live.situation, task, subject),
    )
  } finally {
    live.doubts.close(task.id)
  }
}

async function work(live: LiveAttempt, task: PlanTask, blame: Blame): Promise<void> {
  const { work } = task
  blame(work.type === 'call' ? work.call.origin : task.origin)
  if (work.type === 'call')
    return runCall(live, task, work.call, (subject) => obstacleTo(live, task, subject))
  if (work.type === 'list') return (await import('./list-task.js')).runList(live, task as ListTask)

  const children = 'children' in work ? work.children : []
  // The outputs of a sub-workflow that did not run through would only fail a second time.
  const isBroken = (id: string) => !didSucceed(live, id) && live.values.productOf(id)?.output === undefined
  // Nor must a list that could not be read pass for an empty one.
  if (work.type === 'aggregate' && didFail(live.ledger.run, listIdOf(task.id))) {
    skipTask(live, task, DEPENDENCY_FAILED)
    return
  }
  if (work.type === 'subworkflow_aggregate' && (hasFailureAbove(live, task) || task.needs.every(isBroken))) {
    skipTask(live, task, DEPENDENCY_FAILED)
    return
  }
  const products = children.map((id) => live.values.productOf(id))
  let withheld = work.type !== 'subworkflow_aggregate' && products.some((product) => product?.withheld)
  const output = computeStructure(
    work,
    live.values,
    live.values.lookupFor(task, () => (withheld = true)),
    live.plan,
  )
  if (!live.preview) await assertOutputSchema(task, output)
  if (!live.preview && task.expect) {
    const { TaskExpect } = await import('./expect.js')
    const expect = await TaskExpect.of(task, live.values.lookupFor(task), live.ledger.secrets)
    expect.assert(output)
  }
  endTask(
    live,
    task,
    { nature: 'pure' },
    { output, withheld, unpredictable: products.some((product) => product?.unpredictable) },
  )
}

async function obstacleTo(live: LiveAttempt, task: PlanTask, subject: Subject): Promise<string | undefined> {
  const { nature, effect } = subject
  const changesNothing = nature !== 'agent' && !(effect && mutates(effect))
  if (isCompensation(live.situation, task.id)) return obstacleToUndo(live, task)
  if (changesNothing || (task.always && !task.heedsOwnFile)) return undefined
  if (outlivesRunner(subject)) await live.doubts.settled()
  if (live.provisional.size + live.rechecks.size > 0) {
    const observations = live.graph
      .ancestorsOf(task)
      .filter(({ id }) => live.provisional.has(id) || live.rechecks.has(id))
    if (!(await recheckObservations(live, observations))) return DEPENDENCY_FAILED
  }
  const reason = reasonToHoldBack(live, task, subject)
  if (reason !== undefined) return reason
  if (live.doubts.isBlocked && outlivesRunner(subject)) throw new HeldBack()
  // An aggregate succeeds whatever became of its children, which must not let a deploy through.
  return outlivesRunner(subject) && hasFailureAbove(live, task) ? DEPENDENCY_FAILED : undefined
}

/** Whether a task that ended earlier on this machine is done with. */
function stands({ situation }: LiveAttempt, task: PlanTask, result: TaskResult): boolean {
  if (needsSecondLook(situation, task, result)) return false
  if (result.state !== 'succeeded') return true
  if (isList(task) && !situation.run.lists.get(task.work.parent)?.items) return false
  if (isVoided(situation, task, result) || isTeardownDue(situation, task, result.attempt)) return false
  // A retry takes over only the results that give its tasks all that they read.
  if (result.reusedFrom?.runId !== undefined && result.attempt === situation.attempt) return true
  if (cookiesAreLost(situation, task)) return false
  if (wentWithService(situation, task) || followsLostWork(situation, task, result)) return false
  return outputIsUsable(situation, task, result) && !(result.withheld && result.memory)
}
