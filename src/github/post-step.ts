import { sealInterrupted } from '../checkpoint/interrupted.js'
import { learnSecrets } from '../engine/known-secrets.js'
import { messageOf } from '../kernel/errors.js'
import { foldEvents } from '../kernel/fold.js'
import { type Handover, readHandover, storeDigestOf } from './handover.js'
import { Log } from './log.js'
import { asOnce } from './once/outcome.js'
import { asCancelled, outcomeOfRun } from './outcome.js'
import { publish } from './publish.js'
import { readRequest } from './request.js'
import { withStateTarget } from './state-target.js'
import { maskedSecrets, Step } from './step.js'
import { assertTermsHold, environmentUnder } from './teardown-terms.js'
import { toolkitOfRunner } from './toolkit/process.js'

/**
 * Tears down, seals and reports for a main step that did not. That step has failed the job already.
 * `stopping` resolves once its process is gone, to whether that had to be stopped.
 */
export async function runPostStep(handoverFile: string, stopping: Promise<boolean>): Promise<void> {
  const secrets = maskedSecrets()
  const toolkit = toolkitOfRunner(process.env)
  let handover: Handover | undefined
  try {
    const wasAlive = await stopping
    if (wasAlive) new Log(secrets).print('The step had not been told of the cancel. It is stopped now.')
    handover = readHandover(handoverFile)
    if (!handover) return
    const env = handover.teardown ? environmentUnder(handover.teardown, process.env) : process.env
    const step = new Step(env, secrets, toolkit, handover)
    const attempt = await finishAttempt(step, handover)
    if (!attempt) return
    const outcome = step.inputs.isOnce ? asOnce(outcomeOfRun(attempt)) : outcomeOfRun(attempt)
    // It went on after the runner had given it up. If it made a check run, this one replaces that.
    const outranCancel = (wasAlive || handover.isOver) && outcome.report.status === 'succeeded'
    await publish(step, outranCancel ? asCancelled(outcome) : outcome)
  } catch (error) {
    const teardowns = handover?.teardown?.taskIds.join(', ')
    new Log(secrets).warn(
      handover?.ended
        ? `The attempt had ended, and its reports may be incomplete: ${messageOf(error)}`
        : `The interrupted attempt could not be sealed: ${messageOf(error)}. A re-run asks about what it cannot know.` +
            (teardowns ? ` These teardowns may not have run: ${teardowns}.` : ''),
    )
  }
}

async function finishAttempt(step: Step, { ended, storeDigest, place, teardown }: Handover) {
  const session = step.openSession()
  // This process must know the secrets that the step knew. A workflow that is gone stops only the teardowns.
  const reading = step.inputs.isOnce
    ? Promise.reject(new Error('a script has no workflow file'))
    : readRequest(step, session)
  const [read] = await Promise.allSettled([reading])
  if (read.status === 'fulfilled') {
    const { plan, inputs } = read.value.request
    learnSecrets({ ...session.host, plan }, { ...plan.inputs, ...inputs })
  }
  if (ended) {
    const events = await session.history.readEvents(ended.runId)
    return { run: foldEvents(events), events, state: ended.state }
  }
  // The seal would go to another store, or be saved without its key.
  if (storeDigestOf(step.inputs) !== storeDigest)
    throw new Error('the runner gave the post step another state-url or encryption-key than the step')
  const { resumeFrom } = step.inputs
  const reload =
    teardown &&
    (async () => {
      const { request } = await reading
      assertTermsHold(teardown, request.plan, step.env)
      return request
    })
  return withStateTarget(step, (target) =>
    sealInterrupted(session, {
      ...{ ...target, resumeFrom, place },
      teardown: reload && { taskIds: teardown.taskIds, reload },
    }),
  )
}
