import { pairsIn } from '../../capabilities/script/command-files.js'
import { runOnce } from '../../checkpoint/once/attempt.js'
import type { Session } from '../../engine/session.js'
import { AgentctlError, messageOf } from '../../kernel/errors.js'
import { warmUpSqliteLazily } from '../../store/sqlite.js'
import { readDecisions } from '../decisions.js'
import { leaveToPostStep } from '../handover.js'
import { originOf } from '../origin.js'
import { type Outcome, outcomeOfRun, withError } from '../outcome.js'
import { attemptsSatOut } from '../sat-out.js'
import { claimIdentityInJob, printIdentity, withStateTarget } from '../state-target.js'
import type { Step } from '../step.js'
import { earlierSteps, tellLaterSteps } from './neighbours.js'
import { asOnce } from './outcome.js'
import { readScript } from './script.js'

export async function performOnce(step: Step, session: Session): Promise<Outcome> {
  warmUpSqliteLazily()
  const { workingDirectory } = step.inputs
  const place = { workingDirectory, base: workingDirectory }
  const { carried, reruns } = earlierSteps(step)
  claimIdentityInJob(step)
  // What only explains a question is held back until there is one.
  const release = step.log.holdBack()
  const attempt = await withStateTarget(step, (target) => {
    printIdentity(step, target)
    leaveToPostStep(step, { place })
    return runOnce(session, {
      ...{ ...target, workingDirectory, script: readScript(step), neighbours: carried },
      ci: originOf(step),
      decisions: () => readDecisions(step),
      satOut: (attempts) => attemptsSatOut(step, attempts),
    })
  }).catch((error: unknown) => {
    release(true)
    throw error
  })
  const { run, state, exports, probeOutput, historyFault } = attempt
  leaveToPostStep(step, { place, ended: { runId: run.created.runId, state } })
  release(run.state !== 'succeeded')
  if (run.state !== 'succeeded' && probeOutput) step.log.group('What the probe printed', probeOutput)
  tellLaterSteps(step, state, attempt.carried?.() ?? [])

  const outcome = asOnce(outcomeOfRun(attempt), reruns)
  if (attempt.lacksExports)
    outcome.report.warnings.push('Later steps go without the outputs and variables that the script sets.')
  try {
    outcome.outputs = pairsIn(exports.GITHUB_OUTPUT ?? '')
  } catch (cause) {
    const message = `the script wrote something to GITHUB_OUTPUT that is no output: ${messageOf(cause)}`
    return withError(outcome, new AgentctlError('failed', message, { cause }), step.secrets)
  }
  return historyFault ? withError(outcome, historyFault, step.secrets) : outcome
}
