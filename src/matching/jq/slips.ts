import { isDeepStrictEqual } from 'node:util'
import { assignments, comparisons, type Node, partsOf } from './syntax.js'

const questions = 'has in test contains inside startswith endswith not any all IN'.split(' ')

/** Valid jq that stands where a condition belongs, and is true whatever the input. */
export function slipIn(program: Node | undefined, { isPredicate }: { isPredicate: boolean }) {
  if (!program) return undefined
  const nodes = descendants(program)
  const conditions = [...(isPredicate ? [program] : []), ...nodes.flatMap(conditionsOf)].flatMap(outputsOf)
  const assigning = conditions.find((node) => isOperation(node, assignments))
  if (assigning?.type === 'binary')
    return `"${assigning.operator}" assigns, so it is always true: compare with "==" or "!="`
  if (conditions.flatMap(itemsOf).some(isVerdict))
    return 'a list of verdicts is true even if they are false: add "| all" or "| any"'
  if (nodes.some(countsVerdicts))
    return 'the length of a list of verdicts counts the false ones too: add select(…)'
  if (nodes.some(containsEmpty))
    return 'an empty list or map is contained in any other: compare with "== []" or "== {}"'
  if (nodes.some(excludesEither))
    return 'a value always differs from one of two others: join the two "!=" with "and"'
  if (conditions.some(hasTrueFallback))
    return '"//" replaces a false verdict: put it in brackets, as in (.field // 0) == 0'
  if (isPredicate && isPlainValue(program))
    return 'a plain value or a map is always true: compare a field with "==", outside quotes'
  const choices = nodes.filter((node) => isOperation(node, ['or'])).flatMap(partsOf)
  return choices.some(isTextOrNumber)
    ? 'a plain value beside "or" is always true: to allow several values, write .field | IN("A", "B")'
    : undefined
}

function descendants(node: Node): Node[] {
  return [node, ...partsOf(node).flatMap(descendants)]
}

const isOperation = (node: Node, operators: string[]) =>
  node.type === 'binary' && operators.includes(node.operator)

const isCall = (node: Node, names: string[]) => node.type === 'call' && names.includes(node.name)

const isVerdict = (node: Node) => isOperation(node, [...comparisons, 'and', 'or']) || isCall(node, questions)

const isTextOrNumber = (node: Node) =>
  node.type === 'literal' && ['string', 'number'].includes(typeof node.value)

const isPath = (node: Node): boolean => node.type === 'input' || (node.type === 'field' && isPath(node.of))

/** The two sides of `node`, if it is that operation. */
const sidesOf = (node: Node | undefined, operator: string): Node[] =>
  node && isOperation(node, [operator]) ? partsOf(node) : []

/** `"PAID"`, `.status | "PAID"` and `.body | { status: "PAID" }`. */
function isPlainValue(node: Node): boolean {
  const [from, value] = sidesOf(node, '|')
  if (from && value) return isPath(from) && isPlainValue(value)
  if (node.type === 'literal') return isTextOrNumber(node) && Boolean(node.value)
  const alwaysGives = (part: Node) => part.type === 'literal' || isPath(part) || isPlainValue(part)
  return node.type === 'other' && node.isMap === true && node.parts.every(alwaysGives)
}

/** `.status == "PAID" // "NEW"`. */
function hasTrueFallback(node: Node): boolean {
  const [first, fallback] = sidesOf(node, '//')
  return !!first && !!fallback && isOperation(first, comparisons) && isPlainValue(fallback)
}

/** `map(.paid == true) | length > 0`. */
function countsVerdicts(node: Node): boolean {
  const [list, next] = sidesOf(node, '|')
  if (!list || !next) return false
  const [subject = next] = isOperation(next, comparisons) ? partsOf(next) : []
  return isCall(subject, ['length']) && outputsOf(list).flatMap(itemsOf).some(isVerdict)
}

/** `contains({ errors: [] })`. */
function containsEmpty(node: Node): boolean {
  const holdsEmpty = (part: Node): boolean =>
    part.type === 'literal'
      ? typeof part.value === 'object' && part.value !== null
      : part.type === 'other' && part.isMap === true && part.parts.some(holdsEmpty)
  return isCall(node, ['contains']) && partsOf(node).some(holdsEmpty)
}

/** `.status != "FAILED" or .status != "LOST"`. */
function excludesEither(node: Node): boolean {
  const [[a, x] = [], [b, y] = []] = sidesOf(node, 'or').map((side) => sidesOf(side, '!='))
  const areValues = x?.type === 'literal' && y?.type === 'literal'
  return areValues && !isDeepStrictEqual(x, y) && !!a && isPath(a) && isDeepStrictEqual(a, b)
}

/** The parts that `node` takes as true or false. */
function conditionsOf(node: Node): Node[] {
  if (node.type === 'if') return [node.condition]
  if (node.type === 'call') return ['select', 'any', 'all'].includes(node.name) ? node.args.slice(-1) : []
  if (node.type !== 'binary') return []
  const { operator, left, right } = node
  if (operator === 'and' || operator === 'or') return [left, right]
  if (operator !== '|' || right.type !== 'call' || right.args.length > 0) return []
  if (right.name === 'not') return [left]
  return ['any', 'all'].includes(right.name) ? outputsOf(left).flatMap(itemsOf) : []
}

/** The parts whose outputs are the outputs of `node`. */
function outputsOf(node: Node): Node[] {
  if (node.type === 'if') return node.branches.flatMap(outputsOf)
  if (node.type !== 'binary') return [node]
  if (node.operator === '|' || node.operator === 'as') return outputsOf(node.right)
  return node.operator === ',' ? partsOf(node).flatMap(outputsOf) : [node]
}

function itemsOf(node: Node): Node[] {
  const makesList = node.type === 'list' || (node.type === 'call' && node.name === 'map')
  return makesList ? partsOf(node).flatMap(outputsOf) : []
}
