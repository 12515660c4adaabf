import { isApproval } from '../kernel/decision.js'
import { sha256 } from '../kernel/digest.js'
import type { Effect } from '../kernel/effect.js'
import { TaskError } from '../kernel/failure.js'
import type { Json } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import type { Approval } from '../kernel/run.js'
import { endOfEarlierRuns, type Situation } from '../recovery/situation.js'
import type { LiveAttempt, QuestionEvent } from './live-attempt.js'

/** The task waits for a person. It is no `TaskError`, so that an agent cannot take it for a tool's fault. */
export class AwaitingApproval extends Error {}

export interface Gated {
  task: PlanTask
  effect: Effect
  effectId: string
  input: Json
  inputDigest: string
}

/** Returns once this task is approved for this resolved input. */
export async function awaitApproval(live: LiveAttempt, gated: Gated): Promise<void> {
  const { ledger, plan, session } = live
  const { task, effect, inputDigest } = gated
  const approvalId = `approval-${sha256([ledger.run.created.runId, task.id, inputDigest].join('\0')).slice(0, 16)}`
  const answer = newestAnswer(live.situation, task.id, inputDigest)

  if (
    !answer &&
    !ledger.run.approvals.has(approvalId) &&
    !session.prompt &&
    plan.policy.nonInteractive !== 'pause'
  ) {
    const message = `${effect.summary} needs approval, and policy.nonInteractive is ${plan.policy.nonInteractive}`
    throw new TaskError('policy', message, { outcome: 'not_applied' })
  }
  const approval = ledger.run.approvals.get(approvalId) ?? request(live, approvalId, gated)
  const resolve = (approved: boolean, actor: string, reason: string) => {
    const status = approved ? 'approved' : 'rejected'
    if (approval.resolution?.status === status) return
    ledger.record({
      kind: 'approval.resolved',
      task: task.id,
      facts: { approvalId, status, actor },
      values: { reason },
    })
  }
  if (answer) resolve(answer.verb === 'approve', answer.actor, `decided in ${answer.source}`)
  else if (!approval.resolution && session.prompt)
    resolve(await session.prompt(approval), 'cli-user', 'answered at the prompt')

  live.questions.delete(task.id)
  if (approval.resolution?.status === 'approved') return
  if (!approval.resolution || live.remote)
    live.questions.set(task.id, approvalQuestion(live, approval, effect))
  if (!approval.resolution) throw new AwaitingApproval()
  throw new TaskError('rejected', `${approval.resolution.actor} rejected ${effect.summary}`, {
    outcome: 'not_applied',
  })
}

/** An approval follows a child that moves in its list, and does not pass from one run to its retry. */
function newestAnswer(situation: Situation, taskId: string, inputDigest: string) {
  return situation.run.answers.findLast(
    (answer) =>
      answer.attempt > endOfEarlierRuns(situation) &&
      answer.taskId === taskId &&
      isApproval(answer.verb) &&
      inputDigest.startsWith(answer.inputDigest ?? ''),
  )
}

function request({ ledger }: LiveAttempt, approvalId: string, gated: Gated): Approval {
  const { task, effect, effectId, input, inputDigest } = gated
  const { operation, effectClass, risk, idempotency, scope, summary } = effect
  ledger.record({
    kind: 'approval.requested',
    task: task.id,
    facts: { approvalId, effectId, operation, effectClass, risk, idempotency, scope, inputDigest },
    values: { summary, input },
  })
  // Other processes read the journal to list what waits for them.
  ledger.journal?.flush()
  return ledger.run.approvals.get(approvalId) as Approval
}

function approvalQuestion(
  { remote, situation }: LiveAttempt,
  approval: Approval,
  { summary }: Effect,
): QuestionEvent {
  const { taskId, approvalId, effectId, inputDigest, resolution } = approval
  const name = situation.graph.nameOf(taskId)
  return {
    kind: 'question.asked',
    task: taskId,
    facts: {
      id: remote?.questionId(inputDigest),
      reason: resolution ? 'offer' : 'approval',
      verbs: resolution ? ['approve'] : ['approve', 'reject'],
      approvalId,
      effectId,
    },
    values: {
      title: resolution ? `${name} was rejected` : `${name} needs approval`,
      explanation: `It would do this: ${summary}. An approval covers this task with this input.`,
    },
  }
}
