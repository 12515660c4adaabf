import { plural } from '../../text/plural.js'
import type { OperationContext } from '../context.js'
import { openingText, spanOf } from '../window.js'
import type { WindowArguments } from './arguments.js'
import type { Window } from './reader.js'
import type { Target } from './target.js'

const DEFAULT_SECONDS = 30

export function windowOf(
  args: WindowArguments,
  target: Target,
  context: OperationContext,
  isExhaustive: boolean,
): Window {
  const { sinceMs, seconds, waits } = spanOf(args, target.timeoutSeconds ?? DEFAULT_SECONDS, context)
  return { sinceMs, seconds, waitsForTopic: waits, isExhaustive }
}

/** `read 3 messages of orders.created, from 2027-01-02T03:04:05.678Z on`. */
export function readLine(
  { topic }: Target,
  { sinceMs }: Window,
  scanned: number,
): [label: string, text: string] {
  return ['read', `${messages(scanned)} of ${topic}, from ${openingText(sinceMs)}`]
}

export function messages(count: number): string {
  return plural(count, 'message')
}
