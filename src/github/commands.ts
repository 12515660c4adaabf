import { TeardownsLeft } from '../engine/kill-notice.js'
import { learnSecrets } from '../engine/known-secrets.js'
import type { Session } from '../engine/session.js'
import { plansIn } from '../kernel/suite.js'
import { reportOfDiagnostics } from '../report/model.js'
import { plural } from '../text/plural.js'
import { refusalOfNewRun } from '../workflow/slips.js'
import { onlyCompiles } from './command-names.js'
import { readDecisions } from './decisions.js'
import { leaveToPostStep } from './handover.js'
import { originOf } from './origin.js'
import { asCancelled, type Outcome, outcomeOfRun, withError } from './outcome.js'
import { readRequest } from './request.js'
import { attemptsSatOut } from './sat-out.js'
import { claimIdentityInJob, printIdentity, withStateTarget } from './state-target.js'
import type { Step } from './step.js'
import { termsOf } from './teardown-terms.js'

export async function performCommand(step: Step, session: Session): Promise<Outcome> {
  const { command, resumeFrom } = step.inputs
  const { host, history } = session
  if (!onlyCompiles(command)) {
    // What the reports need loads while the toolkit does. They report its faults.
    void Promise.allSettled([step.api(), step.checkTarget(), import('../report/page.js')])
  }
  const { request, warnings, slips, fault } = await readRequest(step, session)
  const { plan, inputs, place } = request
  learnSecrets({ ...host, plan }, { ...plan.inputs, ...inputs })
  if (fault && onlyCompiles(command)) throw fault
  const refusal = refusalOfNewRun(slips)
  if (refusal && (command !== 'run' || step.env.GITHUB_RUN_ATTEMPT === '1')) throw refusal
  const verdict = `${plan.name} is valid, with ${plural(plan.tasks.length, 'task')}`

  if (command === 'check') {
    const { scopeWarnings } = await import('../engine/look-ahead.js')
    return {
      report: reportOfDiagnostics(verdict, [
        ...warnings,
        ...(await scopeWarnings(session, plan, place, inputs)),
      ]),
    }
  }
  if (command === 'plan') {
    const { describePlan } = await import('../workflow/plan-view.js')
    const { planTable } = await import('../report/plan-table.js')
    for (const each of plansIn(plan)) step.log.print(planTable(each))
    const described = plansIn(plan).map((each) => [each.file, describePlan(each, host.kinds)] as const)
    return {
      report: reportOfDiagnostics(verdict, warnings),
      outputs: host.secrets.redact(plan.files ? Object.fromEntries(described) : (described[0]?.[1] ?? null)),
    }
  }
  if (command === 'preview') {
    const { startRun } = await import('../engine/local-run.js')
    const run = await startRun(session, { ...request, created: { mode: 'check' } })
    return outcomeOfRun({ run, events: await history.readEvents(run.created.runId) }, warnings)
  }

  const { runAttempt } = await import('../checkpoint/attempt.js')
  claimIdentityInJob(step)
  return withStateTarget(step, async (target) => {
    printIdentity(step, target)
    leaveToPostStep(step, { place, teardown: command === 'compensate' ? undefined : termsOf(plan, step.env) })
    const attempt = await runAttempt(session, {
      ...target,
      ...request,
      command,
      resumeFrom,
      refusal,
      ci: originOf(step),
      decisions: () => readDecisions(step),
      satOut: (attempts) => attemptsSatOut(step, attempts),
    }).catch((error: unknown) => {
      if (error instanceof TeardownsLeft) return error
      throw error
    })
    if (attempt instanceof TeardownsLeft) {
      const { interruptedStateOf } = await import('../checkpoint/interrupted.js')
      step.log.print(`The step is cancelled, and ${attempt.message}. The post step runs them, and reports.`)
      const state = interruptedStateOf({ ...target, resumeFrom }, attempt.run)
      return { ...asCancelled(outcomeOfRun({ run: attempt.run, events: [], state })), isLeftToPostStep: true }
    }
    leaveToPostStep(step, { place, ended: { runId: attempt.run.created.runId, state: attempt.state } })
    const outcome = outcomeOfRun(attempt, warnings)
    return attempt.historyFault ? withError(outcome, attempt.historyFault, step.secrets) : outcome
  })
}
