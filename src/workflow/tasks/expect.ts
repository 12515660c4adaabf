import type { OutputShape } from '../../kernel/expect.js'
import { isJsonObject, type Json, type JsonObject, mapValues } from '../../kernel/json.js'
import type { Origin } from '../../kernel/source.js'
import type { Template } from '../../kernel/template.js'
import { isEmpty, isOperator, type OperatorName, operators } from '../../matching/expect/operators.js'
import { fieldOf } from '../../matching/expect/subject.js'
import { parsePath, PATH_HELP, pathText } from '../../matching/path.js'
import { didYouMean, suggestion } from '../../text/suggest.js'
import { at } from '../faults.js'
import type { TaskSyntax } from '../syntax.js'
import { listOf, mapOf, OPEN } from '../templates.js'
import type { Site } from './call.js'
import { hasNoValue, patternOperand, type Place, schemaOperand, valueOperand } from './expect-operands.js'

const atFault: Template = { literal: null }

/** What other tools call an operator. */
const foreignOperators = new Map(
  Object.entries({
    equals: 'eq equal is == toBe toEqual value',
    not: 'ne neq != notEquals',
    oneOf: 'in enum anyOf',
    contains: 'includes include has',
    matches: 'regex regexp pattern startsWith endsWith',
    length: 'len size count',
    some: 'any',
    gt: '> greaterThan',
    gte: '>= ge min minimum',
    lt: '< lessThan',
    lte: '<= le max maximum',
  }).flatMap(([ours, theirs]) => theirs.split(' ').map((name) => [name, ours] as const)),
)

/**
 * A task's `expect`, with each matcher as a map of operators. So whatever a placeholder gives later stands under an
 * operator that the file spells, and stays a value.
 */
export function compileExpect(syntax: TaskSyntax, site: Site, shape: OutputShape = {}): Template | undefined {
  const { expect } = syntax
  if (expect === undefined) return undefined
  const { faults } = site.compilation
  const origin = at(site.origin, 'expect')
  if (syntax.failure === 'warn') {
    const help = 'write "continue" to let the other tasks go on; the run still fails'
    faults.invalid(at(site.origin, 'failure'), 'an assertion cannot be "failure: warn"', help)
  }
  // It has all its keys from the start, because V8 is many times slower to add one to a spread copy.
  const compile = (paths: Json, here: Origin) =>
    entries(paths, '"expect"', { isStatus: false, under: undefined, ...site, origin: here }, shape)
  return Array.isArray(expect) && expect.length > 0
    ? listOf(expect.map((paths, index) => compile(paths, at(origin, index))))
    : compile(expect, origin)
}

/** `shape` is given where the paths start at the output. */
function entries(written: Json, noun: string, place: Place, shape?: OutputShape): Template {
  const { faults } = place.compilation
  return eachOf(written, noun, 'paths', place, (matcher, text, here) => {
    const path = parsePath(text)
    if (!path) faults.invalid(here.origin, `"${text}" is not a path`, PATH_HELP)
    const [first, deeper] = path ?? []
    if (first === undefined || !shape?.fields) return matcherOf(matcher, here)
    const field = fieldOf(String(first), shape)
    if (!shape.fields.includes(field)) {
      const names = [...Object.keys(shape.aliases ?? {}), ...shape.fields]
      const isInBody = names.includes('body') && !isOperator(field) && !didYouMean(field, names)
      const help = isInBody ? `did you mean "${pathText(path ?? [], 'body')}"?` : suggestion(field, names)
      faults.invalid(here.origin, `the output of this task never has "${field}"`, help)
    }
    const isStatus = shape.hasStatusClasses && field === shape.outcome && deeper === undefined
    return matcherOf(matcher, { ...here, isStatus })
  })
}

/** Compiles each value of a map of paths or of selectors. */
function eachOf(
  written: Json,
  noun: string,
  keys: string,
  place: Place,
  compile: (matcher: Json, key: string, here: Place) => Template,
): Template {
  const { faults } = place.compilation
  if (written === null || isEmpty(written))
    faults.invalid(place.origin, `${noun} is empty, so it would check nothing`)
  else if (!isJsonObject(written)) faults.invalid(place.origin, `${noun} takes a map of ${keys} to matchers`)
  if (!isJsonObject(written)) return atFault
  return mapOf(
    mapValues(written, (matcher, key) => {
      const origin = at(place.origin, key)
      if (!key.includes(OPEN))
        return compile(matcher, key, { ...place, origin, isStatus: false, under: undefined })
      faults.invalid(
        origin,
        `${keys} cannot hold a placeholder`,
        'to pick an item by a value, use "some" and "where"',
      )
      return atFault
    }),
  )
}

function matcherOf(written: Json, place: Place): Template {
  const { faults } = place.compilation
  if (!isJsonObject(written)) return mapOf({ equals: valueOperand(undefined, written, place) })
  if (isEmpty(written))
    faults.invalid(
      place.origin,
      'this matcher is empty, so it would check nothing',
      'for an empty map, write "equals: {}"',
    )
  if (written.exists === false && Object.keys(written).length > 1)
    faults.invalid(at(place.origin, 'exists'), '"exists: false" leaves no value for the other operators')
  return mapOf(
    mapValues(written, (operand, name) => {
      const here = { ...place, origin: at(place.origin, name) }
      if (isOperator(name)) return hasNoValue(operand, here) ? atFault : operandOf(name, operand, here)
      faults.invalid(here.origin, `unknown operator "${name}"`, helpFor(name, written))
      return atFault
    }),
  )
}

function helpFor(name: string, matcher: JsonObject): string {
  const closest = foreignOperators.get(name) ?? didYouMean(name, Object.keys(operators))
  if (matcher[name] === null && typeof matcher.matches === 'string')
    return `inside { }, quote a pattern that holds a comma: '${matcher.matches},${name}'`
  return closest
    ? `did you mean "${closest}"?`
    : `to compare a map, put it under "equals" or "contains". The operators are ${Object.keys(operators).join(', ')}`
}

function operandOf(name: OperatorName, operand: Json, place: Place): Template {
  const { faults, selectors } = place.compilation
  if (name === 'exists' && place.under) {
    const help = place.under === 'not' ? 'write "exists: false" or "exists: true" by itself' : undefined
    faults.invalid(place.origin, `"exists" says nothing under "${place.under}"`, help)
  }
  switch (operators[name].takes) {
    case 'value':
      return valueOperand(name, operand, place)
    case 'pattern':
      return patternOperand(operand, place)
    case 'schema':
      return schemaOperand(operand, place)
    case 'matcher':
      return matcherOf(operand, { ...place, under: name })
    case 'paths':
      return entries(operand, `"${name}"`, place)
    case 'selectors':
      return eachOf(operand, `"${name}"`, 'selectors', place, (matcher, text, here) => {
        selectors.push({ language: name === 'css' ? name : 'xpath', text, origin: here.origin })
        return matcherOf(matcher, here)
      })
  }
}
