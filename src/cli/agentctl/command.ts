import type { Diagnostic, ErrorCategory } from '../../kernel/errors.js'
import type { Invocation } from './invocation.js'

export interface Flag {
  help: string
  /** The value's name in help, such as `FILE`. A flag without one is a switch. */
  value?: string
  choices?: readonly string[]
  default?: string
  required?: true
  repeatable?: true
  short?: string
}

export type Flags = Record<string, Flag>

/** One row of the command table. Parsing, help and completion all read it. */
export interface Command {
  /** The words that select it, such as `approvals list`. */
  name: string
  /** Such as `FILE`. An optional one is in brackets: `[DIGEST]`. */
  operands?: string[]
  summary: string
  flags?: Flags
  /** What follows `agentctl` in a typical use. */
  example: string
  load(): Promise<Handler>
}

export type Handler = (invocation: Invocation) => Result | Promise<Result>

export interface Result {
  /** The envelope's `kind`. Without one, `text` is printed in every output mode. */
  kind?: string
  data?: unknown
  /** What a person reads. Without it, `data` is printed as indented JSON. */
  text?: string
  /** `text` is a document, or a report that is already safe to print. Any other is defused first. */
  verbatim?: true
  diagnostics?: Diagnostic[]
  /** Gives a result that is not an error, such as a paused run, a non-zero exit code. */
  exit?: ErrorCategory
}
