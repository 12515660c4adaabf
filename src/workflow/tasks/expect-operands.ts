// What the operators of `expect` are given: values, patterns, schemas and selectors.
import { messageOf } from '../../kernel/errors.js'
import { isJsonObject, type Json, type JsonObject, stringifyJson } from '../../kernel/json.js'
import type { Origin } from '../../kernel/source.js'
import type { Template } from '../../kernel/template.js'
import {
  isEmpty,
  isOperator,
  isStatusClass,
  type OperatorName,
  operators,
  typeNames,
} from '../../matching/expect/operators.js'
import { patternOf } from '../../matching/expect/pattern.js'
import type { Compilation } from '../compilation.js'
import { at } from '../faults.js'
import { listOf, literalOf, OPEN } from '../templates.js'
import type { Site } from './call.js'

export interface Place extends Site {
  /** The matcher is for an HTTP status. */
  isStatus?: boolean
  /** The operator that holds the matcher. */
  under?: OperatorName
}

const generator = /(?<!\$)\{\{(?:uuid|ts|rand)(?::\w+)?\}\}/

/** `body.id:` reads as null, which its author did not write. */
export function hasNoValue(value: Json, { origin, compilation: { faults } }: Place): boolean {
  if (value !== null || faults.textAt(origin)) return false
  faults.invalid(origin, 'this has no value', 'write a matcher, such as "{ exists: true }", or write null')
  return true
}

/** Without `name`, the value is the whole matcher, and means `equals`. */
export function valueOperand(name: OperatorName | undefined, written: Json, place: Place): Template {
  const { origin, parser, compilation } = place
  if (name === 'type' && written === null) return { literal: 'null' }
  checkLiteral(written, place, name === 'equals')
  const template = parser.value(written, origin)
  const value = literalOf(template)
  if (value === undefined) return template
  const fault = name && operators[name].refuse?.(value, name)
  if (fault) compilation.faults.invalid(origin, fault.message, fault.help)
  else if (place.isStatus && name === 'oneOf' && Array.isArray(value))
    value.forEach((status, index) => checkStatus(status, at(origin, index), compilation))
  else if (place.isStatus && (name ?? 'equals') === 'equals') checkStatus(value, origin, compilation)
  return template
}

function checkStatus(value: Json, origin: Origin, { faults }: Compilation): void {
  if (isStatusClass(value) || (typeof value === 'number' && /^[1-5]\d\d$/.test(String(value)))) return
  const help = Array.isArray(value) ? `write { oneOf: ${stringifyJson(value)} }` : undefined
  faults.invalid(origin, 'a status is a number from 100 to 599, without quotes, or a class such as 2xx', help)
}

function checkLiteral(value: Json, place: Place, allowsOperators: boolean): void {
  const { origin, compilation } = place
  if (hasNoValue(value, place)) return
  const token = typeof value === 'string' ? generator.exec(value)?.[0] : undefined
  if (token)
    compilation.faults.invalid(
      origin,
      `${token} is not filled in "expect"`,
      'put it in "vars", and read that in both places',
    )
  if (isJsonObject(value) && !allowsOperators && spellsOperators(value)) {
    const help =
      'give it a path of its own, or use "some" and "where". If it is data, put the whole value under "equals"'
    compilation.faults.invalid(
      origin,
      `"${Object.keys(value).join('", "')}" would be compared as data here, not as an operator`,
      help,
    )
  } else if (Array.isArray(value) || isJsonObject(value)) {
    for (const [key, part] of Object.entries<Json>(value))
      checkLiteral(
        part,
        { ...place, origin: at(origin, Array.isArray(value) ? Number(key) : key) },
        allowsOperators,
      )
  }
}

/** `{type: click}` is plainly data, since no type has that name. */
function spellsOperators(map: JsonObject): boolean {
  const isData = 'type' in map && !typeNames.some((name) => name === map.type)
  return !isEmpty(map) && !isData && Object.keys(map).every(isOperator)
}

/** The parts that `patternOf` takes. */
export function patternOperand(written: Json, { origin, parser, compilation: { faults } }: Place): Template {
  if (typeof written !== 'string') {
    const text = Array.isArray(written)
      ? `[${written.map((item) => (typeof item === 'string' ? item : stringifyJson(item))).join(',')}]`
      : faults.textAt(origin)
    faults.invalid(
      origin,
      '"matches" takes a pattern, which is text',
      text ? `quote it: '${text}'` : 'put it in single quotes',
    )
    return { literal: null }
  }
  const template = parser.value(written, origin)
  if ('expression' in template) return listOf([template])
  const parts: Template[] = []
  for (const part of 'text' in template ? template.text : [written]) {
    if (typeof part !== 'string' && parts.length % 2 === 0) parts.push({ literal: '' })
    parts.push(typeof part === 'string' ? { literal: part } : { expression: { path: part } })
  }
  const pattern = patternOf(parts.map((part) => literalOf(part) ?? '0'))
  if (!(pattern instanceof RegExp)) faults.invalid(origin, pattern.message, pattern.help)
  return listOf(parts)
}

export function schemaOperand(written: Json, { origin, scope, compilation }: Place): Template {
  const { faults, files, userSchemas } = compilation
  if (stringifyJson(written).includes(OPEN)) {
    faults.invalid(origin, '"schema" cannot hold a placeholder')
    return { literal: null }
  }
  const found =
    typeof written === 'string' && written !== ''
      ? files.schema(written, origin, scope.source)
      : { value: written, origin }
  if (!found) return { literal: null }
  const { value } = found
  if (isEmpty(value)) faults.invalid(origin, 'this schema is empty, so it would check nothing')
  else if (isJsonObject(value)) userSchemas.set(value, found.origin)
  else faults.invalid(origin, '"schema" takes a JSON Schema, which is a map, or the name of a file with one')
  return { literal: value }
}

export async function checkSelectors({ selectors, faults }: Compilation): Promise<void> {
  for (const { language, text, origin } of selectors) {
    const { languageOf } = await import('../../matching/expect/selectors.js')
    const parser = await languageOf(language)
    try {
      if (text.trim() === '') throw new Error('it is empty')
      parser.check(text)
    } catch (error) {
      faults.invalid(
        origin,
        `this is not ${language === 'css' ? 'a CSS' : 'an XPath'} selector: ${messageOf(error)}`,
      )
    }
  }
}
