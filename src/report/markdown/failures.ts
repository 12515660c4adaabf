import type { Finding } from '../../kernel/failure.js'
import { comparisonLines } from '../comparison.js'
import { bytesOf, fittingTexts, listing, paragraphs, type Section } from '../fitting.js'
import { renderLines } from '../lines.js'
import { messageLines, placeOf } from '../problem-text.js'
import { headingOf, type Problem } from '../problems.js'
import { problemBlock } from '../terminal.js'
import { clip } from '../wording.js'
import { code, fenced } from './escaping.js'

const MAX_IN_FULL = 30
const MAX_BRIEF_LENGTH = 200
const MAX_BRIEF_VALUES = 3
const MAX_BRIEF_FINDINGS = 20

/** The first problems as a terminal shows them, and a line for each of the rest. */
export function failuresSection(problems: readonly Problem[]): Section {
  const heading = `### ${headingOf(problems)}`
  return (maxBytes) => {
    if (problems.length === 0 || maxBytes < 2 * heading.length) return ''
    const full = fittingTexts(problems.slice(0, MAX_IN_FULL), inFull, maxBytes / 2)
    const start = paragraphs([heading, ...full])
    const items = problems.slice(full.length)
    const rest = listing({
      head: `<details><summary>${items.length} more, in brief</summary>\n\n`,
      items,
      render: inBrief,
      noun: 'failure',
      tail: '</details>',
    })
    return paragraphs([start, rest(maxBytes - bytesOf(start) - 2)])
  }
}

function inFull(problem: Problem): string {
  return fenced(renderLines(problemBlock(problem)))
}

function inBrief(problem: Problem): string {
  const { task, span, findings } = problem
  const [first, ...others] = findings
  const lineOf = (name: string | undefined, finding: Finding) => {
    const place = finding.span ?? span
    const comparison = renderLines(comparisonLines(finding).slice(0, MAX_BRIEF_VALUES)).split('\n')
    const values = comparison.map((line) => line.replace(/ {2,}/g, ' ').trim())
    const texts = [name, place && placeOf(place), messageLines(finding)[0], ...values]
    return `- ${texts.flatMap((text) => (text ? code(clip(text, MAX_BRIEF_LENGTH)) : [])).join(' ')}`
  }
  return [
    lineOf(task?.title, first && others.length > 0 ? first : { ...first, message: problem.message }),
    ...others.slice(0, MAX_BRIEF_FINDINGS).map((finding) => `  ${lineOf(undefined, finding)}`),
    ...(others.length > MAX_BRIEF_FINDINGS ? [`  - and ${others.length - MAX_BRIEF_FINDINGS} more`] : []),
  ].join('\n')
}
