import type { AgentctlError, Diagnostic } from '../kernel/errors.js'
import type { Failure, FailureKind } from '../kernel/failure.js'
import type { Attempt, Run } from '../kernel/run.js'
import type { TaskRow } from './task-rows.js'

/** A task's failure, the run's own, or a diagnostic. */
export interface Problem extends Omit<Failure, 'kind'> {
  level: 'error' | 'warning'
  /** `assertion`: it was evaluated and did not hold. `unevaluated`: an assertion that could not be judged. */
  type: 'assertion' | 'unevaluated' | 'error' | 'diagnostic'
  /** A failure's kind, or a diagnostic's code. */
  code: string
  task?: Pick<TaskRow, 'id' | 'name' | 'title' | 'kind' | 'file'>
  /** Of a gate that is tolerated because it held in this attempt, for a change that has been made since. */
  heldIn?: number
}

const withheldMessages: Record<FailureKind, string> = {
  assertion: 'an expectation did not hold',
  error: 'it ended with an error',
  timeout: 'it ran out of time',
  policy: 'the policy denied it',
  provider: 'a provider or peer failed',
  budget: 'a budget ran out',
  rejected: 'it was rejected',
  cancelled: 'it was cancelled',
}

export function problemsOf(run: Run, tasks: readonly TaskRow[]): Problem[] {
  const ofTasks = tasks.flatMap((task) => problemOfTask(run, task) ?? [])
  const errors = ofTasks.filter(({ level }) => level === 'error')
  const warnings = ofTasks.filter(({ level }) => level === 'warning')
  const end = run.attempts.at(-1)?.end
  const ofRun = end && problemOfRun(end, errors)
  return [...errors, ...(ofRun ? [ofRun] : []), ...warnings]
}

export function problemOfTask(run: Run, row: TaskRow): Problem | undefined {
  const { id, name, title, kind, file, assertion, state, tolerated } = row
  const heldIn = tolerated ? row.heldIn : undefined
  const result = run.tasks.get(id)?.current
  if (!result || !(state === 'failed' || (state === 'blocked' && result.failure))) return undefined
  const { kind: code, ...failure } = result.failure ?? withheldFailure(result.failureKind)
  const type = code === 'assertion' ? code : assertion ? 'unevaluated' : 'error'
  const level = tolerated ? 'warning' : 'error'
  return { ...failure, level, type, code, task: { id, name, title, kind, file }, heldIn }
}

/** What no task's failure explains, such as a fault in `outputs` or the end of the wall time. */
function problemOfRun(end: NonNullable<Attempt['end']>, ofTasks: readonly Problem[]): Problem | undefined {
  if (end.verdict !== 'failed') return undefined
  const isExplained = ofTasks.some(
    ({ task, message }) => task?.id === end.failedTask || message === end.failure?.message,
  )
  if (isExplained || (ofTasks.length > 0 && !end.failure && !end.exceeded)) return undefined
  const { kind: code, ...failure } = end.failure ?? withheldFailure(end.failureKind)
  return { ...failure, level: 'error', type: 'error', code }
}

function withheldFailure(kind: FailureKind = 'error'): Failure {
  return { kind, message: `${withheldMessages[kind]} (the details are withheld)`, findings: [], context: [] }
}

export function problemOfDiagnostic({ severity, code, message, span, path, help }: Diagnostic): Problem {
  const context: Problem['context'] = path && !span ? [['at', path]] : []
  return { level: severity, type: 'diagnostic', code, message, span, hint: help, findings: [], context }
}

export function problemOfError({ category, message }: AgentctlError): Problem {
  return { level: 'error', type: 'error', code: category, message, findings: [], context: [] }
}

/** What kind of problem it is, in a few words. */
export function labelOf({ type, level, task, heldIn }: Problem): string {
  if (heldIn !== undefined) return `held in attempt ${heldIn}, but fails now`
  if (level === 'warning') return task ? 'failed, but tolerated' : 'warning'
  if (type === 'unevaluated') return 'could not be evaluated'
  return type === 'assertion' ? 'assertion failed' : 'error'
}

export function headingOf(problems: readonly Problem[]): string {
  return problems.some(({ level }) => level === 'error') ? 'Failures' : 'Warnings'
}
