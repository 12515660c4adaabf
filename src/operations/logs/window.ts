// A window of a log, and whether a line lies in it.
import { configError } from '../../kernel/operation-error.js'
import { epochMsOf } from '../../matching/instants.js'
import type { OperationContext } from '../context.js'
import { spanOf } from '../window.js'
import type { AssertArguments, QueryArguments } from './arguments.js'
import type { Entry } from './entry.js'
import type { Lines, Period } from './log.js'
import { periodOf, type Stamp, stampOf } from './stamps.js'

const unitMs = { s: 1000, m: 60_000, h: 3_600_000 }
/** How far the clock of a service on this machine, or in a container, may be behind. */
const SKEW_MS = 1000

export interface Window {
  sinceMs?: number
  untilMs?: number
  /** Where the log ends now, or where it ended when a task started. Otherwise only `sinceMs` tells. */
  opensAt?: 'end' | 'task'
  /** Without `sinceMs`, only so many lines are read. */
  lastLines?: number
  /** Something that an earlier attempt did opens it. */
  predatesAttempt?: boolean
}

export function windowOf(
  args: AssertArguments & QueryArguments,
  defaultSeconds: number,
  context: OperationContext,
): Window & { seconds: number } {
  const { task } = context
  const span = spanOf(args, defaultSeconds, context)
  const nowMs = task ? Date.now() : Math.floor(performance.timeOrigin)
  const [since, untilMs] = (['since', 'until'] as const).map((key) => timeOf(args[key], key, nowMs))
  const sinceMs = since ?? (task && span.sinceMs)
  if (sinceMs !== undefined && untilMs !== undefined && untilMs < sinceMs)
    throw configError('the window closes before it opens', { at: 'until' })
  const isOfTask = task && sinceMs !== undefined && since === undefined && args.lookback === undefined
  // A service's output goes with its attempt, however the window is opened, and a file may go with its runner.
  const dependsOnAttempt =
    isOfTask === true || args.service !== undefined || (args.fromBeginning && task?.isOnNewRunner)
  return {
    sinceMs,
    untilMs,
    seconds: span.seconds,
    opensAt: isOfTask ? 'task' : undefined,
    predatesAttempt: task?.call.isProbe ?? (dependsOnAttempt && task?.windowPredatesAttempt()),
  }
}

function timeOf(value: string | undefined, at: string, nowMs: number): number | undefined {
  if (value === undefined) return undefined
  const [, count, unit] = /^(\d+)([smh])$/.exec(value) ?? []
  const timeMs = unit ? nowMs - Number(count) * unitMs[unit as keyof typeof unitMs] : epochMsOf(value)
  if (timeMs !== undefined) return timeMs
  const message = `${at} must be a time such as 30s, 5m, 2h or 2027-01-02T03:04:05Z, not "${value}"`
  throw configError(message, { at, detail: { value } })
}

export type Placing = 'before' | 'inside' | 'after' | 'unknown'

/** Places the lines of a log, which it must be given in their order. */
export class Placer {
  private origin = ''
  /** Of the latest line that gave a time. */
  private stamp: Stamp | undefined

  constructor(private readonly window: Window) {}

  placingOf(entry: Entry, text: string, lines: Lines): Placing {
    const { sinceMs = -Infinity, untilMs = Infinity, opensAt } = this.window
    if (opensAt === 'end') return lines.areNew ? 'inside' : 'before'
    if (sinceMs === -Infinity && untilMs === Infinity) return 'inside'
    if (lines.origin !== this.origin) this.stamp = undefined
    this.origin = lines.origin
    const own = stampOf(entry.timestamp)
    this.stamp = own ?? this.stamp
    const { earliestMs, latestMs } = lines.areNew ? this.ofNew(own, lines) : this.ofOld(own, text, lines)
    if (latestMs < sinceMs) return 'before'
    if (earliestMs > untilMs) return 'after'
    return earliestMs >= sinceMs && latestMs <= untilMs ? 'inside' : 'unknown'
  }

  /** A new line that gives an old time was flushed late, or copied from another log, or its clock is wrong. */
  private ofNew(own: Stamp | undefined, lines: Lines): Period {
    const { sinceMs = -Infinity, opensAt } = this.window
    const earliestMs = opensAt === 'task' ? Math.max(sinceMs, lines.earliestMs) : lines.earliestMs
    const latestMs = Math.max(earliestMs, lines.latestMs)
    const isZoned = own && own.localShiftMs === undefined
    if (isZoned && own.earliestMs >= earliestMs) return own
    return { earliestMs: isZoned ? Math.min(earliestMs, own.latestMs + SKEW_MS) : earliestMs, latestMs }
  }

  private ofOld(own: Stamp | undefined, text: string, lines: Lines): Period {
    const latest = this.stamp && periodOf(this.stamp, lines.latestMs)
    if (!latest) return lines
    // An indented line, as of a stack trace, belongs to the one above it.
    if (own ?? /^\s/.test(text)) return latest
    return { earliestMs: Math.max(latest.earliestMs, lines.earliestMs), latestMs: lines.latestMs }
  }
}
