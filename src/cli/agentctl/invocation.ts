import { resolve } from 'node:path'
import type { Environment } from '../../kernel/capability.js'
import { AgentctlError } from '../../kernel/errors.js'
import type { Secrets } from '../../kernel/secrets.js'
import { defaultDatabase } from '../../store/default-database.js'
import { shellWord } from '../../text/shell-word.js'
import type { Syntax } from '../syntax/command.js'
import type { ParsedLine } from '../syntax/parse.js'
import type { Terminal } from './terminal.js'

/** One use of a command: its checked arguments, and the process around it. */
export class Invocation {
  /** Called when the handler has ended, however it ended. */
  readonly closers: (() => Promise<void>)[] = []

  constructor(
    readonly line: ParsedLine & { command: Syntax; commands: Syntax[] },
    readonly terminal: Terminal,
    readonly env: Environment,
    readonly secrets: Secrets,
  ) {
    secrets.addEnvironment(env)
  }

  get databasePath(): string {
    return resolve(this.required('db'))
  }

  /** By its name in the table, such as `FILE`. */
  operand(name: string): string {
    return this.optionalOperand(name) ?? this.refuse(`${name} is missing`)
  }

  optionalOperand(name: string): string | undefined {
    const names = this.line.command.operands ?? []
    return this.line.operands[names.findIndex((each) => each === name || each === `[${name}]`)]
  }

  has(flag: string): boolean {
    return this.line.flags.has(flag)
  }

  text(flag: string): string | undefined {
    return this.list(flag).at(-1)
  }

  /** For a flag that is required, or has a default. */
  required(flag: string): string {
    return this.text(flag) ?? this.refuse(`--${flag} is missing`)
  }

  list(flag: string): string[] {
    return this.line.flags.get(flag) ?? []
  }

  integer(flag: string, { min = 0, max = 1_000_000 } = {}): number | undefined {
    const text = this.text(flag)
    if (text === undefined) return undefined
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    return this.refuse(`--${flag} takes a whole number from ${min} to ${max}, not "${text}"`)
  }

  /** Stops with a usage error. */
  refuse(message: string): never {
    throw usageError(this.line.command.name, message)
  }

  /** A command to paste into a shell, aimed at the same database. */
  suggest(...words: string[]): string {
    const database = this.required('db')
    const all = database === defaultDatabase ? words : [...words, '--db', database]
    return ['agentctl', ...all.map(shellWord)].join(' ')
  }
}

export function usageError(commandName: string, message: string): AgentctlError {
  return new AgentctlError('usage', message, {
    hint: `Try: ${['agentctl', commandName, '--help'].filter(Boolean).join(' ')}`,
  })
}
