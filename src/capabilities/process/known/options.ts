/** The options that one command is known to have, each as a pattern for its name with the dashes. */
export interface Grammar {
  withValue: RegExp
  flags: RegExp
}

export interface Options {
  operands: string[]
  /** Every option in order, with `true` as the value of a bare flag. */
  all: [name: string, value: string][]
  /** The last value given under any of these names. */
  get(...names: string[]): string | undefined
}

/** `undefined` if an option is not in the grammar, since it might change what the command does. */
export function readOptions(args: string[], { withValue, flags }: Grammar): Options | undefined {
  const operands: string[] = []
  const all: Options['all'] = []
  const rest = [...args]
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, name, attached] = /^(-[^=]+)(?:=(.*))?$/s.exec(word) ?? []
    if (word === '--') operands.push(...rest.splice(0))
    else if (name === undefined) operands.push(word)
    else if (withValue.test(name)) all.push([name, attached ?? rest.shift() ?? ''])
    else if (flags.test(name)) all.push([name, attached ?? 'true'])
    else return undefined
  }
  return { operands, all, get: (...names) => all.findLast(([name]) => names.includes(name))?.[1] }
}
