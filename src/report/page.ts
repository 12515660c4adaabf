import type { Run } from '../kernel/run.js'
import { fittingTexts } from './fitting.js'
import { describeGraph, graphOf } from './graph.js'
import { type Content, element, Markup } from './markup.js'
import type { Report } from './model.js'
import { leftOut, MAX_ROWS, preformatted, prose, section, tableSection } from './page/blocks.js'
import { drawGraph } from './page/drawing.js'
import { styles } from './page/styles.js'
import { type Disclosure, tasksSection } from './page/tasks.js'
import { timelineSection } from './page/timeline.js'
import { headingOf, type Problem } from './problems.js'
import { isOffer, markedTitle, type OpenQuestion } from './questions.js'
import { lookOfStatus } from './states.js'
import { accountTables, filesTable, type Table, uncheckedTable } from './tables.js'
import { diffBlock, findingBlock, problemBlock } from './terminal.js'
import { clip, clipLines } from './wording.js'

const MAX_FAILURE_BYTES = 8_000_000
const MAX_UNFOLDED = 20
const MAX_TEXTS = 100

const HEAD = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>${styles}</style>
`

/** One HTML file that loads nothing and has no script. */
export function renderPage(report: Report, run: Run, disclosure: Disclosure): string {
  const { isPublic = false } = disclosure
  const { status, headline, next, questions, warnings, problems, tasks } = report
  const { mark, style } = lookOfStatus(status)
  const verdict = element('h1', {}, element('span', { class: style }, mark), ' ', prose(headline))
  const body = element(
    'body',
    {},
    element('header', { class: style }, verdict, next && element('p', {}, prose(next))),
    questionsSection(questions.filter((question) => !isOffer(question))),
    warnings.map((warning) => element('aside', { class: 'yellow' }, prose(warning))),
    problems.length > 0 && section(headingOf(problems), failuresOf(problems)),
    textSections(report),
    questionsSection(questions.filter(isOffer)),
    tableSection(uncheckedTable(report)),
    tasks.some(({ file }) => file)
      ? tableSection(filesTable(report))
      : tasks.length > 0 && graphSection(report),
    tasksSection(report, run, disclosure),
    timelineSection(run, tasks),
    [effectTable(report, isPublic), ...accountTables(report)].map(tableSection),
    element(
      'footer',
      {},
      element('small', {}, prose(`Run \`${run.created.runId}\`. Head digest \`${report.run?.head ?? ''}\``)),
    ),
  )
  return `${HEAD}${element('title', {}, clip(headline, 200)).text}\n${body.text}\n</html>\n`
}

function questionsSection(questions: OpenQuestion[]): Content {
  return [questions.slice(0, MAX_ROWS).map(questionOf), leftOut(questions.length - MAX_ROWS, 'question')]
}

function questionOf(question: OpenQuestion): Markup {
  const { label, explanation, instruction, answers, hint } = question
  const paragraph = (text?: string) => text && element('p', {}, prose(text))
  const lines = answers.map(({ line, meaning }) =>
    element('li', {}, element('code', {}, `/agentctl ${line}`), `: ${meaning}`),
  )
  return element(
    'aside',
    { class: 'yellow' },
    element('strong', {}, `${label}: `, prose(markedTitle(question))),
    paragraph(explanation),
    lines.length > 0 && [paragraph(instruction), element('ul', {}, lines)],
    paragraph(hint),
  )
}

function failuresOf(problems: readonly Problem[]): Content {
  const render = (problem: Problem) => preformatted(problemBlock(problem)).text
  const blocks = fittingTexts(problems, render, MAX_FAILURE_BYTES).map((text) => new Markup(text))
  const folded = blocks.slice(MAX_UNFOLDED)
  return [
    blocks.slice(0, MAX_UNFOLDED),
    folded.length > 0 && element('details', {}, element('summary', {}, `${folded.length} more`), folded),
    leftOut(problems.length - blocks.length, 'failure'),
  ]
}

function textSections({ tasks, findings }: Report): Content {
  const diagnoses = tasks.filter(({ diagnosis }) => diagnosis)
  const diffs = tasks.filter(({ diff }) => diff)
  return [
    findings.length > 0 &&
      section(
        'Findings',
        findings.slice(0, MAX_TEXTS).map((finding) => preformatted(findingBlock(finding))),
        leftOut(findings.length - MAX_TEXTS, 'finding'),
      ),
    diagnoses.length > 0 &&
      section(
        'Diagnosis',
        diagnoses
          .slice(0, MAX_TEXTS)
          .map(({ name, diagnosis = '' }) => [
            element('p', {}, element('code', {}, name), ': a model wrote this, and nothing has checked it.'),
            element('pre', { class: 'prose' }, clipLines(diagnosis, 200, 4000).join('\n')),
          ]),
        leftOut(diagnoses.length - MAX_TEXTS, 'text'),
      ),
    diffs.length > 0 &&
      section(
        'Changes',
        diffs.slice(0, MAX_TEXTS).map(({ name, diff = '' }) => preformatted(diffBlock(name, diff))),
        leftOut(diffs.length - MAX_TEXTS, 'change'),
      ),
  ]
}

function graphSection(report: Report): Markup {
  const graph = graphOf(report.tasks)
  return section(
    'Tasks',
    element('p', {}, describeGraph(report, graph)),
    element('div', { class: 'wide' }, drawGraph(graph)),
  )
}

function effectTable({ effects }: Report, isPublic: boolean): Table {
  const rows = effects.map(({ taskName, attempt, operation, summary, scope, outcome }) => [
    `\`${taskName}\``,
    String(attempt),
    clip(isPublic ? operation : (summary ?? operation), 200),
    scope,
    outcome.replace('_', ' '),
  ])
  return { heading: 'Effects', columns: ['Task', 'Attempt', 'Change', 'Scope', 'Outcome'], rows }
}
