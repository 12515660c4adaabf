import { relative, resolve } from 'node:path'
import { reconcileNeedsApproval } from '../../engine/reconciliation.js'
import { safeToRepeat } from '../../kernel/effect.js'
import { type Json, jsonEqual, stringifyJson, valueAt } from '../../kernel/json.js'
import type { SuiteRequest } from '../../kernel/plan.js'
import {
  didFail,
  answerNameOf,
  type EffectRecord,
  historyOf,
  isTerminal,
  type Run,
  statusOf,
} from '../../kernel/run.js'
import { isMasked, REDACTED } from '../../kernel/secrets.js'
import { filesOf } from '../../kernel/suite.js'
import { TaskGraph } from '../../recovery/graph.js'
import { localSituation } from '../../recovery/situation.js'
import { standingOf } from '../../recovery/standing.js'
import { isCredentialName } from '../../secrets/names.js'
import { parseAssignment } from '../../workflow/inputs.js'
import { storedPlanOf } from '../../workflow/tasks/computed-children.js'
import type { Invocation } from './invocation.js'
import { sourceFlags } from './table/flags.js'
import { pendingApprovals } from './views/approval.js'
import { whereNow } from './workspace.js'

const MOST_FILES_NAMED = 10

/** The commands that go on from a run that did not succeed. `undo` is its automatic compensation, if that did not either. */
export function nextSteps(invocation: Invocation, run: Run, undo?: Run): string {
  if (undo) {
    return [
      `The automatic compensation did not finish (${undo.state}).`,
      nextSteps(invocation, undo),
      'After that, for the run itself:',
      nextSteps(invocation, run),
    ].join('\n')
  }
  const doubts = doubtsOf(run)
  const decisions = decisionAdvice(invocation, run, doubts)
  const answers = [
    ...doubts.map((effect) => reconcileAdvice(invocation, run, effect)),
    ...pendingApprovals(run).map(
      ({ taskId, approvalId }) =>
        `Approve ${taskId}: ${invocation.suggest('approvals', 'approve', approvalId, '--reason', 'reviewed')}`,
    ),
  ]
  if (decisions.length > 0) return [...answers, ...decisions].join('\n')
  return [...answers, `${answers.length > 0 ? 'Then' : 'Try'}: ${goOnCommand(invocation, run)}`].join('\n')
}

/** The `resume` commands that answer the questions which no statement about one of the run's own effects would. */
function decisionAdvice(invocation: Invocation, run: Run, doubts: EffectRecord[]): string[] {
  const { runId } = run.created
  const questions = (run.attempts.at(-1)?.questions ?? []).filter(
    ({ reason, effectId }) => reason !== 'approval' && !doubts.some((doubt) => doubt.effectId === effectId),
  )
  const lineOf = (verb: string, taskId = '') => `${verb} ${answerNameOf(run, taskId)}`
  const advice = (...lines: string[]) =>
    `To answer ${lines.join(', ')}: ${invocation.suggest('resume', runId, ...lines.flatMap((line) => ['--decision', line]), ...startFlagsOf(invocation, run))}`
  const offers = questions
    .filter(({ reason }) => reason === 'offer')
    .map(({ taskId }) => lineOf('rerun', taskId))
  return [
    ...questions.flatMap(({ reason, verbs, taskId }) =>
      reason === 'offer' ? [] : verbs.map((verb) => advice(lineOf(verb, taskId))),
    ),
    ...(offers.length > 0 ? [advice(...offers)] : []),
    ...(questions.some(({ reason }) => reason === 'gate')
      ? [`To look again: ${invocation.suggest('resume', runId)}`]
      : []),
  ]
}

export function goOnCommand(invocation: Invocation, run: Run): string {
  const { runId, mode, sourceRunId = runId } = run.created
  if (!isTerminal(run.state)) return invocation.suggest('resume', runId)
  if (mode === 'compensation') return invocation.suggest('compensate', sourceRunId)
  if (mode === 'check' || mode === 'replay') return invocation.suggest('inspect', runId)
  const request = run.workflow.plan?.request
  return request ? runAgainCommand(invocation, run, request) : rerunCommand(invocation, run)
}

/** A new run of the files that failed or, where those are many or none, of all that was asked for. */
export function runAgainCommand(invocation: Invocation, run: Run, request: SuiteRequest): string {
  const { plan } = run.workflow
  const { place, inputs = {} } = run.attempts.at(-1) ?? {}
  const failed = [...(plan ? filesOf(plan) : [])].filter(([, file]) =>
    file.plan.tasks.some(({ id }) => didFail(run, id)),
  )
  // What was picked or given may be meant for another file, and a run without that one would be refused.
  const { only = [], tags = [], shard } = request
  const isPlain = only.length + tags.length + Object.keys(inputs).length === 0 && !invocation.has('var')
  const isNarrowed =
    isPlain && failed.length > 0 && failed.length <= MOST_FILES_NAMED && failed.every(([, { role }]) => !role)
  const paths = isNarrowed ? failed.map(([name]) => name) : request.paths
  return invocation.suggest(
    'run',
    ...paths.map((path) => relative('.', resolve(place?.workingDirectory ?? '.', path)) || '.'),
    ...only.flatMap((text) => ['--only', text]),
    ...tags.flatMap((tag) => ['--tag', tag]),
    ...(shard && !isNarrowed ? ['--shard', `${shard.index}/${shard.count}`] : []),
    ...Object.entries(inputs).flatMap(([name, value]) =>
      isMasked(value) || jsonEqual(value, valueAt(plan?.inputs, [name]))
        ? []
        : ['--input', assignmentOf(name, value)],
    ),
    ...startFlagsOf(invocation, run),
  )
}

/** A text needs quotes only if it would otherwise be read as something else. */
function assignmentOf(name: string, value: Json): string {
  const isPlain = typeof value === 'string' && parseAssignment(`${name}=${value}`)[1] === value
  return `${name}=${isPlain ? value : stringifyJson(value)}`
}

/** A probe or a decision settles a doubt without a record on the effect itself. */
function doubtsOf(run: Run): EffectRecord[] {
  const plan = storedPlanOf(run)
  const graph = plan && new TaskGraph(plan)
  const isSettled = ({ taskId }: EffectRecord) => {
    const task = graph?.find(taskId)
    return graph && task && standingOf(localSituation(graph, new Map(), run), task).presence.state !== 'doubt'
  }
  return [...run.effects.values()].filter(
    (effect) => !safeToRepeat(effect) && statusOf(effect) === 'uncertain' && !isSettled(effect),
  )
}

export function reconcileAdvice(invocation: Invocation, run: Run, effect: EffectRecord): string {
  const approved = reconcileNeedsApproval(run, effect) ? ['--approved'] : []
  const command = (status: string) =>
    invocation.suggest(
      'effects',
      'reconcile',
      effect.effectId,
      '--status',
      status,
      '--reason',
      'checked',
      ...approved,
    )
  const advice = `If ${effect.taskId} happened: ${command('applied')}\nIf it did not: ${command('not-applied')}`
  if (!effect.progress) return advice
  const wait = invocation.suggest(
    'effects',
    'continue-remote',
    effect.effectId,
    '--reason',
    'waited',
    ...approved,
  )
  return `To wait for the remote task of ${effect.taskId}: ${wait}\n${advice}`
}

function rerunCommand(invocation: Invocation, run: Run): string {
  const { place, end } = run.attempts.at(-1) ?? {}
  const file = relative('.', place ? whereNow(run.workflow.file, run, place)[0] : run.workflow.file)

  const isUndone = (id: string) =>
    historyOf(run, id).effects.some((effect) => statusOf(effect) === 'compensated')
  const ids = run.workflow.tasks.map(({ id }) => id)
  const undone = ids.filter(isUndone)
  // The same file would be denied again.
  const denied = end?.failureKind === 'policy' ? end.failedTask : undefined
  const failed = ids.filter((id) => didFail(run, id))
  const roots = new Set([...undone, ...(denied === undefined ? failed : [denied])])
  if (roots.size === 0 && end?.serviceFailed) {
    // No task is left to retry, and a new run would repeat what this one or its source did outside.
    const { runId, sourceRunId } = run.created
    if (run.reachedOutside || sourceRunId !== undefined) return invocation.suggest('inspect', runId)
    return invocation.suggest('fork', runId, ...startFlagsOf(invocation, run))
  }
  const selection =
    undone.length === 0 && denied === undefined ? ['--failed'] : [...roots].flatMap((id) => ['--from', id])
  return invocation.suggest(
    ...[denied === undefined ? 'retry' : 'repair', file, run.created.runId, ...selection],
    ...(undone.length > 0 ? ['--restart-successful'] : []),
    ...startFlagsOf(invocation, run),
  )
}

/** `sourceFlagsOf`, and a place for each input that held a secret, since that was not stored. */
export function startFlagsOf(invocation: Invocation, { attempts }: Run): string[] {
  const { inputs = {} } = attempts.at(-1) ?? {}
  const secret = Object.keys(inputs).filter((name) => isMasked(inputs[name]))
  return [...sourceFlagsOf(invocation), ...secret.flatMap((name) => ['--input', `${name}=${REDACTED}`])]
}

/** The flags that a later command needs, to compile the file as this one did. */
export function sourceFlagsOf(invocation: Invocation): string[] {
  return Object.keys(sourceFlags).flatMap((flag) =>
    invocation
      .list(flag)
      .flatMap((value) => [`--${flag}`, flag === 'var' ? withoutCredential(value) : value]),
  )
}

function withoutCredential(assignment: string): string {
  const [name = ''] = assignment.split('=')
  return isCredentialName(name) ? `${name}=${REDACTED}` : assignment
}
