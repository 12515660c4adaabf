import type { LedgerListener } from '../kernel/ledger.js'
import { perObject } from '../kernel/memo.js'
import { historyOf, type Run } from '../kernel/run.js'
import { fileRowOf, groupByFile, isQuiet } from './files.js'
import { indented, type Line, renderLines } from './lines.js'
import { looks, notesOn, standingOf, tally } from './states.js'
import { StatusLine } from './status-line.js'
import { streamedText } from './streamed-text.js'
import { outlineById, taskNameOf } from './task-names.js'
import { taskOutput } from './task-output.js'
import { isShown, type TaskRow, taskRowOf } from './task-rows.js'

export interface ProgressPrinter extends LedgerListener {
  /** Calls `print`, which must write whole lines, with the status line out of its way. */
  around<Result>(print: () => Result): Result
}

interface Options {
  colour: boolean
  /** Keep a status line of what is still running. Only for a terminal. */
  live: boolean
  columns?: () => number
}

const filesIn = perObject(({ tasks }: Run['workflow']) => groupByFile(tasks))

/**
 * Prints a line for each task as it ends. Files run side by side, so in a run of many each is printed in one piece
 * when it ends, and one that passed takes a single line. Details are left to the final report.
 */
export function progressPrinter(
  write: (text: string) => void,
  { colour, live, columns = () => 80 }: Options,
): ProgressPrinter {
  const ended = new Set<string>()
  /** By file, until it is printed: the tasks that have yet to end. */
  const awaited = new Map<string, Set<string>>()
  let [total, failed] = [0, 0]
  const describe = () => `${ended.size} of ${total} done${failed > 0 ? `, ${failed} failed` : ''}`
  const status = live ? new StatusLine(write, columns, describe) : undefined
  const around = <Result>(print: () => Result) => {
    status?.erase()
    return print()
  }
  const print = (lines: Line[]) => around(() => write(`${renderLines(lines, colour)}\n`))
  const printFile = (run: Run, file: string) => {
    awaited.delete(file)
    print(fileLines(run, file))
  }
  const streamed = streamedText((name, text) => around(() => write(taskOutput(name, text).toString())))

  function taskEnded(run: Run, id: string): void {
    const outline = outlineById(run, id)
    const row = taskRowOf(run, outline ?? { id, kind: 'none', needs: [] })
    status?.remove(id)
    ended.add(id)
    if (standingOf(row) === 'failed') failed++
    const file = outline?.file
    if (file === undefined) {
      print([taskLine(row, row.name)])
      return
    }
    const others = awaited.get(file) ?? unendedIn(run, file)
    others.delete(id)
    awaited.set(file, others)
    if (others.size === 0) printFile(run, file)
  }

  const listener: LedgerListener = (event, run) => {
    const { kind, task = '' } = event
    streamed(event, run)
    total = Math.max(run.workflow.tasks.length, ended.size)
    if (kind === 'task.started') status?.add(task, taskNameOf(run, task))
    if (kind === 'task.ended') taskEnded(run, task)
    if (kind !== 'attempt.ended') return
    status?.close()
    for (const file of [...awaited.keys()]) printFile(run, file)
  }
  return Object.assign(listener, { around })
}

/** A task that ended before a `resume` may yet execute again. If it does not, its file is printed when the attempt ends. */
function unendedIn(run: Run, file: string): Set<string> {
  const ids = (filesIn(run.workflow).get(file) ?? []).map(({ id }) => id)
  return new Set(ids.filter((id) => !historyOf(run, id).current || endedEarlier(run, id)))
}

function endedEarlier(run: Run, id: string): boolean {
  const { current } = historyOf(run, id)
  return current !== undefined && current.attempt !== run.attempts.at(-1)?.attempt
}

function fileLines(run: Run, file: string): Line[] {
  const tasks = (filesIn(run.workflow).get(file) ?? [])
    .map((outline) => taskRowOf(run, outline))
    .filter(isShown)
  const row = fileRowOf(file, tasks)
  const { mark, style } = looks[row.standing]
  const news = isQuiet(row) ? [] : tasks.filter(({ id }) => !endedEarlier(run, id))
  const lines = news.map((task) => taskLine(task, task.title))
  return [[[style, `${mark} `], file, ['dim', `  ${tally(tasks)}`]], ...indented(lines, 2)]
}

function taskLine(task: TaskRow, name: string): Line {
  const { mark, style } = looks[standingOf(task)]
  const notes = notesOn(task)
  const line: Line = [[style, `${mark} `], name]
  return notes.length > 0 ? [...line, ['dim', `  ${notes.join(', ')}`]] : line
}
