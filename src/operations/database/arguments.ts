import type { Json, JsonObject } from '../../kernel/json.js'
import type { Splice } from '../../kernel/template.js'
import type { Params } from '../../matching/params.js'
import { type ArgumentFault, faultIf } from '../argument-faults.js'

export interface SqlArguments {
  template?: string
  sql?: string
  sqlFile?: string
  params?: Params
  connection?: string
  url?: string
  timeout?: number
  maxRows?: number
  within?: number
}

export interface AssertArguments extends SqlArguments {
  expectRows?: number
  expectValue?: boolean
  path?: string
  equals?: Json
  assertion?: string
}

export interface ExecuteArguments extends SqlArguments {
  write?: boolean
}

/** A workflow's placeholder is for what cannot be bound, such as the name of a table. */
export const spliceSql: Splice = (value) =>
  /^[\w.-]+$/.test(value) && !/^-|--|-$/.test(value)
    ? value
    : {
        refusal:
          'cannot stand inside SQL, since it is not one plain word: write :name, and give it in params',
      }

/** Only the keys count, so these also judge a task whose values are still templates. */
type Given = SqlArguments | Partial<JsonObject>

export function sqlFaults(given: Given): ArgumentFault[] {
  const sources = ['template', 'sql', 'sqlFile'].filter((key) => key in given)
  return [
    ...faultIf(sources.length !== 1, 'give exactly one of template, sql and sqlFile', sources[1]),
    ...faultIf('url' in given && 'connection' in given, 'give either a connection or a url', 'url'),
  ]
}

export function assertFaults(given: Given): ArgumentFault[] {
  const [comparing] = ['path', 'equals', 'expectValue'].filter((key) => key in given)
  const isHalf = comparing !== undefined && !('path' in given && 'equals' in given)
  const modes = 'give exactly one expectation: expectRows, or path with equals'
  if ('expectRows' in given === (comparing !== undefined))
    return [...sqlFaults(given), { message: modes, at: comparing }]
  return [...sqlFaults(given), ...faultIf(isHalf, 'comparing a value takes both path and equals', comparing)]
}

export function executeFaults(given: Given): ArgumentFault[] {
  const [source] = ['sql', 'sqlFile'].filter((key) => key in given)
  const isAimless = source !== undefined && !('connection' in given || 'url' in given)
  const message = 'SQL that writes must name its connection, unless it is a template'
  return [...sqlFaults(given), ...faultIf(isAimless, message, source)]
}
