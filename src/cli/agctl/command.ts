import type { LoadedConfig } from '../../config/load.js'
import type { ConfigSearch } from '../../config/locate.js'
import type { Json } from '../../kernel/json.js'
import type { CommandContext } from '../../operations/context.js'
import type { Syntax } from '../syntax/command.js'

/** An operation's context, with what only the command line has. */
export interface Invocation extends CommandContext {
  search: ConfigSearch
  loadConfig(): Promise<LoadedConfig>
  /** Closes what `shared` has made. */
  close(): Promise<unknown>
}

/**
 * Returns the envelope's `result`, or throws a `OperationError`. `input` has a key for each flag that was given,
 * typed as in a task's `with`.
 */
type Handler = (input: never, invocation: Invocation) => Json | Promise<Json>

/** The envelope's `command` is the name, with a dot for the space. */
export interface Command extends Syntax {
  /** The key in the input of its one operand. */
  operandKey?: string
  /** For a command whose name in the envelope depends on its flags. */
  label?(input: Partial<Record<string, Json>>): string
  /** It ends by itself, and in good order, when `signal` aborts. */
  handlesSignals?: true
  load(): Promise<Handler>
}
