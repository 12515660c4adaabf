import { AgentctlError, type Diagnostic, messageOf } from '../kernel/errors.js'
import type { StoredEvent } from '../kernel/events.js'
import { isJsonObject, type Json, type JsonObject, stringifyJson } from '../kernel/json.js'
import type { Run } from '../kernel/run.js'
import type { Secrets } from '../kernel/secrets.js'
import { buildReport, type Report, reportOfDiagnostics, reportOfError } from '../report/model.js'

/** GitHub allows a job's outputs 1 MB, counted in UTF-16. */
const MOST_OUTPUT_CHARS = 490_000

/** What a command leaves to be published. */
export interface Outcome {
  report: Report
  outputs?: Json
  /** Absent when there was no run. */
  events?: StoredEvent[]
  run?: Run
  state?: string
  /** The attempt is not over, so only the outputs are set. */
  isLeftToPostStep?: true
}

/** `warnings` are the compiler's. */
export function outcomeOfRun(
  { run, events, state }: { run: Run; events: StoredEvent[]; state?: string },
  warnings: Diagnostic[] = [],
): Outcome {
  const report = buildReport(run)
  report.problems.push(...reportOfDiagnostics(report.title, warnings).problems)
  const { output, outputsEveryTask } = run.attempts.at(-1)?.end ?? {}
  const { kept, dropped } =
    outputsEveryTask && isJsonObject(output) ? withinOutputLimit(output) : { kept: output, dropped: [] }
  if (dropped.length > 0) {
    const named =
      dropped.slice(0, 5).join(', ') + (dropped.length > 5 ? ` and ${dropped.length - 5} more` : '')
    report.warnings.push(
      `The step's outputs leave out ${named}, since GitHub takes 1 MB. Name what later steps need in spec.outputs.`,
    )
  }
  return { report, outputs: kept, events, run, state }
}

/** Leaves out the largest outputs until the rest fit. */
function withinOutputLimit(outputs: JsonObject): { kept: JsonObject; dropped: string[] } {
  const sizes = Object.entries(outputs).map(([id, output]) => ({
    id,
    size: stringifyJson({ [id]: output }).length,
  }))
  let total = 0
  const dropped = new Set(
    sizes
      .sort((left, right) => left.size - right.size)
      .flatMap(({ id, size }) => ((total += size) > MOST_OUTPUT_CHARS ? id : [])),
  )
  return {
    kept: Object.fromEntries(Object.entries(outputs).filter(([id]) => !dropped.has(id))),
    dropped: [...dropped],
  }
}

/** A fault that came after the run fails the step, and takes none of the run's evidence away. */
export function withError({ report, ...rest }: Outcome, error: unknown, secrets: Secrets): Outcome {
  const { status, headline, next, problems } = outcomeOfError(error, secrets).report
  return {
    ...rest,
    report: { ...report, status, headline, next, problems: [...problems, ...report.problems] },
  }
}

export function asCancelled({ report, ...rest }: Outcome): Outcome {
  const headline = 'The job was cancelled or timed out before this step ended'
  return { ...rest, report: { ...report, status: 'cancelled', headline } }
}

/** An error has not been through the ledger, so it is redacted here. */
export function outcomeOfError(error: unknown, secrets: Secrets): Outcome {
  const { category, message, hint, diagnostics } =
    error instanceof AgentctlError ? error : new AgentctlError('failed', messageOf(error))
  const redact = (text: string) => secrets.redactText(text)
  const safe = diagnostics.map((diagnostic) => ({
    ...diagnostic,
    message: redact(diagnostic.message),
    span: diagnostic.span && { ...diagnostic.span, lineText: redact(diagnostic.span.lineText) },
  }))
  return {
    report: reportOfError(
      new AgentctlError(category, redact(message), { hint: hint && redact(hint), diagnostics: safe }),
    ),
  }
}
