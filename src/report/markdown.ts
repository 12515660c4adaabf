import { graphOf } from './graph.js'
import { code, fenced, prose } from './markdown/escaping.js'
import { failuresSection } from './markdown/failures.js'
import { fitSections, listing, paragraphs, type Section, whole } from './markdown/fitting.js'
import { mermaidOf } from './markdown/mermaid.js'
import type { Report, Status } from './model.js'
import type { OpenQuestion } from './questions.js'
import { describeState, tally } from './states.js'
import type { TaskRow } from './task-rows.js'
import { uncheckedAssertions } from './verdict.js'
import { clip, clipLines, formatDuration } from './wording.js'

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
export function renderSummary(report: Report, { maxBytes }: { maxBytes: number }): string {
  const { status, headline, next, questions, warnings, problems, tasks, run } = report
  return fitSections(
    [
      whole(paragraphs([`## ${icons[status]} ${prose(headline)}`, next && prose(next)])),
      listing({ head: '', items: questions, render: questionOf, noun: 'question', separator: '\n\n' }),
      listing({
        head: '> [!WARNING]\n',
        items: warnings,
        render: quoted,
        noun: 'warning',
        separator: '\n>\n',
      }),
      failuresSection(problems),
      textsSection(tasks, 'diagnosis', 'Diagnosis', 'A model wrote this, and nothing has checked it:'),
      textsSection(tasks, 'diff', 'Changes', 'It would make this change:'),
      taskTable('Assertions that were not checked', uncheckedAssertions(run?.mode, tasks)),
      whole(graphSection(report)),
      taskTable(
        'Reused',
        tasks.filter(({ reusedFrom }) => reusedFrom),
      ),
      taskTable(
        'Executed again',
        tasks.filter(({ executedAgain }) => executedAgain),
      ),
      decisionTable(report),
      spendTable(report),
      whole(footerOf(report)),
    ],
    maxBytes,
  )
}

function quoted(text: string): string {
  return `> ${prose(text)}`
}

function questionOf({ label, title, explanation, instruction, answers, hint }: OpenQuestion): string {
  const lines = answers.map(({ line, meaning }) => `> - ${code(`/agentctl ${line}`)}: ${meaning}`)
  return [
    `> **${label}: ${prose(title.replace(/\.?$/, '.'))}** ${prose(explanation ?? '')}`.trimEnd(),
    ...(lines.length > 0 ? [quoted(instruction), lines.join('\n')] : []),
    ...(hint ? [quoted(hint)] : []),
  ].join('\n>\n')
}

function textsSection(tasks: TaskRow[], key: 'diagnosis' | 'diff', heading: string, lead: string): Section {
  const render = (task: TaskRow) => {
    const text = clip(clipLines(task[key] ?? '', 200, 4000).join('\n'), MAX_TEXT_LENGTH)
    const block = key === 'diff' ? fenced(text, 'diff') : fenced(wrapped(text))
    return `${code(task.id)}: ${lead}\n\n${block}`
  }
  const items = tasks.filter((task) => task[key])
  return listing({ head: `### ${heading}\n\n`, items, render, noun: 'text', separator: '\n\n' })
}

/** A code block does not wrap by itself, and a model writes a paragraph on one line. */
function wrapped(text: string): string {
  return text.replace(/(?=.{101})(.{40,100}) /g, '$1\n')
}

function graphSection({ tasks, run }: Report): string {
  if (!run || tasks.length === 0) return ''
  const graph = graphOf(tasks)
  const note = graph.isGrouped ? ' Tasks that stand alike share a box.' : ''
  return paragraphs([
    '### Tasks',
    `${tally(tasks)} in ${formatDuration(run.wallTimeMs)}.${note}`,
    fenced(mermaidOf(graph), 'mermaid'),
  ])
}

function table<Item>(
  heading: string,
  columns: string[],
  items: readonly Item[],
  cellsOf: (item: Item) => string[],
) {
  const row = (cells: string[]) => `| ${cells.join(' | ')} |`
  return listing({
    head: `### ${heading}\n\n${row(columns)}\n${row(columns.map(() => '---'))}\n`,
    items,
    render: (item) => row(cellsOf(item).map(prose)),
    noun: 'row',
  })
}

function taskTable(heading: string, tasks: TaskRow[]): Section {
  return table(heading, ['Task', 'Kind', 'What happened'], tasks, (task) => [
    `\`${task.id}\``,
    task.kind,
    describeState(task),
  ])
}

function decisionTable({ decisions }: Report): Section {
  return table('Decisions', ['Decision', 'By', 'Through', 'Attempt'], decisions, (decision) => [
    `\`${[decision.verb, decision.taskId].join(' ').trim()}\``,
    decision.actor,
    decision.source ? `\`${decision.source}\`` : 'a command',
    String(decision.attempt),
  ])
}

function spendTable({ spend }: Report): Section {
  return table('Spend', ['Budget', 'Used', 'Limit'], spend, ({ label, used, limit, exhausted }) => [
    label,
    used,
    `${limit ?? 'none'}${exhausted ? ' (ran out)' : ''}`,
  ])
}

function footerOf({ run }: Report): string {
  return run ? `<sub>Run ${code(run.id)}, attempt ${run.attempt}. Head digest ${code(run.head)}</sub>` : ''
}
