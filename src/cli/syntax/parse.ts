import { parseArgs } from 'node:util'
import { mapValues } from '../../kernel/json.js'
import type { Flag, Flags, Syntax } from './command.js'

/** One use of a flag. */
export interface Option {
  name: string
  /** As it was typed, such as `-h`. */
  rawName: string
  value?: string
  inlineValue?: boolean
  /** The command has no such flag if this is missing. */
  flag?: Flag
  /** The values that the same flag was given further left. */
  earlier: string[]
}

export type ParsedLine = ReturnType<typeof parse>

/** Not strict: Node's strict mode refuses a value such as `--equals -1`, and its errors name no near miss. */
export function scan(args: string[], flags: Flags) {
  const options = mapValues(flags, ({ type, short }) => ({
    type: type === 'switch' ? ('boolean' as const) : ('string' as const),
    ...(short && { short }),
  }))
  return parseArgs({ args, options, strict: false, tokens: true })
}

/** Finds faults but throws none, because each program has its own errors and exit codes for them. */
export function parse(args: string[], command: Omit<Syntax, 'help'>, globalFlags: Flags) {
  const known = new Map(Object.entries({ ...command.flags, ...globalFlags }))
  const { tokens, positionals } = scan(args, Object.fromEntries(known))
  const options: Option[] = []
  const flags = new Map<string, string[]>()
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const earlier = flags.get(token.name) ?? []
    options.push({ ...token, flag: known.get(token.name), earlier })
    flags.set(token.name, token.value === undefined ? earlier : [...earlier, token.value])
  }
  const absent = [...known].filter(([name]) => !flags.has(name))
  for (const [name, flag] of absent) if (flag.default !== undefined) flags.set(name, [flag.default])
  const operands = positionals.slice(command.name.split(' ').length)
  const dashes = tokens.find(({ kind }) => kind === 'option-terminator')
  return {
    options,
    operands,
    wordsAfterDashes: dashes ? args.length - dashes.index - 1 : 0,
    /** Every value of each flag that was given or has a default. A switch has none. */
    flags,
    spellings: [...known.keys()].map((name) => `--${name}`),
    missingFlag: absent.find(([, flag]) => flag.required)?.[0],
    requiredOperands: command.operands?.filter((name) => !name.startsWith('[')) ?? [],
    extraOperand: command.operands?.at(-1)?.endsWith('...')
      ? undefined
      : operands.at(command.operands?.length ?? 0),
  }
}
