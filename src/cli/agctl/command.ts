import type { LoadedConfig } from '../../config/load.js'
import type { ConfigSearch } from '../../config/locate.js'
import type { Json } from '../../kernel/json.js'
import type { OperationContext } from '../../operations/context.js'

export interface Flag {
  /**
   * `seconds` is a number from 0, `timeout` one above 0, `count` a whole one. `json` must be JSON, and `value` is
   * JSON or else text. `pairs` is a repeatable KEY=VALUE, and `list` a repeatable text.
   */
  type: 'text' | 'switch' | 'seconds' | 'timeout' | 'count' | 'json' | 'value' | 'pairs' | 'list'
  help: string
  /** The key in the handler's input. The default is the flag's name in camelCase. */
  key?: string
  short?: string
  required?: true
  /** What help calls the value. */
  shown?: string
}

/** An operation's context, with what only the command line has. */
export interface Invocation extends OperationContext {
  search: ConfigSearch
  loadConfig(): Promise<LoadedConfig>
  /** Prints one line of a stream. A command that does so ends without an envelope. */
  emit(line: Json): void
  /** For a stream that ends badly. */
  setExitCode(code: number): void
}

/**
 * Returns the envelope's `result`, or throws a `OperationError`. `input` has a key for each flag that was given,
 * typed as in a task's `with`.
 */
export type Handler = (input: never, invocation: Invocation) => Json | Promise<Json>

export interface Command {
  /** Such as `db query`. The envelope's `command` has a dot for the space. */
  name: string
  help: string
  /** The one positional argument, by its key in the input. */
  operand?: { key: string; required?: true }
  flags: Record<string, Flag>
  /** For a command whose name in the envelope depends on its flags. */
  label?(input: Partial<Record<string, Json>>): string
  /** It ends by itself, and in good order, when `signal` aborts. */
  handlesSignals?: true
  load(): Promise<Handler>
}
