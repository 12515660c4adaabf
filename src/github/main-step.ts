import { addPath } from '@actions/core'
import { startTracing } from '../report/trace/tracing.js'
import { performCommand } from './commands.js'
import { relievePostStep } from './handover.js'
import { Log } from './log.js'
import { type Outcome, outcomeOfError } from './outcome.js'
import { setOutputs } from './outputs.js'
import { publish, publishWithoutStep } from './publish.js'
import { writeShims } from './shims.js'
import { maskedSecrets, Step } from './step.js'
import { distFolder, type ToolkitProcess } from './toolkit/process.js'

const EXIT_GRACE_MS = 1000

export async function runMainStep(toolkit: ToolkitProcess): Promise<void> {
  // Until there is a verdict, whatever ends this process has failed the step and has set its outputs.
  process.exitCode = 1
  setOutputs()
  const cancellation = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => cancellation.abort(new Error(`the job was cancelled or timed out (${name})`)))
  }
  const secrets = maskedSecrets()
  let step: Step
  try {
    step = new Step({ ...process.env }, secrets, toolkit)
  } catch (error) {
    return publishWithoutStep(outcomeOfError(error, secrets), new Log(secrets))
  }
  const outcome = await perform(step, cancellation.signal)
  await publish(step, outcome)
  // After an error in the middle of an attempt, there may still be something to seal.
  if (outcome.events) relievePostStep()
  if (outcome.report.status === 'succeeded') process.exitCode = 0
  // A socket that some library forgot must not keep the job waiting.
  setTimeout(() => process.exit(), EXIT_GRACE_MS).unref()
}

async function perform(step: Step, signal: AbortSignal): Promise<Outcome> {
  try {
    writeShims(step.binFolder, distFolder)
    addPath(step.binFolder)
    const session = step.openSession(signal)
    const finishTracing = await startTracing(session, (message) => step.log.warn(message))
    return await performCommand(step, session).finally(finishTracing)
  } catch (error) {
    return outcomeOfError(error, step.secrets)
  }
}
