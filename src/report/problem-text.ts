import type { Finding } from '../kernel/failure.js'
import type { SourceSpan } from '../kernel/source.js'
import { comparisonLines } from './comparison.js'
import { contextLines } from './context-text.js'
import { indented, type Line, type Style, widthOf } from './lines.js'
import type { Problem } from './problems.js'
import { clip, clipLines } from './wording.js'

const INDENT = 3
const MAX_FINDINGS_IN_FULL = 50
const MAX_SOURCE_WIDTH = 160
/** How much stays before the point of interest when the start of a line is cut. */
const LEAD = 40

export function messageLines({ message }: Pick<Problem, 'message'>): string[] {
  return clipLines(message, 20, 1000)
}

/** A problem's message, in which findings that follow one by one are only counted. */
export function leadLines({ message, findings }: Problem): string[] {
  const all = findings.map((finding) => finding.message).join('; ')
  const lead = findings.length > 1 ? message.replace(all, `${findings.length} mismatches`) : message
  return messageLines({ message: lead })
}

/** All that follows a problem's first line: each finding at its source, then the context. */
export function problemBody(problem: Problem, style: Style = 'red'): Line[] {
  const { findings, span } = problem
  const inBrief = (finding: Finding): Line => [
    ['cyan', finding.span ? `${placeOf(finding.span)}  ` : ''],
    messageLines(finding)[0] ?? '',
  ]
  return [
    ...indented(
      leadLines(problem)
        .slice(1)
        .map((line) => [line]),
      INDENT,
    ),
    ...(span && !findings.some((finding) => finding.span) ? excerpt(span, style) : []),
    ...findings.slice(0, MAX_FINDINGS_IN_FULL).flatMap((finding) => findingBody(problem, finding, style)),
    ...indented(findings.slice(MAX_FINDINGS_IN_FULL).map(inBrief), INDENT),
    ...(findings.length > 1 && problem.context.length > 0 ? [[]] : []),
    ...indented(contextLines(problem), INDENT),
  ]
}

function findingBody(problem: Problem, finding: Finding, style: Style): Line[] {
  const isNews = problem.findings.length > 1 || !problem.message.includes(finding.message)
  return [
    ...(problem.findings.length > 1 ? [[]] : []),
    ...indented(isNews ? messageLines(finding).map((line) => [line]) : [], INDENT),
    ...(finding.span ? excerpt(finding.span, style) : []),
    ...indented(comparisonLines(finding), INDENT),
  ]
}

export function placeOf({ file, line, column }: SourceSpan): string {
  return `${file}:${line}:${column}`
}

function excerpt(span: SourceSpan, style: Style): Line[] {
  const { line, column, endColumn } = span
  const source = span.lineText.trimEnd().replaceAll('\t', ' ')
  const start = source.length > MAX_SOURCE_WIDTH ? Math.max(0, column - 1 - LEAD) : 0
  const before = (start > 0 ? '…' : '') + source.slice(start, column - 1)
  const rest = clip(source.slice(column - 1), Math.max(LEAD, MAX_SOURCE_WIDTH - before.length))
  const carets = '^'.repeat(Math.max(1, widthOf(rest.slice(0, endColumn - column))))
  const number = String(line).padStart(INDENT - 1)
  const gutter = ' '.repeat(number.length)
  return [
    [
      ['dim', `${gutter} ┌─ `],
      ['cyan', placeOf(span)],
    ],
    [['dim', `${number} │ `], before + rest],
    [['dim', `${gutter} │ `], ' '.repeat(widthOf(before)), [style, carets]],
  ]
}
