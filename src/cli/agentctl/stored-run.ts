import { aloneInFamily } from '../../engine/family.js'
import { learnSecrets } from '../../engine/known-secrets.js'
import { AgentctlError } from '../../kernel/errors.js'
import { isTerminal, type Run } from '../../kernel/run.js'
import type { History } from '../../store/history.js'
import { suggestion } from '../../text/suggest.js'
import type { Invocation } from './invocation.js'
import { runAgainCommand } from './next-steps.js'
import { taskIdsOf } from './views/inspection.js'

/** The next CI attempt goes on from the remote state, and would not know what was done to the local copy. */
export function refuseRemote({ created, attempts }: Run): void {
  if (attempts.every(({ identity }) => identity === undefined)) return
  throw new AgentctlError('failed', `${created.runId} is a copy of a CI job's remote state`, {
    hint: 'Run the job again, with any answers as its decisions: agentctl ci --help',
  })
}

/** A retry would go on without the set-up that the teardown has undone, or with tasks that were not picked. */
export function refuseSuite(invocation: Invocation, run: Run, command: string): void {
  const { files, request } = run.workflow.plan ?? {}
  if (!request) return
  const what = files ? 'many files' : 'only some tasks'
  throw new AgentctlError(
    'usage',
    `${run.created.runId} is a run of ${what}, which ${command} cannot go on from`,
    {
      hint: `A new run repeats what this one changed. To start one: ${runAgainCommand(invocation, run, request)}`,
    },
  )
}

/** What a person adds to a run's record is redacted like the rest of it. */
export function learnSecretsOf({ env, secrets }: Invocation, { workflow: { plan } }: Run): void {
  if (plan) learnSecrets({ plan, env, secrets }, {})
}

/** The command's RUN, which must have ended. `verb` is for the message, such as `replayed`. */
export async function endedRun(invocation: Invocation, history: History, verb: string): Promise<Run> {
  const run = await history.readRun(invocation.operand('RUN'))
  if (isTerminal(run.state)) return run
  const { runId } = run.created
  const isLive = await history.isLive(runId)
  const cancel = invocation.suggest('cancel', runId)
  const hint = isLive
    ? `Wait for it, or stop it: ${cancel}`
    : `End it: ${cancel}\nOr go on with it: ${invocation.suggest('resume', runId)}`
  const state = shownState(run.state, isLive)
  throw new AgentctlError('failed', `${runId} is ${state}, and only a run that has ended can be ${verb}`, {
    hint,
  })
}

/** `--task`. A misspelt one would look like a task that did nothing. */
export function taskFlagOf(invocation: Invocation, run: Run): string | undefined {
  const taskId = invocation.text('task')
  const taskIds = taskIdsOf(run)
  if (taskId === undefined || taskIds.includes(taskId)) return taskId
  return invocation.refuse(
    [`the run has no task "${taskId}"`, suggestion(taskId, taskIds)].filter(Boolean).join('; '),
  )
}

/** `--plan` changes nothing, so it need not keep others out. */
export function recovering<Result>(
  invocation: Invocation,
  history: History,
  source: Run,
  work: () => Promise<Result>,
): Promise<Result> {
  return invocation.has('plan') ? work() : aloneInFamily(history, source.created.runId, work)
}

/** A run whose process died is still `running` in its ledger. */
export function shownState(state: string, isLive: boolean): string {
  return state === 'running' && !isLive ? 'interrupted' : state
}
