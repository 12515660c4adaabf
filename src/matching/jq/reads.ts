import { type Node, partsOf } from './syntax.js'

/** From the program's input. `null` stands for any item. */
export type Path = (string | null)[]

/** A field that a program names, where it is certain whose field it is. */
export interface Read {
  node: Node
  path: Path
  /** It is named by `has`, which asks whether it is there. */
  isQuestion: boolean
  /** It stands in an `or`, a `//` or a branch, so the program may not depend on it. */
  isAlternative: boolean
}

/** Functions whose arguments get the function's own input, and those whose one argument gets each item. */
const onInput = /^(?:select|first|last|limit|isempty|IN|contains|inside|index|test|startswith|endswith)$/
const onItems = /^(?:map|any|all|(?:sort|group|unique|min|max)_by)$/

/** `.body.id` is two reads: `.body`, and then `.body.id`. */
export function readsOf(program: Node | undefined): Read[] {
  const reads: Read[] = []

  /** Gives the path of the node's output, if it has one. */
  function follow(node: Node, input: Path | undefined, isAlternative: boolean): Path | undefined {
    const into = (part: Node, from: Path | undefined) => follow(part, from, isAlternative)
    const read = (parent: Path | undefined, key: string, isQuestion: boolean) => {
      if (parent) reads.push({ node, path: [...parent, key], isQuestion, isAlternative })
      return parent && [...parent, key]
    }
    if (node.type === 'input') return input
    if (node.type === 'field') return read(into(node.of, input), node.key, false)
    if (node.type === 'item') return itemOf(into(node.of, input))
    if (node.type === 'binary' && node.operator === '|') return into(node.right, into(node.left, input))
    if (node.type !== 'call') {
      const chooses = node.type === 'if' || (node.type === 'binary' && ['or', '//'].includes(node.operator))
      for (const part of partsOf(node)) follow(part, input, isAlternative || chooses)
      return undefined
    }
    const { name, args } = node
    const [first, second] = args
    if (name === 'has' && first?.type === 'literal' && typeof first.value === 'string')
      read(input, first.value, true)
    else if (onInput.test(name)) for (const argument of args) into(argument, input)
    else if (onItems.test(name) && first) {
      if (second) into(second, into(first, input))
      else into(first, itemOf(input))
    }
    return name === 'select' ? input : undefined
  }

  if (program) follow(program, [], false)
  return reads
}

const itemOf = (path: Path | undefined) => path && [...path, null]

/** As jq spells it, such as `.headers["content-type"]`. */
export function pathText(path: readonly (Path[number] | number)[]): string {
  const steps = path.map((key) => {
    if (typeof key !== 'string') return `[${key ?? ''}]`
    return /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`
  })
  return steps.join('').replace(/^(?!\.)/, '.')
}
