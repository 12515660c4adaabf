import type { LedgerListener } from '../kernel/ledger.js'
import { perObject } from '../kernel/memo.js'
import type { Run, TaskResult } from '../kernel/run.js'
import { renderLines } from './lines.js'
import { describeState, looks, standingOf } from './states.js'
import { streamedText } from './streamed-text.js'
import { taskNameOf } from './task-names.js'
import { taskOutput } from './task-output.js'
import { durationMsOf, shownEndOf } from './task-rows.js'
import { defuseLine } from './untrusted.js'
import { clip, formatDuration } from './wording.js'

export interface ProgressPrinter extends LedgerListener {
  /** Calls `print`, which must write whole lines, with the status line out of its way. */
  around<Result>(print: () => Result): Result
}

interface Options {
  colour: boolean
  /** Keep a status line of what is still running. Only for a terminal. */
  live: boolean
  columns?: number
}

const ERASE_LINE = '\r\u001b[2K'
const REDRAW_MS = 200

/** Prints a line for each task as it ends. Details are left to the final report. */
export function progressPrinter(
  write: (text: string) => void,
  { colour, live, columns = 80 }: Options,
): ProgressPrinter {
  const status = live ? new StatusLine(write, columns) : undefined
  const around = <Result>(print: () => Result) => {
    status?.erase()
    return print()
  }
  const streamed = streamedText((name, text) => around(() => write(taskOutput(name, text).toString())))
  const listener: LedgerListener = (event, run) => {
    const { kind, task = '' } = event
    streamed(event, run)
    if (kind === 'task.started') status?.add(taskNameOf(run, task))
    if (kind === 'attempt.ended') status?.close()
    const result = kind === 'task.ended' ? run.tasks.get(task)?.current : undefined
    if (!result) return
    status?.remove(taskNameOf(run, task))
    around(() => write(lineOf(run, result, colour)))
  }
  return Object.assign(listener, { around })
}

const assertionsOf = perObject(
  ({ tasks }: Run['workflow']) => new Set(tasks.filter(({ assertion }) => assertion).map(({ id }) => id)),
)

function lineOf(run: Run, result: TaskResult, colour: boolean): string {
  const { taskId, tries } = result
  const task = shownEndOf(result, assertionsOf(run.workflow).has(taskId))
  const standing = standingOf(task)
  const { mark, style } = looks[standing]
  const notes = [
    standing === 'succeeded' ? task.reason : describeState(task),
    tries > 0 && formatDuration(durationMsOf(result)),
    tries > 1 && `${tries} tries`,
  ].filter(Boolean)
  const note = notes.length > 0 ? [['dim', `  ${notes.join(', ')}`] satisfies ['dim', string]] : []
  return `${renderLines([[[style, `${mark} `], taskNameOf(run, taskId), ...note]], colour)}\n`
}

/** Drawn only by a timer, so that quick tasks and busy output cost nothing. */
class StatusLine {
  private readonly startedMs = new Map<string, number>()
  private timer: NodeJS.Timeout | undefined
  private isDrawn = false

  constructor(
    private readonly write: (text: string) => void,
    private readonly columns: number,
  ) {}

  add(name: string): void {
    if (!this.startedMs.has(name)) this.startedMs.set(name, Date.now())
    this.timer ??= setInterval(() => this.draw(), REDRAW_MS).unref()
  }

  remove(name: string): void {
    this.startedMs.delete(name)
  }

  erase(): void {
    if (this.isDrawn) this.write(ERASE_LINE)
    this.isDrawn = false
  }

  close(): void {
    clearInterval(this.timer)
    this.timer = undefined
    this.startedMs.clear()
    this.erase()
  }

  private draw(): void {
    if (this.startedMs.size === 0) return
    const running = [...this.startedMs].map(([id, ms]) => `${id} ${Math.floor((Date.now() - ms) / 1000)} s`)
    this.write(ERASE_LINE + clip(defuseLine(`${looks.running.mark} ${running.join(', ')}`), this.columns - 1))
    this.isDrawn = true
  }
}
