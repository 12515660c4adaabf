// Builds matchers from `expect` as the compiler leaves it: there every matcher is a map of operators.
import type { OutputShape } from '../../kernel/expect.js'
import type { Json, JsonObject } from '../../kernel/json.js'
import type { KeyPath } from '../../kernel/source.js'
import { parsePath } from '../path.js'
import { contains, equals, oneOf } from './equality.js'
import { type Matcher, nameOf, type Show } from './mismatch.js'
import { allOf, atPath, length, not, some } from './nested.js'
import { type OperandFault, type OperatorName, operators } from './operators.js'
import { patternOf } from './pattern.js'
import { exists, matches, ordering, type } from './scalars.js'
import { languageOf, selecting } from './selectors.js'

export interface Site {
  shape: OutputShape
  /** Gives the function that says how a value breaks the schema. */
  checkerOf(schema: JsonObject): Promise<(value: Json) => string[]>
  /** A placeholder gave a value that its operator cannot take. */
  refuse(fault: OperandFault, at: KeyPath): never
}

export interface Entry {
  path: KeyPath
  matcher: Matcher
}

export function entriesOf(paths: JsonObject, at: KeyPath, site: Site): Promise<Entry[]> {
  return Promise.all(
    Object.entries(paths).map(async ([text, written]) => {
      const here = [...at, text]
      const path = parsePath(text) ?? site.refuse({ message: `"${text}" is not a path` }, here)
      return { path, matcher: atPath(path, await matcherOf(written, here, site), here, site.shape) }
    }),
  )
}

async function matcherOf(written: Json, at: KeyPath, site: Site): Promise<Matcher> {
  const each = Object.entries(written as JsonObject).map(([name, operand]) =>
    operatorOf(name as OperatorName, operand, [...at, name], site),
  )
  return allOf(await Promise.all(each))
}

async function operatorOf(name: OperatorName, operand: Json, at: KeyPath, site: Site): Promise<Matcher> {
  const fault = operators[name].refuse?.(operand, name)
  if (fault) site.refuse(fault, at)
  switch (name) {
    case 'equals':
      return equals(operand, at, site.shape)
    case 'oneOf':
      return oneOf(operand as Json[], at, site.shape)
    case 'contains':
      return contains(operand, at, site.shape)
    case 'matches': {
      const pattern = patternOf(operand as Json[])
      return pattern instanceof RegExp ? matches(pattern, operand as Json[], at) : site.refuse(pattern, at)
    }
    case 'type':
      return type(operand as string, at)
    case 'schema':
      return fitting(await site.checkerOf(operand as JsonObject), at)
    case 'gt':
    case 'gte':
    case 'lt':
    case 'lte':
      return ordering(name, operand, at)
    case 'exists':
      return exists(operand as boolean, at)
    case 'length':
    case 'not':
    case 'some':
      return { length, not, some }[name](await matcherOf(operand, at, site), at)
    case 'where':
      return allOf((await entriesOf(operand as JsonObject, at, site)).map(({ matcher }) => matcher))
    case 'xpath':
    case 'css': {
      const selectors = Object.entries(operand as JsonObject).map(
        async ([selector, inner]): Promise<[string, Matcher]> => [
          selector,
          await matcherOf(inner, [...at, selector], site),
        ],
      )
      const inners = await Promise.all(selectors)
      return selecting(await languageOf(name), inners, at)
    }
  }
}

const MOST_VIOLATIONS = 10

function fitting(violationsOf: (value: Json) => string[], at: KeyPath): Matcher {
  return {
    wish: () => 'fit the schema',
    test(subject) {
      const violations = violationsOf(subject.value)
      if (violations.length === 0) return []
      const message = (show: Show) => {
        // A violation may quote a value, so one that the masked value does not share stays unsaid.
        const safe = new Set(violationsOf(show.actual(subject)))
        const said = violations.filter((one) => safe.has(one)).slice(0, MOST_VIOLATIONS)
        const rest = violations.length - said.length
        const unsaid = said.length > 0 ? `and ${rest} more` : 'the fault is in a secret'
        return `${nameOf(subject)} does not fit the schema: ${[...said, ...(rest > 0 ? [unsaid] : [])].join('; ')}`
      }
      return [{ at, subject, isMisfit: false, message }]
    },
  }
}
