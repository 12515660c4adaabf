import type { RunMode, Verdict } from '../kernel/events.js'
import { compensatedIdOf, type Run } from '../kernel/run.js'
import { plural } from '../text/plural.js'
import { assertionsIn, assertionsOfFailures } from './assertion-counts.js'
import type { Problem } from './problems.js'
import type { OpenQuestion } from './questions.js'
import { hasResult, type TaskRow } from './task-rows.js'

/** `running`: the attempt has no end, so it is live or it died. `error`: there was no run. */
export type Status = Verdict | 'running' | 'error'

type Findings = { status: Status; tasks: TaskRow[]; problems: Problem[]; questions: OpenQuestion[] }

const subjects: Partial<Record<RunMode, string>> = {
  check: 'Preview of ',
  replay: 'Replay of ',
}

const predicates: Record<Status, string> = {
  succeeded: 'succeeded',
  failed: 'failed',
  error: 'failed',
  paused: 'is paused',
  blocked: 'is blocked',
  cancelled: 'was cancelled',
  running: 'has not ended',
}

export function headlineOf(run: Run, { status, tasks, problems, questions }: Findings): string {
  const waiting = questions.filter(({ waits }) => waits).length
  const errors = problems.filter(({ level }) => level === 'error')
  const ofType = (type: Problem['type']) => errors.filter((error) => error.task && error.type === type).length
  const held = tasks.filter(({ state, assertion, waived }) => assertion && state === 'succeeded' && !waived)
  const heldEarlier = assertionsIn(held.filter((task) => task.heldEarlier))
  const ofFailures = assertionsOfFailures(
    errors.filter(({ task, type }) => task && type === 'assertion'),
    tasks,
  )
  const noLongerHold = problems.filter(({ heldIn }) => heldIn !== undefined).length
  const counts: [count: number, noun: string, predicate: string][] = [
    [waiting, 'question', 'to answer'],
    [ofFailures.failed, 'assertion', 'failed'],
    [ofType('unevaluated'), 'assertion', 'could not be evaluated'],
    [ofType('error'), 'task', 'failed'],
    [assertionsIn(held) - heldEarlier + ofFailures.held, 'assertion', 'held'],
    [heldEarlier, 'assertion', 'held earlier'],
    [tasks.filter(({ failedIn }) => failedIn !== undefined).length, 'task', 'flaky'],
    [noLongerHold, 'gate', `held earlier but ${noLongerHold === 1 ? 'fails' : 'fail'} now`],
    [assertionsIn(uncheckedAssertions(run.created.mode, tasks)), 'assertion', 'not checked'],
    [problems.length - errors.length - noLongerHold, 'failure', 'tolerated'],
  ]
  const details = counts
    .filter(([count]) => count > 0)
    .map(([count, noun, rest]) => `${plural(count, noun)} ${rest}`)
  const exceeded = run.attempts.at(-1)?.end?.exceeded
  if (exceeded) details.unshift(`the budget ${exceeded.dimension} ran out`)
  const verdict = `${subjects[run.created.mode] ?? ''}${run.workflow.name} ${predicates[status]}`
  const caveat = whyNothingWasChecked(run, { status, tasks }) ? ', but nothing was checked' : ''
  return verdict + caveat + (details.length > 0 ? `: ${details.join(', ')}` : '')
}

/** Tasks that only route or gather others. */
const structuralKind = /^(?:router|list|(?:loop_|subworkflow_)?aggregate|subworkflow_input|file_boundary)$/

/** A run succeeds when nothing fails, so also when all that could have failed was skipped. */
export function whyNothingWasChecked(
  { created: { mode } }: Run,
  { status, tasks }: Pick<Findings, 'status' | 'tasks'>,
): string | undefined {
  // In CI, compensations are added to the tasks of the run that they undo.
  const isUndoing = mode === 'compensation' || tasks.some(({ id }) => compensatedIdOf(id) !== id)
  if (status !== 'succeeded' || mode === 'check' || isUndoing) return undefined
  const assertions = tasks.filter(({ assertion }) => assertion)
  const checks = assertions.length > 0 ? assertions : tasks.filter(({ kind }) => !structuralKind.test(kind))
  if (checks.some(({ state }) => state !== 'skipped')) return undefined
  return `Nothing was checked: every ${assertions.length > 0 ? 'assertion' : 'task'} was skipped.`
}

export function uncheckedAssertions(mode: RunMode | undefined, tasks: readonly TaskRow[]): TaskRow[] {
  // A compensation undoes the plan's work, and has no business with its assertions.
  if (mode === 'compensation') return []
  return tasks.filter(({ assertion, state, waived }) => assertion && (waived ?? !hasResult(state)))
}

export function nextStepOf(
  run: Run,
  { status, questions }: Pick<Findings, 'status' | 'questions'>,
): string | undefined {
  if (run.created.mode === 'check') {
    return 'This was only a preview: nothing was changed, and tasks that have to execute were left out.'
  }
  const attempt = run.attempts.at(-1)
  const inCi = attempt?.identity !== undefined || attempt?.ci !== undefined
  if (questions.some(({ reason }) => reason === 'reprint')) {
    return 'This attempt could not save its state. Before any re-run, give the decisions below.'
  }
  if (status === 'succeeded') return undefined
  if (questions.some(({ waits, answers }) => waits && answers.length > 0)) {
    return 'Answer below, in a comment or through the `decisions` input (`--decision` outside GitHub), then re-run the job.'
  }
  if (attempt?.end?.failureKind === 'budget')
    return 'Raise the limit or do less: a budget holds across attempts.'
  return inCi ? nextStepInCi(status) : nextStepLocally(run, status)
}

function nextStepInCi(status: Status): string {
  const promise = 'A re-run does not repeat what already changed the outside world without asking.'
  if (status === 'running') return `It is still running, or it was interrupted. ${promise}`
  return `${status === 'cancelled' ? 'Re-run the job to go on.' : 'Fix the cause, then re-run the job.'} ${promise}`
}

function nextStepLocally({ created, workflow }: Run, status: Status): string | undefined {
  const resume = `\`agentctl resume ${created.runId}\``
  if (status === 'running') return `It is still running, or it was interrupted: ${resume} goes on from there.`
  if (status === 'paused' || status === 'blocked') return `Settle what it asks, then go on with ${resume}.`
  if (status !== 'failed' || !workflow.file || created.mode in subjects) return undefined
  return `To see everything that it recorded: \`agentctl inspect ${created.runId}\``
}
