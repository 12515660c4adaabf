// A field that is misspelt reads as null, and so does one that a correct service leaves out. No run can tell the
// two apart, so a predicate that holds of a missing field gets a warning, not an error.
import { isJsonObject, type Json, jsonEqual, jsonType } from '../../kernel/json.js'
import { type Path, pathText, readsOf } from './reads.js'
import type { Node } from './syntax.js'

const nothing = Symbol('no output')
const raises = Symbol('an error')

/** `undefined`: it depends on the rest of the input. */
type Value = Json | typeof nothing | typeof raises | undefined

/** The fields without which `program` still holds, innermost first. Fields in `certain` are always there. */
export function fieldsThatMayBeMissing(program: Node | undefined, certain: string[]): Path[] {
  const reads = readsOf(program)
  const asked = new Set(reads.filter((read) => read.isQuestion).map(({ path }) => pathText(path)))
  const paths = new Map(reads.map(({ path }) => [pathText(path), path]))
  return [...paths]
    .flatMap(([text, path]) => {
      // Whoever writes `has` has thought of the field's absence.
      if (!program || asked.has(text) || (path.length === 1 && certain.includes(path[0] ?? ''))) return []
      const missing = new Set(reads.filter((read) => pathText(read.path) === text).map(({ node }) => node))
      return new Supposition(missing).valueOf(program, undefined) === true ? [path] : []
    })
    .sort((a, b) => b.length - a.length)
}

/** Works out what a program gives if the `missing` reads give null. */
class Supposition {
  constructor(private readonly missing: Set<Node>) {}

  valueOf(node: Node, input: Value): Value {
    if (typeof input === 'symbol') return input
    if (node.type === 'input') return input
    if (node.type === 'literal') return node.value
    if (node.type === 'binary') return this.operation(node, input)
    if (node.type === 'call') return this.call(node, input)
    if (!('of' in node)) return undefined
    const of = this.valueOf(node.of, input)
    if (node.type === 'list') return listOf(of)
    if (typeof of === 'symbol') return of
    if (node.type === 'field') return of === null || this.missing.has(node) ? null : undefined
    if (of === null) return node.isOne ? null : node.isOptional ? nothing : raises
    return isEmptyList(of) && !node.isOne ? nothing : undefined
  }

  private operation({ operator, left, right }: Node & { type: 'binary' }, input: Value): Value {
    const a = this.valueOf(left, input)
    if (operator === '|') return this.valueOf(right, a)
    const b = this.valueOf(right, input)
    if (operator === 'as') return b
    if (operator === '//') return a === nothing || truthOf(a) === false ? b : a
    if (operator === 'or' && truthOf(a) === true) return true
    if (operator === 'and' && truthOf(a) === false) return false
    if (typeof a === 'symbol') return a
    if (typeof b === 'symbol') return b
    // A condition on other fields is taken to hold.
    if (operator === 'and' || operator === ',')
      return truthOf(a) === false ? false : (truthOf(b) ?? truthOf(a))
    if (operator === 'or') return truthOf(b) === true ? true : truthOf(a) === false ? truthOf(b) : undefined
    if (operator === '==' || operator === '!=') {
      const isKnown = a !== undefined && b !== undefined
      if (!isKnown && a !== null && b !== null) return undefined
      return jsonEqual(a, b) === (operator === '==')
    }
    if (typeof a !== 'number' || typeof b !== 'number') return a === null || b === null ? raises : undefined
    return { '<': a < b, '<=': a <= b, '>': a > b, '>=': a >= b }[operator]
  }

  private call({ name, args }: Node & { type: 'call' }, input: Json | undefined): Value {
    const [first, second] = args
    if (name === 'select' && first) {
      const verdict = this.valueOf(first, input)
      return typeof verdict === 'symbol' ? verdict : truthOf(verdict) === false ? nothing : input
    }
    if (name === 'any' || name === 'all' || name === 'map') {
      const items = first && second ? this.valueOf(first, input) : itemsOf(input)
      const each = args.at(-1)
      const result = each ? this.valueOf(each, items) : items
      if (name === 'map') return listOf(result)
      return result === nothing ? name === 'all' : result === raises ? raises : truthOf(result)
    }
    if (name === 'isempty' && first) return this.valueOf(first, input) === nothing || undefined
    if (input === undefined) return undefined
    if (name === 'not') return !truthOf(input)
    if (name === 'type') return jsonType(input)
    if (name === 'length') return input === null ? 0 : sizeOf(input)
    if (input !== null) return undefined
    if (name === 'IN') return first?.type === 'literal' && first.value === null
    if (name === 'tostring') return 'null'
    return name === 'index' ? null : name === 'has' ? false : raises
  }
}

const isEmptyList = (value: Value) => Array.isArray(value) && value.length === 0

function truthOf(value: Value): boolean | undefined {
  return value === undefined || typeof value === 'symbol' ? undefined : value !== null && value !== false
}

/** One item stands for all of them. */
function listOf(item: Value): Value {
  if (item === nothing) return []
  return typeof item === 'boolean' ? [item] : item === raises ? raises : undefined
}

function itemsOf(list: Json | undefined): Value {
  if (list === null) return raises
  return isEmptyList(list) ? nothing : Array.isArray(list) ? list[0] : undefined
}

function sizeOf(value: Json): number | undefined {
  return value === '' || isEmptyList(value) || (isJsonObject(value) && jsonEqual(value, {})) ? 0 : undefined
}
