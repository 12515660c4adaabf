import type { Braces } from '../../matching/generators.js'

export interface Flag {
  /**
   * `seconds` is a number from 0, `timeout` one above 0, `count` a whole one. `json` must be JSON, and `value` is
   * JSON or else text. `pairs` is a repeatable KEY=VALUE, `fields` the same with a list for a KEY that repeats, and
   * `list` a repeatable text.
   */
  type: 'text' | 'switch' | 'seconds' | 'timeout' | 'count' | 'json' | 'value' | 'pairs' | 'fields' | 'list'
  help: string
  /** The key in an operation's input. The default is the flag's name in camelCase. */
  key?: string
  short?: string
  required?: true
  /** What help calls the value, such as `FILE`. */
  shown?: string
  choices?: readonly string[]
  default?: string
  braces?: Braces
}

export type Flags = Record<string, Flag>

/** One row of a command table. Parsing, help and completion all read it. */
export interface Syntax {
  /** The words that select it, such as `approvals list`. */
  name: string
  help: string
  /** Such as `FILE`. An optional one is in brackets: `[DIGEST]`. The last may repeat: `FILE...`. */
  operands?: string[]
  flags?: Flags
}

export function isRepeatable({ type }: Flag): boolean {
  return type === 'list' || type === 'pairs' || type === 'fields'
}

/** The commands of a group, such as `runs list` of `runs`. The empty group has them all. */
export function commandsIn(commands: Syntax[], group: string): Syntax[] {
  return commands.filter(({ name }) => name.startsWith(group && `${group} `))
}

/** The words that may follow `group`, such as `list` after `runs`. */
export function wordsAfter(commands: Syntax[], group: string): string[] {
  const words = commandsIn(commands, group).flatMap(({ name }) =>
    name.slice(group.length).trim().split(' ', 1),
  )
  return [...new Set(words)]
}
