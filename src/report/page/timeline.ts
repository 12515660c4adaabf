import { type Attempt, historyOf, type Run, type TaskHistory } from '../../kernel/run.js'
import { type Content, element } from '../markup.js'
import { looks, lookOfStatus, standingOf } from '../states.js'
import { durationMsOf, shownEndOf, type TaskRow } from '../task-rows.js'
import { formatDuration } from '../wording.js'
import { grid, leftOut, section } from './blocks.js'

const MAX_TASKS = 100
const MAX_ATTEMPTS = 6

/** A row for each task and a column for each attempt. A bar shows when, within its attempt, the task ran. */
export function timelineSection(run: Run, tasks: readonly TaskRow[]): Content {
  const newest = run.attempts.at(-1)
  if (!newest || tasks.length === 0) return undefined
  const recorded = new Map(run.attempts.map((attempt) => [attempt.attempt, attempt]))
  const known = [...new Set([...recorded.keys(), ...newest.gaps])].sort((left, right) => left - right)
  const numbers = known.slice(-MAX_ATTEMPTS)
  const shown = mostTelling(tasks)
  const rows = shown.map(({ id, name, assertion }) => [
    element('code', {}, name),
    ...numbers.map((number) => {
      const attempt = recorded.get(number)
      return attempt && cellOf(historyOf(run, id), attempt, assertion)
    }),
  ])
  const header = ['Task', ...numbers.map((number) => headerOf(number, recorded.get(number)))]
  return section(
    'Timeline',
    grid(header, rows, 'timeline'),
    leftOut(tasks.length - shown.length, 'task'),
    leftOut(known.length - numbers.length, 'attempt'),
  )
}

/** Those in trouble, then the slowest, in plan order. */
function mostTelling(tasks: readonly TaskRow[]): TaskRow[] {
  const isQuiet = ({ state }: TaskRow) =>
    Number(state === 'succeeded' || state === 'skipped' || state === 'pending')
  const ranked = tasks.toSorted(
    (left, right) => isQuiet(left) - isQuiet(right) || right.durationMs - left.durationMs,
  )
  const chosen = new Set(ranked.slice(0, MAX_TASKS))
  return tasks.filter((task) => chosen.has(task))
}

function lengthMsOf({ time, activeUntil }: Attempt): number {
  return Math.max(1, Date.parse(activeUntil) - Date.parse(time))
}

function headerOf(number: number, attempt: Attempt | undefined): Content {
  if (!attempt) return [`Attempt ${number}`, element('small', {}, 'no record')]
  const { style, word } = lookOfStatus(attempt.end?.verdict ?? 'running')
  const started = `${attempt.time.slice(0, 19).replace('T', ' ')} UTC`
  return [
    `Attempt ${number} `,
    element('span', { class: style }, word),
    element('small', {}, `${started}, ${formatDuration(lengthMsOf(attempt))}`),
  ]
}

function cellOf({ starts, results }: TaskHistory, attempt: Attempt, isAssertion?: boolean): Content {
  const inAttempt = (entry: { attempt: number }) => entry.attempt === attempt.attempt
  const result = results.findLast(inAttempt)
  const startedAt = result?.startedAt ?? starts.find(inAttempt)?.time
  if (startedAt === undefined) return undefined
  const standing = result ? standingOf(shownEndOf(result, isAssertion)) : 'running'
  const { mark, word, style } = looks[standing]
  const offsetMs = Date.parse(startedAt) - Date.parse(attempt.time)
  const ms = result ? durationMsOf(result) : lengthMsOf(attempt) - offsetMs
  const percent = (part: number) => `${((99 * part) / lengthMsOf(attempt)).toFixed(1)}%`
  const hasRun = standing !== 'reused' && standing !== 'heldEarlier' && standing !== 'skipped'
  const notes = [
    word,
    result && result.tries > 0 && formatDuration(ms),
    result && result.tries > 1 && `${result.tries} tries`,
  ]
  return [
    hasRun &&
      element('div', {
        class: `bar ${style}`,
        style: `margin-left:${percent(offsetMs)};width:${percent(ms)}`,
      }),
    element('small', { class: style }, `${mark} ${notes.filter(Boolean).join(', ')}`),
  ]
}
