import { addPath } from '@actions/core'
import { KillNotice } from '../engine/kill-notice.js'
import { startTracing } from '../report/trace/tracing.js'
import { warmUpSqlite } from '../store/sqlite.js'
import { mayHoldAnotherCommit, readCheckout } from './checkout.js'
import { onlyCompiles } from './command-names.js'
import { relievePostStep } from './handover.js'
import { Log } from './log.js'
import { type MainProcess, YIELD_SIGNAL } from './main-process.js'
import { type Outcome, outcomeOfError } from './outcome.js'
import { setOutputs } from './outputs.js'
import { publish, publishWithoutStep } from './publish.js'
import { writeShims } from './shims.js'
import { maskedSecrets, Step } from './step.js'
import { distFolder, type ToolkitProcess } from './toolkit/process.js'

export async function runMainStep(toolkit: ToolkitProcess, main: MainProcess): Promise<void> {
  // Until there is a verdict, whatever ends this process has failed the step and has set its outputs.
  process.exitCode = 1
  setOutputs()
  const cancellation = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => cancellation.abort(new KillNotice(`the job was cancelled or timed out (${name})`)))
  }
  const yielding = new AbortController()
  process.on(YIELD_SIGNAL, () => {
    yielding.abort()
    cancellation.abort(new KillNotice('the job was cancelled or timed out'))
  })
  const secrets = maskedSecrets()
  let step: Step
  try {
    step = new Step({ ...process.env }, secrets, toolkit, main)
  } catch (error) {
    return publishWithoutStep(outcomeOfError(error, secrets), new Log(secrets))
  }
  const outcome = await perform(step, cancellation.signal)
  if (outcome.isLeftToPostStep ?? yielding.signal.aborted) setOutputs(outcome)
  else {
    yielding.signal.addEventListener('abort', () => process.exit())
    await publish(step, outcome)
    relievePostStep(main.handoverFile)
    if (outcome.report.status === 'succeeded') process.exitCode = 0
  }
}

async function perform(step: Step, signal: AbortSignal): Promise<Outcome> {
  try {
    const { command, isOnce, workingDirectory } = step.inputs
    if (!isOnce && !onlyCompiles(command)) await warmUpSqlite()
    if (step.trigger.relay !== undefined || mayHoldAnotherCommit(workingDirectory, step.trigger.sha))
      step.checkout = await readCheckout(workingDirectory, step.env)
    if (!isOnce) {
      writeShims(step.binFolder, distFolder)
      addPath(step.binFolder)
    }
    const performIt = isOnce
      ? (await import('./once/perform.js')).performOnce
      : (await import('./commands.js')).performCommand
    const session = step.openSession(signal)
    const finishTracing = await startTracing(session, (message) => step.log.warn(message))
    return await performIt(step, session).finally(finishTracing)
  } catch (error) {
    return outcomeOfError(error, step.secrets)
  }
}
