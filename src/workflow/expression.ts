import { EVERY_ITEM, isJsonNumber, type Json, parseJson, stringifyJson } from '../kernel/json.js'
import type { Expression, Operator, ValuePath } from '../kernel/template.js'
import { readPath } from '../matching/path.js'
import { didYouMean, suggestion } from '../text/suggest.js'

const MAX_NESTING = 32
const roots = ['inputs', 'vars', 'memory', 'tasks', 'steps', 'github', 'env', 'setup', 'run']
const taskFields = ['output', 'state', 'error']
const endStates = ['succeeded', 'failed', 'skipped', 'cancelled']

const useReference = 'a secret is a reference, such as {env: NAME}, in place of the whole value'
const useTasks = "read another task's output as tasks.ID.output"
const foreignRoots = new Map([
  ['secrets', useReference],
  ['needs', useTasks],
  ['matrix', 'write vars.matrix.AXIS'],
  ['item', 'write vars.item'],
  ['loop', 'loop.output is for "while"; elsewhere write vars.loopPrevious'],
])

export class TemplateFault extends Error {
  constructor(
    message: string,
    readonly help?: string,
  ) {
    super(message)
  }
}

/** `resolve` checks each path as it is written, and returns the one to read. */
export function parseExpression(source: string, resolve: (path: ValuePath) => ValuePath): Expression {
  let position = 0
  const read: ValuePath[] = []

  function take(token: RegExp): string | undefined {
    token.lastIndex = position
    const match = token.exec(source)
    if (match) position = token.lastIndex
    return match?.[0].trim()
  }

  function unexpected(wanted: string): TemplateFault {
    const rest = source.slice(position).trim()
    if (rest === '') return new TemplateFault(`"${source.trim()}" ends where ${wanted} should follow`)
    return new TemplateFault(`expected ${wanted} at "${rest.slice(0, 40)}"`, helpFor(rest))
  }

  function either(depth: number): Expression {
    const operands: [Expression, ...Expression[]] = [both(depth)]
    while (take(/\s*or(?![\w.-])/y)) operands.push(both(depth))
    return operands.length === 1 ? operands[0] : { or: operands }
  }

  function both(depth: number): Expression {
    const operands: [Expression, ...Expression[]] = [operand(depth)]
    while (take(/\s*and(?![\w.-])/y)) operands.push(operand(depth))
    return operands.length === 1 ? operands[0] : { and: operands }
  }

  function operand(depth: number): Expression {
    if (depth > MAX_NESTING) throw new TemplateFault(`a condition may nest ${MAX_NESTING} levels deep`)
    if (take(/\s*not(?![\w.-])/y)) return { not: operand(depth + 1) }
    if (!take(/\s*\(/y)) return comparison()
    const inner = either(depth + 1)
    if (!take(/\s*\)/y)) throw unexpected('")"')
    return inner
  }

  function comparison(): Expression {
    const written = take(/\s*[\w-][\w.-]*/y)
    if (written === undefined) throw unexpected('a path such as inputs.name')
    if (written === 'true' || written === 'false') return written === 'true' ? { and: [] } : { or: [] }
    if (source[position] === '(') throw new TemplateFault(`there are no functions such as ${written}()`)
    const path = source[position] === '[' ? withBrackets(written) : written.split('.')
    read.push(path)
    const left = resolve(path)
    const operator = take(/\s*(?:[=!<>]=|[<>])/y) as Operator | undefined
    if (operator === undefined) return { path: left }
    const right = literal()
    checkComparison(left, operator, right)
    return { left, operator, right }
  }

  function withBrackets(start: string): ValuePath {
    const { path, end } = readPath(source, position, /[\w-]+/y)
    position = end
    if (/[.[]/.test(source.charAt(end))) throw unexpected('a key, or [0], [-1], [*] or ["a.b"]')
    return [...start.replace(/\.$/, '').split('.'), ...path.map(String)]
  }

  function literal(): Json {
    const quoted = take(/\s*(?:"(?:\\.|[^"\\])*"|'[^']*')/y)
    if (quoted !== undefined)
      return (quoted.startsWith('"') ? tryJson(quoted) : undefined) ?? quoted.slice(1, -1)
    const start = position
    const collection = take(/\s*[[{](?:"(?:\\.|[^"\\])*"|[-+\d\s,.:eE[\]{}]|true|false|null)*/y)
    const value = collection === undefined ? undefined : tryJson(collection)
    if (value !== undefined) return value
    position = start
    const word = take(/\s*[^\s()=<>!&|'"[\]{}]+/y)
    if (word === undefined) throw unexpected('a value such as 3, true or "text"')
    return bareLiteral(word)
  }

  if (source.trim() === '') throw new TemplateFault('the placeholder is empty')
  const expression = either(0)
  if (source.slice(position).trim() !== '') throw unexpected('"and", "or" or the end')
  if (!('path' in expression)) read.forEach(refuseEveryItem)
  return expression
}

/** A list of `false`s is true, and differs from any one value, so such a condition would hold by accident. */
export function refuseEveryItem(path: ValuePath): void {
  if (!path.includes(EVERY_ITEM)) return
  throw new TemplateFault(
    '[*] gives a list, so it cannot stand in a condition',
    'to check every item, use "expect"',
  )
}

export function checkPath(path: ValuePath): void {
  const [root = '', name, field, deeper] = path
  const written = path.join('.')
  if (!roots.includes(root)) {
    const help = foreignRoots.get(root) ?? suggestion(root, roots)
    throw new TemplateFault(`a path cannot start with "${root}"`, help)
  }
  if (root === 'run' && written !== 'run.failures')
    throw new TemplateFault(`there is no "${written}"`, 'the only path under run is run.failures')
  if (name === undefined || path.includes('')) {
    throw new TemplateFault(`"${written}" is not a whole path`, `write ${root}.NAME`)
  }
  if (root === 'env' && field !== undefined)
    throw new TemplateFault(`env.${name} is text, and has no "${field}"`)
  if (root !== 'tasks') return
  if (field === undefined || !taskFields.includes(field)) {
    const closest = didYouMean(field ?? '', taskFields)
    const meant = closest ? [closest, ...path.slice(3)] : ['output', ...path.slice(2)]
    const help = `did you mean "tasks.${name}.${meant.join('.')}"?`
    throw new TemplateFault(`"${written}" must go on with output, state or error after the task`, help)
  }
  if (field !== 'output' && deeper !== undefined) {
    throw new TemplateFault(`tasks.${name}.${field} is text, and has no "${deeper}"`)
  }
}

/** A comparison that could never hold would make its opposite pass whatever happened. */
function checkComparison([root, name = '', field]: ValuePath, operator: Operator, right: Json): void {
  const isOrdering = operator !== '==' && operator !== '!='
  if (root === 'run' && (isOrdering || typeof right !== 'string'))
    throw new TemplateFault('run.failures is text', 'write run.failures alone: it is true if anything failed')
  if (root === 'env' && isOrdering)
    throw new TemplateFault(`${operator} compares numbers, and env.${name} is text`)
  if (root === 'env' && right !== null && typeof right !== 'string') {
    const written = stringifyJson(right)
    throw new TemplateFault(
      `env.${name} is text, so it never equals ${written}`,
      `write '${written}', in quotes`,
    )
  }
  if (isOrdering && !isJsonNumber(right)) {
    throw new TemplateFault(`${operator} needs a number on its right`)
  }
  if (root === 'tasks' && field === 'state' && !endStates.some((state) => state === right)) {
    const help = suggestion(typeof right === 'string' ? right : '', endStates)
    throw new TemplateFault('a task never ends in this state', help)
  }
}

function bareLiteral(word: string): Json {
  const value = tryJson(word)
  if (value !== undefined) return value
  const [first = '', second] = word.split('.')
  // `env` is so short that text such as `en.US` would pass for a misspelling of it, and `setup.py` and `run.sh` are files.
  const isMisspelt = !['env', 'setup', 'run'].includes(didYouMean(first, roots) ?? 'env')
  const isRoot =
    (roots.includes(first) && first !== 'setup' && first !== 'run') || foreignRoots.has(first) || isMisspelt
  if (word.startsWith('$') || (second !== undefined && isRoot)) {
    const help = `the right side is never read as a path; if you mean the text, quote it: "${word}"`
    throw new TemplateFault(`${word} would be compared as text, not as its value`, help)
  }
  if (/^(?:true|false|null)$/i.test(word)) {
    throw new TemplateFault(`${word} would be compared as text`, `write ${word.toLowerCase()}, or quote it`)
  }
  return word
}

function tryJson(text: string): Json | undefined {
  try {
    return parseJson(text)
  } catch {
    return undefined
  }
}

function helpFor(rest: string): string {
  if (/^(?:&&|\|\||!(?!=)|AND\b|OR\b)/.test(rest)) return 'write "and", "or" and "not"'
  if (rest.startsWith('=')) return 'compare with =='
  if (rest.startsWith('['))
    return 'write an index as items[0], with no space before it, and a list of values as JSON'
  return 'a placeholder holds a path, or compares a path with a value; quote a value that has spaces or symbols'
}
