import type { Clause } from '../../kernel/failure.js'
import { isJsonObject, type Json, jsonEqual, valueAt } from '../../kernel/json.js'
import { type Path, pathText, readsOf } from './reads.js'
import { pathShortcut } from './shortcut.js'
import { comparisons, type Node, parseJq } from './syntax.js'

/** Each costs a call of jq, in every try of a `within`. */
const MOST_CLAUSES = 50

/** A program's outputs on an input. `undefined` if it raises an error there. */
export type Evaluate = (source: string, input: Json) => Promise<(Json | undefined)[] | undefined>

/** A part of a program, which runs behind `prefix`, such as `.body | `. */
interface Part {
  prefix: string
  source: string
  node: Node
}

interface Case {
  input: Json
  /** The input without its secrets. Every value that is shown comes from this. */
  shown: Json
  evaluate: Evaluate
}

/** Why a predicate is false: the clauses of its conjunction that are, or else all of it, with what each read. */
export async function falseClauses(source: string, given: Case): Promise<Clause[]> {
  const node = parseJq(source)
  // The parser passes over definitions, so the parts would not mean what they do in the whole.
  if (!node || /\bdef\b/.test(source)) return []
  const whole = { prefix: '', source: source.trim(), node }
  const parts = clausesOf(whole)
  const clauses: Clause[] = []
  for (const part of parts.slice(0, MOST_CLAUSES)) {
    if (parts.length > 1 && !(await isFalse(part, given))) continue
    const reads = (await offendingItem(part, given)) ?? (await valuesRead(part, given))
    clauses.push({ source: parts.length > 1 ? part.prefix + part.source : undefined, reads })
  }
  return clauses
}

function clausesOf(part: Part): Part[] {
  const { prefix, node } = part
  if (node.type !== 'binary' || !node.sources) return [part]
  const [left, right] = node.sources
  if (node.operator === '|' || node.operator === 'as')
    return clausesOf({ prefix: `${prefix}${left} | `, source: right, node: node.right })
  if (node.operator !== 'and') return [part]
  return [
    ...clausesOf({ prefix, source: left, node: node.left }),
    ...clausesOf({ prefix, source: right, node: node.right }),
  ]
}

/** A clause that raises an error is not false: an earlier one may have been there to guard it. */
async function isFalse({ prefix, source }: Part, { input, evaluate }: Case): Promise<boolean> {
  const outputs = await evaluate(prefix + source, input)
  return (
    outputs !== undefined && (outputs.length === 0 || outputs.some((output) => (output ?? false) === false))
  )
}

/** Of `all(…)`: the first item for which it is false, which may be far down a long list. */
async function offendingItem({ prefix, node }: Part, { input, shown, evaluate }: Case) {
  if (node.type !== 'call' || node.name !== 'all' || !node.sources?.length) return undefined
  const [items, condition] = node.sources.length > 1 ? node.sources : ['.[]', ...node.sources]
  const [path] =
    (await evaluate(`first(path(${prefix}(${items}) | select((${condition}) | not)))`, input)) ?? []
  if (!Array.isArray(path)) return undefined
  const steps = path.filter((step) => typeof step === 'string' || typeof step === 'number')
  return steps.length === path.length ? [{ path: pathText(steps), value: valueAt(shown, steps) }] : undefined
}

/** Both sides of a comparison, and the paths behind a side that is computed. */
async function valuesRead(part: Part, given: Case): Promise<Clause['reads']> {
  const { prefix, source, node } = part
  const isComparison = node.type === 'binary' && comparisons.includes(node.operator)
  const sides = isComparison
    ? (node.sources ?? []).filter((_, index) => [node.left, node.right][index]?.type !== 'literal')
    : []
  const reads: Clause['reads'] = []
  for (const side of sides) reads.push(...(await valueOf(prefix + side, given)))
  if (reads.length > 0 && reads.length === sides.length && sides.every(pathShortcut)) return reads
  const paths = new Map(readsOf(parseJq(prefix + source)).map(({ path }) => [pathText(path), path]))
  const parents = new Set(
    [...paths.values()].flatMap((path) => path.map((_, length) => pathText(path.slice(0, length)))),
  )
  for (const [text, path] of paths) {
    if (!parents.has(text) && !reads.some((read) => read.path === text))
      reads.push({ path: text, value: collect(given.shown, path) })
  }
  return reads
}

async function valueOf(source: string, { input, shown, evaluate }: Case): Promise<Clause['reads']> {
  const outputs = await evaluate(source, shown)
  if (!outputs) return []
  const asOne = (all: (Json | undefined)[]) => (all.length > 1 ? all.map((each) => each ?? null) : all[0])
  const value = asOne(outputs)
  // What is computed from a masked secret, such as its length, would be untrue.
  const isTrue =
    shown === input || pathShortcut(source) || jsonEqual(value, asOne((await evaluate(source, input)) ?? []))
  return isTrue ? [{ path: source, value }] : []
}

/** The value at a path, or the list of them where it passes through any item. */
function collect(value: Json | undefined, [key, ...rest]: Path): Json | undefined {
  if (key === undefined || value === undefined) return value
  if (key !== null) return collect(valueAt(value, [key]), rest)
  const items = isJsonObject(value) ? Object.values(value) : value
  return Array.isArray(items) ? items.map((item) => collect(item, rest) ?? null) : undefined
}
