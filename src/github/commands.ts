import { packFetcherOf } from '../capabilities/host.js'
import type { Session } from '../engine/session.js'
import type { Place } from '../kernel/capability.js'
import { AgentctlError } from '../kernel/errors.js'
import type { JsonObject } from '../kernel/json.js'
import { reportOfDiagnostics } from '../report/model.js'
import { plural } from '../report/wording.js'
import { warmUpSqlite } from '../store/sqlite.js'
import { parseInputs } from '../workflow/inputs.js'
import { loadWorkflow } from '../workflow/load.js'
import { readDecisions } from './decisions.js'
import { leaveToPostStep } from './handover.js'
import { type Outcome, outcomeOfRun, withError } from './outcome.js'
import { attemptsSatOut } from './sat-out.js'
import { claimIdentityInJob, printIdentity, withStateTarget } from './state-target.js'
import type { Step } from './step.js'
import { runnerVariable } from './trigger.js'

export async function performCommand(step: Step, session: Session): Promise<Outcome> {
  const { command, workflow, workingDirectory, agctlConfig, resumeFrom } = step.inputs
  const { host, history } = session
  if (command !== 'check' && command !== 'plan') {
    warmUpSqlite()
    // What the reports need loads while the toolkit does. They report its faults.
    void Promise.allSettled([step.api(), step.checkTarget(), import('../report/page.js')])
  }
  const inputs = await workflowInputs(step.inputs.inputs)
  const { plan, warnings, base } = await loadWorkflow(workflow, {
    kinds: host.kinds,
    workingDirectory,
    fetchPack: packFetcherOf(host),
  })
  const place: Place = { workingDirectory, base, agctlConfig }
  const request = { plan, inputs, place, github: step.trigger.context }
  const verdict = `${plan.name} is valid, with ${plural(plan.tasks.length, 'task')}`

  if (command === 'check') {
    const { scopeWarnings } = await import('../engine/foresight.js')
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
    step.log.print(planTable(plan))
    return { report: reportOfDiagnostics(verdict, warnings), outputs: describePlan(plan, host.kinds) }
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
    leaveToPostStep(step)
    const attempt = await runAttempt(session, {
      ...target,
      ...request,
      command,
      resumeFrom,
      ci: originOf(step),
      decisions: () => readDecisions(step),
      satOut: (attempts) => attemptsSatOut(step, attempts),
    })
    leaveToPostStep(step, { runId: attempt.run.created.runId, state: attempt.state })
    const outcome = outcomeOfRun(attempt, warnings)
    return attempt.historyFault ? withError(outcome, attempt.historyFault, step.secrets) : outcome
  })
}

/** A fault shows no line of the text, which may hold secrets that only the runner knows how to mask. */
async function workflowInputs(text: string): Promise<JsonObject> {
  const where = 'the input "inputs"'
  try {
    return await parseInputs(text, where)
  } catch (cause) {
    const [first] = cause instanceof AgentctlError ? cause.diagnostics : []
    if (!first) throw cause
    throw new AgentctlError(
      'usage',
      `${where} is not YAML or JSON: line ${first.span?.line ?? 1}: ${first.message}`,
      {
        cause,
        hint: 'Write one "name: value" a line. Pass a value that may hold any text as ${{ toJSON(…) }}.',
      },
    )
  }
}

function originOf({ trigger, identity, env, checkout }: Step): Record<string, string> {
  return {
    system: 'github-actions',
    repository: trigger.repository,
    // Where the job chooses its own checkout, a re-run may get another, and must not reuse what was built before.
    commit: checkout?.sha ?? trigger.sha,
    headCommit: (trigger.relay === 'comment' && checkout?.sha) || trigger.headSha,
    ref: env.GITHUB_REF ?? '',
    run: String(trigger.runId),
    job: runnerVariable(env, 'GITHUB_JOB'),
    step: identity.label,
    actor: trigger.actor,
    url: trigger.runUrl,
  }
}
