import type { AgentctlError, Diagnostic } from '../kernel/errors.js'
import type { RunMode } from '../kernel/events.js'
import { type Run, wallTimeMs } from '../kernel/run.js'
import { plural } from '../text/plural.js'
import { type Annotation, annotationsOf } from './annotations.js'
import { type Coverage, coverageOf } from './coverage.js'
import { type Decision, decisionsOf } from './decisions.js'
import { type EffectRow, effectRowsOf } from './effects.js'
import { type Problem, problemOfDiagnostic, problemOfError, problemsOf } from './problems.js'
import { type OpenQuestion, questionsOf } from './questions.js'
import { type ReportedFinding, sourceFindingsOf } from './source-findings.js'
import { type Spend, spendOf } from './spend.js'
import { type TaskRow, taskRowsOf } from './task-rows.js'
import { headlineOf, nextStepOf, type Status, whyNothingWasChecked } from './verdict.js'
import { warningsOf } from './warnings.js'

/** What every format shows. Its text is untrusted: each format makes it safe. */
export interface Report {
  status: Status
  /** The workflow's name, or what was tried. */
  title: string
  /** The verdict, in one line. */
  headline: string
  next?: string
  /** The run succeeded with every assertion skipped or, if it has none, every task. */
  checkedNothing?: true
  /** Errors first, each kind in plan order. */
  problems: Problem[]
  /** What `annotate` tasks put on source lines, errors first. */
  findings: ReportedFinding[]
  questions: OpenQuestion[]
  /** The lines that would answer the open questions, without `/agentctl`. */
  pending: string[]
  /** In plan order, then the compensations. */
  tasks: TaskRow[]
  effects: EffectRow[]
  warnings: string[]
  decisions: Decision[]
  spend: Spend[]
  coverage: Coverage[]
  run?: RunIdentity
}

interface RunIdentity {
  id: string
  mode: RunMode
  attempt: number
  file: string
  startedAt: string
  /** Of all attempts. */
  wallTimeMs: number
  /** The hash of the ledger's last event. */
  head: string
}

/** The report of the run's newest attempt. */
export function buildReport(run: Run): Report {
  const attempt = run.attempts.at(-1)
  const status = attempt?.end?.verdict ?? 'running'
  const tasks = taskRowsOf(run)
  const problems = problemsOf(run, tasks)
  const findings = sourceFindingsOf(run, tasks)
  const questions = questionsOf(run)
  const unchecked = whyNothingWasChecked(run, { status, tasks })
  return {
    status,
    title: run.workflow.name,
    headline: headlineOf(run, { status, tasks, problems, questions }),
    next: nextStepOf(run, { status, questions }),
    ...(unchecked && { checkedNothing: true }),
    problems,
    findings,
    questions,
    pending: [...new Set(questions.flatMap(({ answers }) => answers.map(({ line }) => line)))],
    tasks,
    effects: effectRowsOf(run),
    warnings: [...(unchecked ? [unchecked] : []), ...warningsOf(run)],
    decisions: decisionsOf(run),
    spend: spendOf(run),
    coverage: coverageOf(run),
    run: {
      id: run.created.runId,
      mode: run.created.mode,
      attempt: attempt?.attempt ?? 0,
      file: run.workflow.file,
      startedAt: attempt?.time ?? run.created.time,
      wallTimeMs: wallTimeMs(run),
      head: run.head,
    },
  }
}

/** For a fault that left no run to report, such as a workflow that does not compile. */
export function reportOfError(error: AgentctlError): Report {
  const { category, message, hint, diagnostics } = error
  const problems = diagnostics.map(problemOfDiagnostic)
  if (!problems.some(({ level }) => level === 'error')) problems.unshift(problemOfError(error))
  const status = category === 'blocked' || category === 'cancelled' ? category : 'error'
  return reportWithoutRun({ status, title: 'agentctl', headline: message, next: hint }, problems)
}

export function annotationsOfReport({
  status,
  next,
  problems,
  findings,
  questions,
  run,
}: Report): Annotation[] {
  // An annotation is read alone, away from the advice that a report gives on a fault outside the run.
  const advised = problems.map((problem) =>
    problem.type === 'error' && !problem.task && status !== 'failed' ? { ...problem, hint: next } : problem,
  )
  return annotationsOf(advised, questions, run?.file, findings)
}

/** For a command that only examines a workflow. It has succeeded unless a diagnostic is an error. */
export function reportOfDiagnostics(title: string, diagnostics: readonly Diagnostic[]): Report {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length
  const warnings = diagnostics.length - errors
  const counts = [errors > 0 && plural(errors, 'error'), warnings > 0 && plural(warnings, 'warning')]
  const headline = diagnostics.length > 0 ? `${title}: ${counts.filter(Boolean).join(', ')}` : title
  const status = errors > 0 ? 'error' : 'succeeded'
  return reportWithoutRun({ status, title, headline }, diagnostics.map(problemOfDiagnostic))
}

function reportWithoutRun(
  verdict: Pick<Report, 'status' | 'title' | 'headline' | 'next'>,
  found: Problem[],
): Report {
  const problems = found.toSorted((left, right) => left.level.localeCompare(right.level))
  return {
    ...verdict,
    problems,
    findings: [],
    questions: [],
    pending: [],
    tasks: [],
    effects: [],
    warnings: [],
    decisions: [],
    spend: [],
    coverage: [],
  }
}
