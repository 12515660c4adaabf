import type { OperationContext } from '../context.js'
import type { WindowArguments } from './arguments.js'
import type { Window } from './reader.js'
import type { Target } from './target.js'

const DEFAULT_SECONDS = 30

export function windowOf(
  args: WindowArguments,
  target: Target,
  { task }: OperationContext,
  isExhaustive: boolean,
): Window {
  const { within, timeout, lookback, fromBeginning } = task?.call.isProbe ? asProbe(args) : args
  // A command counts back from the start of its process, so that a slow start cannot lose a message.
  const nowMs = task ? Date.now() : performance.timeOrigin
  const opensMs = task?.windowStartMs()
  const seconds = within ?? timeout ?? target.timeoutSeconds ?? DEFAULT_SECONDS
  const sinceMs = lookback === undefined ? (opensMs ?? nowMs - seconds * 1000) : nowMs - lookback * 1000
  return {
    sinceMs: fromBeginning ? undefined : sinceMs,
    seconds,
    waitsForTopic: within !== undefined,
    isExhaustive,
  }
}

/** The message in doubt may be from an attempt of which no record is left, so no start time is safe. */
function asProbe(args: WindowArguments): WindowArguments {
  return {
    fromBeginning: args.lookback === undefined,
    ...(args.timeout === undefined && { within: 0 }),
    ...args,
  }
}

/** `read 3 messages of orders.created, from 2027-01-02T03:04:05.678Z on`. */
export function readLine(
  { topic }: Target,
  { sinceMs }: Window,
  scanned: number,
): [label: string, text: string] {
  const start =
    sinceMs === undefined || sinceMs <= 0 ? 'the beginning' : `${new Date(sinceMs).toISOString()} on`
  return ['read', `${messages(scanned)} of ${topic}, from ${start}`]
}

export function messages(count: number): string {
  return `${count} ${count === 1 ? 'message' : 'messages'}`
}
