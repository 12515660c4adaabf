import { fitSections, listing, paragraphs, type Section, whole } from './fitting.js'
import { describeGraph, graphOf } from './graph.js'
import { code, fenced, prose } from './markdown/escaping.js'
import { failuresSection } from './markdown/failures.js'
import { mermaidOf } from './markdown/mermaid.js'
import type { Report } from './model.js'
import { isOffer, markedTitle, type OpenQuestion } from './questions.js'
import { accountTables, filesTable, type Table, uncheckedTable } from './tables.js'
import type { TaskRow } from './task-rows.js'
import type { Status } from './verdict.js'
import { clip, clipLines } from './wording.js'

const MAX_TEXT_LENGTH = 20_000

const icons: Record<Status, string> = {
  succeeded: '✅',
  failed: '❌',
  error: '❌',
  paused: '⏸️',
  blocked: '🛑',
  cancelled: '🚫',
  running: '⏳',
}

/** GitHub's Markdown, of at most `maxBytes`. Whatever is left out for room is counted. */
export async function renderSummary(report: Report, { maxBytes }: { maxBytes: number }): Promise<string> {
  const { status, headline, next, questions, warnings, problems, findings, tasks } = report
  return fitSections(
    [
      whole(paragraphs([`## ${icons[status]} ${prose(headline)}`, next && prose(next)])),
      questionsSection(questions.filter((question) => !isOffer(question))),
      listing({
        head: '> [!WARNING]\n',
        items: warnings,
        render: quoted,
        noun: 'warning',
        separator: '\n>\n',
      }),
      failuresSection(problems),
      findings.length > 0 ? (await import('./markdown/findings.js')).findingsSection(findings) : whole(''),
      await diagnosisSection(tasks),
      questionsSection(questions.filter(isOffer)),
      textsSection(tasks, 'diff', 'Changes', 'It would make this change:', (text) => fenced(text, 'diff')),
      tableSection(uncheckedTable(report)),
      tasks.some(({ file }) => file) ? tableSection(filesTable(report)) : whole(graphSection(report)),
      ...accountTables(report).map(tableSection),
      whole(footerOf(report)),
    ],
    maxBytes,
  )
}

function quoted(text: string): string {
  return `> ${prose(text)}`
}

function questionsSection(items: OpenQuestion[]): Section {
  return listing({ head: '', items, render: questionOf, noun: 'question', separator: '\n\n' })
}

function questionOf(question: OpenQuestion): string {
  const { label, explanation, instruction, answers, hint } = question
  const lines = answers.map(({ line, meaning }) => `> - ${code(`/agentctl ${line}`)}: ${meaning}`)
  return [
    `> **${label}: ${prose(markedTitle(question).replace(/\.?$/, '.'))}** ${prose(explanation ?? '')}`.trimEnd(),
    ...(lines.length > 0 ? [quoted(instruction), lines.join('\n')] : []),
    ...(hint ? [quoted(hint)] : []),
  ].join('\n>\n')
}

async function diagnosisSection(tasks: TaskRow[]): Promise<Section> {
  if (!tasks.some(({ diagnosis }) => diagnosis)) return whole('')
  const { safeMarkdown } = await import('./markdown/safe-markdown.js')
  const lead = 'A model wrote this, and nothing has checked it:'
  return textsSection(tasks, 'diagnosis', 'Diagnosis', lead, safeMarkdown)
}

function textsSection(
  tasks: TaskRow[],
  key: 'diagnosis' | 'diff',
  heading: string,
  lead: string,
  blockOf: (text: string) => string,
): Section {
  const render = (task: TaskRow) => {
    const text = clip(clipLines(task[key] ?? '', 200, 4000).join('\n'), MAX_TEXT_LENGTH)
    return `${code(task.name)}: ${lead}\n\n${blockOf(text)}`
  }
  const items = tasks.filter((task) => task[key])
  return listing({ head: `### ${heading}\n\n`, items, render, noun: 'text', separator: '\n\n' })
}

function graphSection(report: Report): string {
  if (report.tasks.length === 0) return ''
  const graph = graphOf(report.tasks)
  return paragraphs(['### Tasks', describeGraph(report, graph), fenced(mermaidOf(graph), 'mermaid')])
}

function tableSection({ heading, columns, rows }: Table): Section {
  const row = (cells: string[]) => `| ${cells.join(' | ')} |`
  return listing({
    head: `### ${heading}\n\n${row(columns)}\n${row(columns.map(() => '---'))}\n`,
    items: rows,
    render: (cells) => row(cells.map(prose)),
    noun: 'row',
  })
}

function footerOf({ run }: Report): string {
  return run ? `<sub>Run ${code(run.id)}, attempt ${run.attempt}. Head digest ${code(run.head)}</sub>` : ''
}
