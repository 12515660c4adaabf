import type { Json } from '../../kernel/json.js'
import type { WindowArguments } from './arguments.js'
import type { Window } from './reader.js'
import type { Target } from './target.js'

const DEFAULT_SECONDS = 30

/** When a window opens unless the arguments say: at a given time, or a timeout before `nowMs`. */
interface Clock {
  nowMs: number
  opensMs?: number
}

/** A read whose arguments have been checked. Nothing has been sent. */
export interface Reading {
  target: Target
  run(clock: Clock): Promise<Json>
}

export function windowOf(
  args: WindowArguments,
  target: Target,
  { nowMs, opensMs }: Clock,
  isExhaustive: boolean,
): Window {
  const { within, timeout, lookback, fromBeginning } = args
  const seconds = within ?? timeout ?? target.timeoutSeconds ?? DEFAULT_SECONDS
  const sinceMs = lookback === undefined ? (opensMs ?? nowMs - seconds * 1000) : nowMs - lookback * 1000
  return {
    sinceMs: fromBeginning ? undefined : sinceMs,
    seconds,
    waitsForTopic: within !== undefined,
    isExhaustive,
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
