import type { Diagnostic, ErrorCategory } from '../../kernel/errors.js'
import type { Syntax } from '../syntax/command.js'
import type { Invocation } from './invocation.js'

export interface Command extends Syntax {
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
  /** In place of `exit`, for a command that hands on the code of another program. */
  exitCode?: number
}
