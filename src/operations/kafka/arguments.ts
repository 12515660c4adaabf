import type { Json } from '../../kernel/json.js'
import type { Params } from '../../matching/params.js'
import { type ArgumentFault, faultIf } from '../argument-faults.js'

export interface TargetArguments {
  topic?: string
  cluster?: string
  valueFormat?: string
  keyFormat?: string
}

export interface ProduceArguments extends TargetArguments {
  message: Json
  key?: Json
  headers?: Record<string, Json>
}

export interface WindowArguments {
  timeout?: number
  within?: number
  lookback?: number
  fromBeginning?: boolean
}

export interface ConsumeArguments extends TargetArguments, WindowArguments {
  match?: string
  filterKey?: string
  expectCount?: number
}

export interface AssertArguments extends TargetArguments, WindowArguments {
  pattern?: string
  params?: Params
  contains?: Json
  path?: string
  match?: string
  absent?: boolean
  assertion?: string
}

/** Only the keys count, so these also judge a task whose values are still templates. */
export function consumeFaults(given: object): ArgumentFault[] {
  return [
    ...faultIf('timeout' in given && 'within' in given, 'give either timeout or within', 'within'),
    ...faultIf(
      'match' in given && 'filterKey' in given,
      'give either match or its old name, filterKey',
      'match',
    ),
  ]
}

export function assertFaults(given: object): ArgumentFault[] {
  const hasMode = ['pattern', 'contains', 'match'].some((key) => key in given)
  return [
    ...consumeFaults(given),
    ...faultIf('path' in given && !('contains' in given), 'a path checks nothing without "contains"', 'path'),
    ...faultIf(!hasMode, 'say which message is meant: give pattern, contains or match', undefined),
    ...faultIf(!('topic' in given || 'pattern' in given), 'give a topic or a pattern', undefined),
  ]
}
