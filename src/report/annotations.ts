import type { Finding } from '../kernel/failure.js'
import type { SourceSpan } from '../kernel/source.js'
import { type Line, renderLines } from './lines.js'
import { comparisonLines, contextLines, messageLines } from './problem-text.js'
import { labelOf, type Problem } from './problems.js'
import type { OpenQuestion } from './questions.js'
import { defuseLine } from './untrusted.js'
import { clip } from './wording.js'

/** Defused, and within the limits of both workflow commands and the Checks API. */
export interface Annotation {
  level: 'error' | 'warning' | 'notice'
  /** Relative to the working directory. Absent only when no workflow was read. */
  file?: string
  /** 1 when the fault has no line of its own. */
  line: number
  column?: number
  /** As in `SourceSpan`: one past the last character. */
  endColumn?: number
  title: string
  message: string
}

const MAX_TITLE_LENGTH = 255
const MAX_MESSAGE_LENGTH = 4096

/** Questions come first, because without a check run GitHub shows only the first ten of each level. */
export function annotationsOf(
  problems: readonly Problem[],
  questions: readonly OpenQuestion[],
  file?: string,
): Annotation[] {
  return [
    ...questions.filter(({ reason }) => reason !== 'offer').map((question) => ofQuestion(question, file)),
    ...problems.flatMap((problem) => {
      const findings = problem.findings.length > 0 ? problem.findings : [{ message: problem.message }]
      return findings.map((finding) => ofFinding(problem, finding, file))
    }),
    ...questions.filter(({ reason }) => reason === 'offer').map((question) => ofQuestion(question, file)),
  ]
}

function ofFinding(problem: Problem, finding: Finding, file: string | undefined): Annotation {
  const { level, type, task, code, message, findings } = problem
  // The message of a lone finding's failure adds to it: "… after 10 s (21 tries)".
  const messages =
    findings.length > 1
      ? [finding.message]
      : message.includes(finding.message)
        ? [message]
        : [message, finding.message]
  const lines: Line[] = [
    ...messages.flatMap((text) => messageLines({ message: text })).map((line) => [line]),
    ...comparisonLines(finding),
    ...contextLines(problem),
  ]
  const subject = task ? `${task.name} (${task.kind})` : 'agentctl'
  const title = `${subject}: ${type === 'diagnostic' ? code.replaceAll('_', ' ') : labelOf(problem)}`
  return annotation(level, finding.span ?? problem.span, file, title, lines)
}

function ofQuestion(question: OpenQuestion, file: string | undefined): Annotation {
  const { reason, waits, label, title, explanation, instruction, answers, hint, span } = question
  const paste = answers.length > 0 ? [instruction, ...answers.map(({ line }) => `/agentctl ${line}`)] : []
  const lines = [explanation ?? title, ...paste, ...(hint ? [hint] : [])]
    .flatMap((message) => messageLines({ message }))
    .map((line) => [line])
  const level = waits ? 'error' : reason === 'offer' ? 'notice' : 'warning'
  return annotation(level, span, file, `${label}: ${title}`, lines)
}

function annotation(
  level: Annotation['level'],
  span: SourceSpan | undefined,
  file: string | undefined,
  title: string,
  lines: Line[],
): Annotation {
  return {
    level,
    file: span?.file ?? file,
    line: span?.line ?? 1,
    column: span?.column,
    endColumn: span?.endColumn,
    title: clip(defuseLine(title), MAX_TITLE_LENGTH),
    // The Checks API refuses an empty message.
    message: clip(renderLines(lines).trimEnd() || defuseLine(title), MAX_MESSAGE_LENGTH),
  }
}
