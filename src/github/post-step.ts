import { sealInterrupted } from '../checkpoint/interrupted.js'
import { messageOf } from '../kernel/errors.js'
import { foldEvents } from '../kernel/fold.js'
import { type Handover, storeDigestOf } from './handover.js'
import { Log } from './log.js'
import { outcomeOfRun } from './outcome.js'
import { publish } from './publish.js'
import { withStateTarget } from './state-target.js'
import { maskedSecrets, Step } from './step.js'
import { toolkitOfRunner } from './toolkit/process.js'

/** Seals and reports an attempt whose main step crashed or was killed. That step has failed the job already. */
export async function runPostStep(handoverText: string): Promise<void> {
  const secrets = maskedSecrets()
  const toolkit = toolkitOfRunner(process.env)
  const handover = JSON.parse(handoverText) as Handover
  try {
    const step = new Step(process.env, secrets, toolkit, handover)
    const attempt = await finishAttempt(step, handover)
    if (attempt) await publish(step, outcomeOfRun(attempt))
  } catch (error) {
    new Log(secrets).warn(
      handover.ended
        ? `The attempt had ended, and its reports may be incomplete: ${messageOf(error)}`
        : `The interrupted attempt could not be sealed: ${messageOf(error)}. A re-run asks about what it cannot know.`,
    )
  } finally {
    await toolkit.close()
  }
}

async function finishAttempt(step: Step, { ended, storeDigest }: Handover) {
  const session = step.openSession()
  if (ended) {
    const events = await session.history.readEvents(ended.runId)
    return { run: foldEvents(events), events, state: ended.state }
  }
  // The seal would go to another store, or be saved without its key.
  if (storeDigestOf(step.inputs) !== storeDigest)
    throw new Error('the runner gave the post step another state-url or encryption-key than the step')
  return withStateTarget(step, (target) =>
    sealInterrupted(session, { ...target, resumeFrom: step.inputs.resumeFrom }),
  )
}
