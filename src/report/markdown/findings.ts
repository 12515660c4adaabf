// Loads the Markdown parser, so it is loaded by `import()` itself.
import { placeOfFinding } from '../../kernel/source-findings.js'
import { listing, paragraphs, type Section } from '../fitting.js'
import type { ReportedFinding } from '../source-findings.js'
import { clip } from '../wording.js'
import { code, fenced } from './escaping.js'
import { safeMarkdown } from './safe-markdown.js'

/** Escaping can make a text 14 times as long, and with its suggestion it must fit a comment of 65,536. */
const MAX_MESSAGE_LENGTH = 3500
const MAX_SUGGESTION_LENGTH = 4000
const MAX_PLACE_LENGTH = 300

const labels = { error: 'Error', warning: 'Warning', notice: 'Notice' }

export function findingsSection(findings: readonly ReportedFinding[], heading = 'Findings'): Section {
  const render = (finding: ReportedFinding) =>
    textOf(finding, ` at ${code(clip(placeOfFinding(finding), MAX_PLACE_LENGTH))}`, 'text')
  return listing({ head: `### ${heading}\n\n`, items: findings, render, noun: 'finding', separator: '\n\n' })
}

/** For a comment on the finding's own lines, where GitHub offers to commit a suggestion. */
export function commentOnLines(finding: ReportedFinding): string {
  const isWhole = !finding.isAltered && (finding.suggestion?.length ?? 0) <= MAX_SUGGESTION_LENGTH
  return textOf(finding, '', isWhole ? 'suggestion' : 'text')
}

function textOf({ level, task, message, suggestion }: ReportedFinding, place: string, language: string) {
  return paragraphs([
    `**${labels[level]}**${place}, reported by ${code(clip(task.name, MAX_PLACE_LENGTH))}:`,
    safeMarkdown(clip(message, MAX_MESSAGE_LENGTH)),
    suggestion && language === 'text' && 'Suggested:',
    suggestion && fenced(clip(suggestion, MAX_SUGGESTION_LENGTH), language),
  ])
}
