import { type JsonObject, stringifyJson } from '../kernel/json.js'
import { fieldsThatMayBeMissing } from '../matching/jq/missing.js'
import { pathText } from '../matching/jq/reads.js'
import { slipIn } from '../matching/jq/slips.js'
import { parseJq } from '../matching/jq/syntax.js'
import { resultRoot } from './http/result.js'
import { messageRoot } from './kafka/criteria.js'

interface Warning {
  at: string
  message: string
  help?: string
}

const loneCount = /^\s*select\s+count\([^()]*\)(?:\s+(?:as\s+)?\w+)?\s+from\b(?![^]*\b(?:group|having)\b)/i

/** Expectations of a task that would hold of a wrong service too. `given` has the arguments that are known. */
export function expectationWarnings(kind: string, given: Partial<JsonObject>): Warning[] {
  const { match, equals, sql } = given
  const [family = ''] = kind.split('.')
  const root = family === 'http' ? resultRoot : family === 'kafka' ? messageRoot : undefined
  const pathKey = family === 'http' ? 'jqPath' : 'path'
  const path = root || family === 'db' ? given[pathKey] : undefined
  const warnings: Warning[] = []
  if (root && typeof match === 'string') {
    const isFilter = kind === 'kafka.consume' && given.expectCount === undefined
    const seeksNone = given.absent === true || given.expectCount === 0
    warnings.push(...aboutPredicate('match', match, isFilter || seeksNone ? undefined : root.fields))
  }
  // A missing field never equals null.
  if (typeof path === 'string' && equals !== undefined && equals !== null) {
    const predicate = `(${path}\n) == ${stringifyJson(equals)}`
    // A misspelt column is an error when the task runs.
    const columns = family === 'db' ? (path.match(/\w+/g) ?? []) : []
    warnings.push(...aboutPredicate(pathKey, predicate, columns))
  }
  if (family === 'db' && given.expectRows === 1 && typeof sql === 'string' && loneCount.test(sql)) {
    const help = 'write "select count(*) as n", with "path: .n" and "equals: 1"'
    warnings.push({ at: 'expectRows', message: 'a count is one row, even when it is 0', help })
  }
  return warnings
}

/** Without `certain`, the fields that are always there, a missing field is no concern. */
function aboutPredicate(at: string, source: string, certain: string[] | undefined): Warning[] {
  const program = parseJq(source)
  const slip = slipIn(program, { isPredicate: true })
  if (slip) return [{ at, message: `${at} will be refused: ${slip}` }]
  const [path] = certain ? fieldsThatMayBeMissing(program, certain) : []
  if (!path) return []
  const has = `has(${JSON.stringify(path.at(-1))})`
  const parent = pathText(path.slice(0, -1))
  return [
    {
      at,
      message: `${at} also holds if ${pathText(path)} is missing or misspelt`,
      help: `require the field: (${parent} | ${has}) and (…). If it may be absent, say so: (${parent} | ${has} | not) or (…)`,
    },
  ]
}
