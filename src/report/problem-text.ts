import type { Finding } from '../kernel/failure.js'
import { type Json, jsonType, stringifyJson } from '../kernel/json.js'
import type { SourceSpan } from '../kernel/source.js'
import { indented, type Line, type Style, widthOf } from './lines.js'
import type { Problem } from './problems.js'
import { clip, clipLines, plural } from './wording.js'

const INDENT = 3
const LABEL_WIDTH = 8
const MAX_FINDINGS = 20
const MAX_VALUE_LENGTH = 400
const MAX_SOURCE_WIDTH = 160
/** How much stays before the point of interest when the start of a line is cut. */
const LEAD = 40

export function messageLines({ message }: Pick<Problem, 'message'>): string[] {
  return clipLines(message, 20, 1000)
}

/** All that follows a problem's first line: each finding at its source, then the context. */
export function problemBody(problem: Problem, style: Style = 'red'): Line[] {
  const { findings, span } = problem
  const more = findings.length - MAX_FINDINGS
  return [
    ...indented(
      messageLines(problem)
        .slice(1)
        .map((line) => [line]),
      INDENT,
    ),
    ...(span && !findings.some((finding) => finding.span) ? excerpt(span, style) : []),
    ...findings.slice(0, MAX_FINDINGS).flatMap((finding) => findingBody(problem, finding, style)),
    ...indented(more > 0 ? [[`… and ${plural(more, 'more finding')}`]] : [], INDENT),
    ...indented(contextLines(problem), INDENT),
  ]
}

function findingBody(problem: Problem, finding: Finding, style: Style): Line[] {
  const isNews = problem.findings.length > 1 || !problem.message.includes(finding.message)
  return [
    ...indented(isNews ? messageLines(finding).map((line) => [line]) : [], INDENT),
    ...(finding.span ? excerpt(finding.span, style) : []),
    ...indented(comparisonLines(finding), INDENT),
  ]
}

export function comparisonLines({ expected, actual }: Finding): Line[] {
  const side = (label: string, style: Style, value: Json | undefined) =>
    value === undefined ? undefined : { label, style, type: jsonType(value), text: stringifyJson(value) }
  const rows = [side('expected', 'green', expected), side('actual', 'red', actual)].filter((row) => !!row)
  const typeWidth = Math.max(...rows.map(({ type }) => type.length))
  const start = windowStart(rows.map(({ text }) => text))
  return rows.map(({ label, style, type, text }) => [
    ['dim', `${label.padEnd(LABEL_WIDTH)}  ${type.padEnd(typeWidth)}  `],
    [style, clip(start > 0 ? `…${text.slice(start)}` : text, MAX_VALUE_LENGTH)],
  ])
}

/** Two long values must not be cut before the point at which they differ. */
function windowStart([left = '', right = '']: string[]): number {
  let same = 0
  while (same < left.length && left[same] === right[same]) same++
  return same > MAX_VALUE_LENGTH - LEAD && left !== right ? same - LEAD : 0
}

export function contextLines({ context, hint }: Problem): Line[] {
  const rows: Problem['context'] = hint ? [...context, ['help', hint]] : context
  if (rows.length === 0) return []
  const labels = rows.map(([label]) => clip(label, 24))
  const width = Math.max(LABEL_WIDTH, ...labels.map((label) => label.length))
  return rows.flatMap(([, text], row) =>
    clipLines(text, 20, MAX_VALUE_LENGTH).map((line, index): Line => {
      const label = index === 0 ? (labels[row] ?? '') : ''
      return [['dim', `${label.padEnd(width)}  `], line]
    }),
  )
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
