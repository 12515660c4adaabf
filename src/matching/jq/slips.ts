import { assignments, comparisons, type Node, partsOf } from './syntax.js'

/** Valid jq that stands where a condition belongs, and is true whatever the input. */
export function slipIn(program: Node | undefined, { isPredicate }: { isPredicate: boolean }) {
  if (!program) return undefined
  const nodes = descendants(program)
  const conditions = [...(isPredicate ? [program] : []), ...nodes.flatMap(conditionsOf)].flatMap(outputsOf)
  const assigning = conditions.find((node) => isOperation(node, assignments))
  if (assigning?.type === 'binary')
    return `"${assigning.operator}" assigns, so it is always true: compare with "==" or "!="`
  if (conditions.flatMap(itemsOf).some((node) => isOperation(node, [...comparisons, 'and', 'or'])))
    return 'a list of verdicts is true even if they are false: add "| all" or "| any"'
  const choices = nodes.filter((node) => isOperation(node, ['or'])).flatMap(partsOf)
  return choices.some((node) => node.type === 'literal' && ['string', 'number'].includes(typeof node.value))
    ? 'a plain value beside "or" is always true: to allow several values, write .field | IN("A", "B")'
    : undefined
}

function descendants(node: Node): Node[] {
  return [node, ...partsOf(node).flatMap(descendants)]
}

const isOperation = (node: Node, operators: string[]) =>
  node.type === 'binary' && operators.includes(node.operator)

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
