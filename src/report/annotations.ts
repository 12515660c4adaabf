import type { Finding } from '../kernel/failure.js'
import type { SourceSpan } from '../kernel/source.js'
import { comparisonLines } from './comparison.js'
import { ampleRoom, contextLines, type Room } from './context-text.js'
import { type Line, renderLines } from './lines.js'
import { messageLines } from './problem-text.js'
import { labelOf, type Problem } from './problems.js'
import { isOffer, type OpenQuestion } from './questions.js'
import { quotedLines, type ReportedFinding } from './source-findings.js'
import { defuseLine } from './untrusted.js'
import { clip } from './wording.js'

/** Defused, and within the limits of both workflow commands and the Checks API. */
export interface Annotation {
  level: 'error' | 'warning' | 'notice'
  /** Relative to the working directory. */
  file?: string
  /** 1 when the fault has no line of its own. */
  line: number
  endLine?: number
  column?: number
  /** As in `SourceSpan`: one past the last character. */
  endColumn?: number
  title: string
  message: string
}

const MAX_TITLE_LENGTH = 255
const MAX_MESSAGE_LENGTH = 4096
/** Leaves the values of a finding their place. */
const MAX_LEAD_LENGTH = 1500

/** The context gets the first of these in which it fits beside the cause. */
const rooms: Room[] = [
  ampleRoom,
  { lines: 20, width: 400, commandLength: 1500 },
  { lines: 8, width: 200, commandLength: 1000 },
  { lines: 4, width: 120, commandLength: 0 },
]

/**
 * Without a check run GitHub shows only the first ten of each level, so the first failure leads and the questions
 * follow it. An offer is no fault, and gets no annotation.
 */
export function annotationsOf(
  problems: readonly Problem[],
  questions: readonly OpenQuestion[],
  file?: string,
  onSource: readonly ReportedFinding[] = [],
): Annotation[] {
  const ofProblems = problems.flatMap((problem) => {
    const findings = problem.findings.length > 0 ? problem.findings : [{ message: problem.message }]
    return findings.map((finding, index) => ofFinding(index > 0 ? inBrief(problem) : problem, finding, file))
  })
  const leading = ofProblems[0]?.level === 'error' ? 1 : 0
  return [
    ...ofProblems.slice(0, leading),
    ...questions.filter((question) => !isOffer(question)).map((question) => ofQuestion(question, file)),
    ...ofProblems.slice(leading),
    ...onSource.map(ofSourceFinding),
  ]
}

/** A task's context is in its first annotation. The others only say what was asked, and how it was answered. */
function inBrief(problem: Problem): Problem {
  const context = problem.context
    .filter(([label]) => label === 'request' || label === 'response' || label === 'query')
    .map(([label, text]): [string, string] => [label, text.split('\n', 1)[0] ?? ''])
  return { ...problem, context }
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
  const lead = clip(messages.flatMap((text) => messageLines({ message: text })).join('\n'), MAX_LEAD_LENGTH)
  const cause: Line[] = [...lead.split('\n').map((line) => [line]), ...comparisonLines(finding)]
  const withContext = (room: Room) => [...cause, ...contextLines(problem, room)]
  const room = rooms.find((each) => renderLines(withContext(each)).length <= MAX_MESSAGE_LENGTH)
  const lines = room ? withContext(room) : [...cause, ...contextLines(inBrief(problem))]
  const subject = task ? `${task.title} (${task.kind})` : 'agentctl'
  const title = `${subject}: ${type === 'diagnostic' ? code.replaceAll('_', ' ') : labelOf(problem)}`
  return annotation(level, finding.span ?? problem.span, task?.file ?? file, title, lines)
}

function ofSourceFinding(finding: ReportedFinding): Annotation {
  const { level, file, line = 1, endLine, task } = finding
  const title = `Reported by ${task.name}`
  return { ...annotation(level, undefined, defuseLine(file), title, quotedLines(finding)), line, endLine }
}

function ofQuestion(question: OpenQuestion, file: string | undefined): Annotation {
  const { waits, label, title, explanation, instruction, answers, hint, span } = question
  const paste = answers.length > 0 ? [instruction, ...answers.map(({ line }) => `/agentctl ${line}`)] : []
  const lines = [explanation ?? title, ...paste, ...(hint ? [hint] : [])]
    .flatMap((message) => messageLines({ message }))
    .map((line) => [line])
  return annotation(waits ? 'error' : 'warning', span, question.file ?? file, `${label}: ${title}`, lines)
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
