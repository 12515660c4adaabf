import type { Config } from '../config/config.js'
import type { ConfigSearch } from '../config/locate.js'
import type { Environment, TaskContext } from '../kernel/capability.js'
import type { Json } from '../kernel/json.js'
import type { Secrets } from '../kernel/secrets.js'
import type { Reads } from '../kernel/workspace.js'
import type { Generators } from '../matching/generators.js'
import type { Connector } from '../net/connector.js'

/** What one command or one task works with. */
export interface OperationContext {
  /** Read on first use, so that work which names nothing in it needs no `agctl.yaml`. */
  config(): Promise<Config>
  connector(): Promise<Connector>
  /** For text from the config. The tokens in arguments have already been filled. */
  generators: Generators
  secrets: Secrets
  env: Environment
  /** Where relative paths in arguments start. */
  workingDirectory: string
  signal: AbortSignal
  /** One value for the whole command or run, such as a connection pool. `close` is called when that ends. */
  shared<Value>(create: () => Value, close?: (value: Value) => unknown): Value
  /** Only a task has it. */
  task?: Task
  /** Only a command has it. */
  search?: ConfigSearch
}

export interface Task extends TaskContext {
  /** A pack or a model may name only a file that the policy lets it read. */
  checkReadable(path: string): Promise<void>
  /** Tells a re-run that the effect depends on these files. */
  readsOf(paths: string[]): Promise<Reads>
  /** What the task itself spells for a text argument, with a letter for each placeholder. */
  writtenText(key: string): string
}

export interface CommandContext extends OperationContext {
  /** Prints one line of a stream. A command that does so ends without an envelope. */
  emit(line: Json): void
  /** For a stream that ends badly. */
  setExitCode(code: number): void
}
