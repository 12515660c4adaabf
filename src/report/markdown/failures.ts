import { bytesOf, fittingTexts, listing, paragraphs, type Section } from '../fitting.js'
import { renderLines } from '../lines.js'
import { comparisonLines, messageLines, placeOf } from '../problem-text.js'
import { headingOf, type Problem } from '../problems.js'
import { problemBlock } from '../terminal.js'
import { clip } from '../wording.js'
import { code, fenced } from './escaping.js'

const MAX_IN_FULL = 30
const MAX_BRIEF_LENGTH = 200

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
  const [finding] = problem.findings
  const span = finding?.span ?? problem.span
  const comparison = finding ? renderLines(comparisonLines(finding)).replace(/ {2,}/g, ' ').split('\n') : []
  const texts = [problem.task?.name, span && placeOf(span), messageLines(problem)[0], ...comparison]
  return `- ${texts.flatMap((text) => (text ? code(clip(text, MAX_BRIEF_LENGTH)) : [])).join(' ')}`
}
