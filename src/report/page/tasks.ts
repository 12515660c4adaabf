import { isJsonObject, type Json, stringifyJson } from '../../kernel/json.js'
import { historyOf, type Run } from '../../kernel/run.js'
import { contextLines, type Room } from '../context-text.js'
import { fileRowOf, groupByFile, isQuiet } from '../files.js'
import { type Content, element, type Markup } from '../markup.js'
import type { Report } from '../model.js'
import type { Problem } from '../problems.js'
import { looks, notesOn, type Standing, standingOf, tally } from '../states.js'
import { isParent, type TaskRow } from '../task-rows.js'
import { clip } from '../wording.js'
import { leftOut, preformatted, section } from './blocks.js'

const MAX_TASKS = 10_000
/** What all tasks sent and got shares this many characters. */
const TOTAL_LENGTH = 12_000_000
const MAX_TEXT_LENGTH = 50_000
const MAX_UNFOLDED_TASKS = 50

export interface Disclosure {
  /** Anyone may read the page, so it leaves out URLs, commands and what came back, except in failures. */
  isPublic?: boolean
  /** Puts stand-ins in place of values from the environment. The report has them already, and the run has not. */
  withStandIns: (text: string) => string
}

/** Every task, by file. Each opens to what it sent and what came back. */
export function tasksSection({ tasks, problems }: Report, run: Run, disclosure: Disclosure): Content {
  if (tasks.length === 0) return undefined
  const shown = tasks.slice(0, MAX_TASKS)
  const length = Math.min(MAX_TEXT_LENGTH, Math.floor(TOTAL_LENGTH / shown.length / 2))
  const room: Room = { lines: Infinity, width: Infinity, commandLength: length }
  const problemsByTask = new Map(problems.map((problem) => [problem.task?.id, problem]))
  const entryOf = (task: TaskRow) => {
    const problem = problemsByTask.get(task.id)
    const told = problem?.context ?? []
    const hasRequest = told.some(([label]) => label === 'request')
    const recorded = hasRequest || disclosure.isPublic ? [] : exchangeOf(run, task)
    const context: Problem['context'] = [
      ...(problem ? [['failure', problem.message] satisfies [string, string]] : []),
      ...told,
      ...recorded.map(([label, text]): [string, string] => [
        label,
        disclosure.withStandIns(clip(text, length)),
      ]),
    ].map(([label, text]) => [label, label === 'curl' ? text : clip(text, length)])
    const line = summaryOf(standingOf(task), task.title, [task.kind, ...notesOn(task)].join(', '))
    if (context.length === 0) return element('div', { class: 'task' }, line)
    const body = preformatted(contextLines({ context }, room), 'exchange')
    return element('details', { class: 'task' }, element('summary', {}, line), body)
  }
  const groups = [...groupByFile(shown)].map(([file, own]) => {
    const row = fileRowOf(file ?? 'All tasks', own)
    const isFew = shown.length <= MAX_UNFOLDED_TASKS
    if (file === undefined && isFew) return own.map(entryOf)
    const isOpen = isFew || (!isQuiet(row) && own.length <= MAX_UNFOLDED_TASKS)
    const summary = element('summary', {}, summaryOf(row.standing, row.file, tally(own)))
    return element('details', { class: 'file', open: isOpen ? '' : undefined }, summary, own.map(entryOf))
  })
  const note = 'Anyone may download this page, so only tasks that failed show what they sent and got.'
  return section(
    'Each task',
    disclosure.isPublic && element('p', { class: 'dim' }, note),
    groups,
    leftOut(tasks.length - shown.length, 'task'),
  )
}

function summaryOf(standing: Standing, name: string, note: string): (Markup | string)[] {
  const { mark, style } = looks[standing]
  return [element('span', { class: style }, mark), ` ${clip(name, 500)} `, element('small', {}, note)]
}

/** From the ledger, which is redacted. */
function exchangeOf(run: Run, { id, kind }: TaskRow): Problem['context'] {
  const { current, effects } = historyOf(run, id)
  if (!current || current.state === 'skipped' || isParent({ kind })) return []
  const effect = effects.at(-1)
  const output = current.output ?? effect?.end?.result
  const entries: [string, string | undefined][] =
    kind === 'http.request'
      ? [
          ['request', httpText(effect?.summary, effect?.input)],
          [
            'response',
            isJsonObject(output) ? httpText(stringifyJson(output.status_code), output) : undefined,
          ],
        ]
      : [
          ['input', textOf(effect?.input)],
          ['output', textOf(output)],
        ]
  return entries.flatMap(([label, text]) => (text ? [[label, text]] : []))
}

function httpText(firstLine: string | undefined, message: Json | undefined): string | undefined {
  if (!isJsonObject(message)) return firstLine
  const { headers, query, body, text, form, files, bodyFile } = message
  const fields = Object.entries(isJsonObject(headers) ? headers : {}).flatMap(([name, values]) =>
    [values].flat().map((value) => `${name}: ${textOf(value) ?? ''}`),
  )
  const parts = Object.entries({ query, form, files, bodyFile }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name} ${stringifyJson(value)}`,
  )
  return [firstLine, ...fields, '', ...parts, textOf(body ?? text)].join('\n')
}

function textOf(value: Json | undefined): string | undefined {
  if (value === undefined || value === null) return undefined
  return typeof value === 'string' ? value : stringifyJson(value, 2)
}
