import { TaskError } from '../kernel/failure.js'
import {
  compareNumbers,
  isJsonNumber,
  isJsonObject,
  jsonEqual,
  jsonType,
  mapValues,
  valueAt,
} from '../kernel/json.js'
import type { Json } from '../kernel/json.js'
import type { KeyPath } from '../kernel/source.js'
import type { Expression, Lookup, Operator, Splice, Template, ValuePath } from '../kernel/template.js'
import { pathText } from '../matching/path.js'
import { didYouMean } from '../text/suggest.js'

/** Fills a template. What is filled in is never rendered again. */
export function render(template: Template, lookup: Lookup, at: KeyPath = []): Json {
  if ('literal' in template) return template.literal
  if ('expression' in template) return evaluate(template.expression, lookup, at)
  if ('list' in template) return template.list.map((item, i) => render(item, lookup, [...at, i]))
  if ('map' in template) return mapValues(template.map, (item, key) => render(item, lookup, [...at, key]))
  return template.text.map((part) => (typeof part === 'string' ? part : readText(part, lookup, at))).join('')
}

/** Fills a call's `with`. A placeholder that is a whole field gives that field as it is. */
export function renderArguments(input: Template, lookup: Lookup, splices: Record<string, Splice> = {}): Json {
  if (!('map' in input)) return render(input, lookup)
  return mapValues(input.map, (field, key) => {
    if (key === 'command') refuseEmptyInputs(field, lookup, [key])
    const splice = Object.hasOwn(splices, key) ? splices[key] : undefined
    return splice && 'text' in field
      ? spliced(field.text, splice, lookup, [key])
      : render(field, lookup, [key])
  })
}

/** `npm version v${{ inputs.version }}` would otherwise release `vnull`. */
function refuseEmptyInputs(command: Template, lookup: Lookup, at: KeyPath): void {
  const words = 'list' in command ? command.list : [command]
  const paths = words.flatMap((word) => ('text' in word ? pathsOf(word) : []))
  const empty = paths.find((path) => path[0] === 'inputs' && lookup(path) === null)
  if (!empty) return
  const hint = 'Give the input a value. For empty text, write "".'
  throw fault(`${empty.join('.')} is empty (null), so it cannot be part of an argument`, at, hint)
}

function spliced(parts: (string | ValuePath)[], splice: Splice, lookup: Lookup, at: KeyPath): string {
  const written = (some: typeof parts) => some.filter((part) => typeof part === 'string').join('')
  const texts = parts.map((part, i) => {
    if (typeof part === 'string') return part
    // The text `null` would find nothing, and so pass an assertion that nothing is there.
    if (lookup(part) === null) throw fault(`${textOf(part)} is null`, at)
    const text = splice(
      readText(part, lookup, at),
      written(parts.slice(0, i)),
      written(parts.slice(i + 1)),
      part,
    )
    if (typeof text === 'string') return text
    throw fault(`${textOf(part)} ${text.refusal}`, at)
  })
  return texts.join('')
}

/** `and` and `or` stop at the first operand that decides, so a later one may read a path that is missing. */
export function holds(expression: Expression, lookup: Lookup, at: KeyPath = []): boolean {
  if ('path' in expression) return isTruthy(read(expression.path, lookup, at))
  if ('not' in expression) return !holds(expression.not, lookup, at)
  if ('and' in expression) return expression.and.every((operand) => holds(operand, lookup, at))
  if ('or' in expression) return expression.or.some((operand) => holds(operand, lookup, at))
  const { left, operator, right } = expression
  // No variable holds null, so comparing one with it can only ask whether it is set.
  const value = left[0] === 'env' && right === null ? (lookup(left) ?? null) : read(left, lookup, at)
  if (operator === '==' || operator === '!=') return jsonEqual(value, right) === (operator === '==')
  if (isJsonNumber(value) && isJsonNumber(right))
    return orderings[operator].includes(compareNumbers(value, right))
  throw fault(`${operator} compares numbers, and ${textOf(left)} is of type ${jsonType(value)}`, at)
}

/** Every path that a template or an expression may read. */
export function pathsOf(node: Template | Expression): ValuePath[] {
  if ('literal' in node) return []
  if ('expression' in node) return pathsOf(node.expression)
  if ('text' in node) return node.text.filter((part) => typeof part !== 'string')
  if ('list' in node) return node.list.flatMap(pathsOf)
  if ('map' in node) return Object.values(node.map).flatMap(pathsOf)
  if ('path' in node) return [node.path]
  if ('left' in node) return [node.left]
  if ('not' in node) return pathsOf(node.not)
  return ('and' in node ? node.and : node.or).flatMap(pathsOf)
}

/** What is written out at `path`. Of a map, that is the entries without placeholders. */
export function literalAt(template: Template | undefined, path: ValuePath): Json | undefined {
  if (!template || 'literal' in template) return valueAt(template?.literal, path)
  const [key, ...rest] = path
  if ('list' in template) return literalAt(template.list[Number(key)], rest)
  if (!('map' in template)) return undefined
  if (key !== undefined) return literalAt(template.map[key], rest)
  return Object.fromEntries(
    Object.entries(template.map).flatMap(([name, value]) =>
      'literal' in value ? [[name, value.literal]] : [],
    ),
  )
}

const orderings: Record<Exclude<Operator, '==' | '!='>, number[]> = {
  '<': [-1],
  '<=': [-1, 0],
  '>': [1],
  '>=': [0, 1],
}

function evaluate(expression: Expression, lookup: Lookup, at: KeyPath): Json {
  return 'path' in expression ? read(expression.path, lookup, at) : holds(expression, lookup, at)
}

function isTruthy(value: Json): boolean {
  // Variables of the environment, a process's output and GitHub's own inputs can only say it as text.
  if (typeof value === 'string') return !/^(?:false|False|FALSE|)$/.test(value)
  if (isJsonNumber(value)) return compareNumbers(value, 0) !== 0
  return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value)
}

function read(path: ValuePath, lookup: Lookup, at: KeyPath): Json {
  const value = lookup(path)
  if (value !== undefined) return value
  const [root, name = ''] = asWritten(path)
  if (root !== 'env') throw fault(`${textOf(path)} is missing`, at, nearestHint(path, lookup))
  const hint = `Set ${name} in the environment: in a GitHub workflow, that is the step's env. To ask whether it is set, write env.${name} != null.`
  throw fault(`the variable ${name} is not set`, at, hint)
}

function readText(path: ValuePath, lookup: Lookup, at: KeyPath): string {
  const value = read(path, lookup, at)
  if (!Array.isArray(value) && !isJsonObject(value)) return String(value)
  const hint = 'Name one of its fields, or make the placeholder the whole value.'
  throw fault(`${textOf(path)} is an ${jsonType(value)}, which cannot stand inside text`, at, hint)
}

/** A run of many files gives tasks longer ids, and reads a set-up's values where they are. */
function asWritten(path: ValuePath): ValuePath {
  const [root = '', name = '', ...rest] = path
  if (root === 'files') return rest
  if (root !== 'tasks' || !name.includes(':')) return path
  return name.includes('::')
    ? ['setup', ...rest.slice(1)]
    : [root, name.slice(name.indexOf(':') + 1), ...rest]
}

function textOf(path: ValuePath): string {
  return pathText(asWritten(path))
}

/** Says what the deepest part of the path that does exist holds. */
function nearestHint(path: ValuePath, lookup: Lookup): string | undefined {
  for (let length = path.length - 1; length >= (path[0] === 'tasks' ? 3 : 1); length--) {
    const parent = lookup(path.slice(0, length))
    if (parent === undefined) continue
    const name = textOf(path.slice(0, length))
    if (Array.isArray(parent)) return `${name} is a list of ${parent.length}.`
    if (!isJsonObject(parent)) return `${name} is of type ${jsonType(parent)}.`
    const keys = Object.keys(parent)
    const closest = didYouMean(path[length] ?? '', keys)
    if (closest !== undefined) return `Did you mean ${name}.${closest}?`
    return keys.length > 0 ? `${name} has: ${keys.slice(0, 20).join(', ')}.` : `${name} is empty.`
  }
  return undefined
}

function fault(message: string, at: KeyPath, hint?: string): TaskError {
  return new TaskError('error', message, { findings: [{ message, at }], hint, outcome: 'not_applied' })
}
