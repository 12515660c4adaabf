import type { Diagnostic } from '../kernel/errors.js'
import { placeOfFinding } from '../kernel/source-findings.js'
import { plural } from '../text/plural.js'
import type { Coverage } from './coverage.js'
import { filesOf } from './files.js'
import { behindBar, indented, type Line, renderLines, type Style } from './lines.js'
import type { Report } from './model.js'
import { leadLines, messageLines, problemBody } from './problem-text.js'
import { labelOf, type Problem, problemOfDiagnostic } from './problems.js'
import { isOffer, type OpenQuestion } from './questions.js'
import { quotedLines, type ReportedFinding } from './source-findings.js'
import { describeState, lookOfStatus, looks, tally, tallyOf } from './states.js'
import { uncheckedAssertions } from './verdict.js'
import { clip, clipLines, formatDuration } from './wording.js'

interface Options {
  colour: boolean
}

const MAX_UNCHECKED = 10
const MAX_WAITING = 5
const MAX_OFFERS = 3
const MAX_OFFER_LENGTH = 1000

/** The verdict comes last, where the eye rests when a command ends. The text ends with a line feed. */
export function renderTerminal(report: Report, { colour }: Options): string {
  const blocks = [
    ...report.tasks.map(({ name, diff }) => (diff ? diffBlock(name, diff) : [])),
    ...report.findings.map(findingBlock),
    ...report.problems.map(problemBlock),
    ...report.tasks.map(({ name, diagnosis }) => (diagnosis ? diagnosisBlock(name, diagnosis) : [])),
    uncheckedBlock(report),
    flakyBlock(report),
    ...report.coverage.map(coverageBlock),
    report.warnings.map((warning): Line => [['yellow', 'warning: '], warning]),
    ...report.questions.filter((question) => !isOffer(question)).map(questionBlock),
    offersBlock(report.questions.filter(isOffer)),
    verdictBlock(report),
  ]
  return renderBlocks(blocks, colour)
}

/** Empty when there are none. Otherwise the text ends with a line feed. */
export function renderDiagnostics(diagnostics: readonly Diagnostic[], { colour }: Options): string {
  return renderBlocks(diagnostics.map(problemOfDiagnostic).map(problemBlock), colour)
}

function renderBlocks(blocks: Line[][], colour: boolean): string {
  return blocks
    .filter((block) => block.length > 0)
    .map((block) => `${renderLines(block, colour)}\n`)
    .join('\n')
}

export function problemBlock(problem: Problem): Line[] {
  const { level, type, task } = problem
  const [message = ''] = leadLines(problem)
  const style = level === 'warning' ? 'yellow' : type === 'unevaluated' ? 'magenta' : 'red'
  if (!task)
    return [
      [
        [style, `${level}: `],
        ['bold', message],
      ],
      ...problemBody(problem, style),
    ]
  const mark = level === 'warning' ? looks.tolerated.mark : type === 'assertion' ? looks.failed.mark : '!'
  const label = level === 'warning' || type === 'unevaluated' ? ` ${labelOf(problem)}` : ''
  return [
    [[style, `${mark} `], ['bold', task.name], `  ${task.kind}${label}: ${message}`],
    ...problemBody(problem, style),
  ]
}

export function findingBlock(finding: ReportedFinding): Line[] {
  const { level, task } = finding
  const style = level === 'error' ? 'red' : level === 'warning' ? 'yellow' : 'cyan'
  return [
    [[style, `${level} at `], ['bold', placeOfFinding(finding)], `  reported by ${task.name}`],
    ...indented(quotedLines(finding), 3),
  ]
}

export function diffBlock(name: string, diff: string): Line[] {
  const styleOf = (line: string): Style =>
    line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : 'dim'
  const lines = clipLines(diff, 2000, 1000).map((line): Line => [[styleOf(line), line]])
  return [[['cyan', '~ '], ['bold', name], '  would change'], ...indented(lines, 3)]
}

function diagnosisBlock(name: string, diagnosis: string): Line[] {
  const lines = behindBar(clipLines(diagnosis, 200, 4000))
  return [[['bold', name], '  diagnosis, written by a model'], ...indented(lines, 3)]
}

function uncheckedBlock({ run, tasks }: Report): Line[] {
  const unchecked = uncheckedAssertions(run?.mode, tasks)
  const lines = unchecked
    .slice(0, MAX_UNCHECKED)
    .map((task): Line => [
      ['dim', '- '],
      ['bold', task.name],
      `  ${task.kind} was not checked (${describeState(task)})`,
    ])
  const more = unchecked.length - lines.length
  return more > 0 ? [...lines, [['dim', `- and ${more} more`]]] : lines
}

function flakyBlock({ tasks }: Report): Line[] {
  return tasks
    .filter(({ failedIn }) => failedIn !== undefined)
    .map((task) => [
      [looks.flaky.style, `${looks.flaky.mark} `],
      ['bold', task.name],
      `  ${describeState(task)}`,
    ])
}

function coverageBlock({ file, operations, uncalled }: Coverage): Line[] {
  const more = uncalled.length - MAX_UNCHECKED
  const names = [...uncalled.slice(0, MAX_UNCHECKED), ...(more > 0 ? [`and ${more} more`] : [])]
  const count = `${operations - uncalled.length} of ${plural(operations, 'operation')} called`
  return [
    [['bold', file], `  ${count}${names.length > 0 ? '. Nothing called:' : ''}`],
    ...indented(
      names.map((name): Line => [['dim', name]]),
      3,
    ),
  ]
}

function questionBlock({ label, title, explanation, instruction, answers, hint }: OpenQuestion): Line[] {
  const prose = (message?: string) => (message ? messageLines({ message }).map((line) => [line]) : [])
  const width = Math.max(...answers.map(({ line }) => line.length))
  const paste = answers.map(({ line, meaning }): Line => [
    ['cyan', `  /agentctl ${line.padEnd(width)}`],
    ['dim', `   ${meaning}`],
  ])
  const body = [...prose(explanation), ...(paste.length > 0 ? [[instruction], ...paste] : []), ...prose(hint)]
  return [
    [
      ['yellow', `? ${label}: `],
      ['bold', title],
    ],
    ...indented(body, 3),
  ]
}

/** There can be one for every task, so they are kept short enough to leave the failure in sight. */
function offersBlock(offers: OpenQuestion[]): Line[] {
  const [first] = offers
  if (!first) return []
  const shown = offers.filter(({ taskName }, index) => index < MAX_OFFERS || taskName === undefined)
  const lines = shown.flatMap(({ title, explanation = '', answers }): Line[] => [
    [['dim', clip(`${title}. ${explanation}`, MAX_OFFER_LENGTH)]],
    ...answers.map(({ line }): Line => [['cyan', `  /agentctl ${line}`]]),
  ])
  const more = offers.length - shown.length
  const rest: Line[] = more > 0 ? [[['dim', `and ${more} more, which the Markdown report lists`]]] : []
  const how = first.answers.length > 0 ? ': if you want one, give it as a decision, then re-run the job' : ''
  return [[['dim', `${first.label}${how}`]], ...indented([...lines, ...rest], 3)]
}

/** The tasks that an open question holds back. Nothing else shows them, since they have no end. */
function waitingIn(tasks: Report['tasks']): string {
  const names = tasks.filter(({ state, reason }) => state === 'pending' && reason).map(({ name }) => name)
  const more = names.length - MAX_WAITING
  return names.slice(0, MAX_WAITING).join(', ') + (more > 0 ? ` and ${more} more` : '')
}

function verdictBlock({ status, headline, next, run, tasks, spend, problems }: Report): Line[] {
  const { mark, style } = lookOfStatus(status)
  const spent = spend.map(({ label, used, limit }) => `${label} ${used}${limit ? ` of ${limit}` : ''}`)
  const rows: [string, string | undefined][] = [
    ['files', tallyOf(filesOf(tasks).map(({ standing }) => standing))],
    ['tasks', run && `${tally(tasks) || 'none'} in ${formatDuration(run.wallTimeMs)}`],
    ['waits', waitingIn(tasks)],
    ['spend', spent.join(', ')],
    ['run', run && (run.attempt > 1 ? `${run.id}, attempt ${run.attempt}` : run.id)],
    ['next', next],
  ]
  const details = rows.flatMap(([label, text]): Line[] => (text ? [[['dim', label.padEnd(7)], text]] : []))
  const isSaid = !run && problems.some(({ message }) => message === headline)
  const verdict: Line = [
    [style, `${mark} `],
    ['bold', headline],
  ]
  return [...(isSaid ? [] : [verdict]), ...indented(details, 3)]
}
