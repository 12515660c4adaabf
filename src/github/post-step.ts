import { sealInterrupted } from '../checkpoint/interrupted.js'
import { messageOf } from '../kernel/errors.js'
import { foldEvents } from '../kernel/fold.js'
import type { Handover } from './handover.js'
import { Log } from './log.js'
import { outcomeOfRun } from './outcome.js'
import { publish } from './publish.js'
import { withStateTarget } from './state-target.js'
import { maskedSecrets, Step } from './step.js'

/** Seals and reports an attempt whose main step crashed or was killed. That step has failed the job already. */
export async function runPostStep(handoverText: string): Promise<void> {
  const secrets = maskedSecrets()
  let step: Step | undefined
  try {
    const handover = JSON.parse(handoverText) as Handover
    step = new Step(process.env, secrets, handover)
    const attempt = await finishAttempt(step, handover)
    if (attempt) await publish(step, outcomeOfRun(attempt))
  } catch (error) {
    new Log(secrets).warn(
      `The interrupted attempt could not be sealed: ${messageOf(error)}. A re-run asks about what it cannot know.`,
    )
  } finally {
    step?.toolkit.close()
  }
}

async function finishAttempt(step: Step, { ended }: Handover) {
  const session = step.openSession()
  if (!ended)
    return withStateTarget(step, (target) =>
      sealInterrupted(session, { ...target, resumeFrom: step.inputs.resumeFrom }),
    )
  const events = await session.history.readEvents(ended.runId)
  return { run: foldEvents(events), events, state: ended.state }
}
