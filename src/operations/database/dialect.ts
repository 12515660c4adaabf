import type { Connection } from '../../config/config.js'
import type { Scope } from '../../kernel/effect.js'
import type { OperationContext } from '../context.js'
import type { Driver } from './driver.js'
import type { Syntax } from './statement.js'

/** All that is particular to one kind of database. No member is optional, so that none can be forgotten. */
export interface Dialect extends Syntax {
  /** A connection's `type` in the config. */
  name: string
  /** Those by which a call's `url` chooses this dialect. */
  urlSchemes: string[]
  /** The variables whose values a server gets only if the user named it, or the policy lists them. */
  credentialVariables: string[]
  /** Both take `:schema`, where empty means any. `table` also takes `:table`, and gives one JSON object a match. */
  catalogue: { tables: string; table: string }
  /** Rewrites an assertion's SQL, so that a misspelt name is an error and not a value. */
  withStrictNames(sql: string): string
  /** Connects to nothing. Throws a `DatabaseFault` if the entry is wrong. */
  locate(entry: Connection, context: OperationContext): Location
}

export interface Location {
  /** Calls whose settings are equal share a driver. */
  settings: object
  /** Part of an effect's digest, so the same on every runner. Without one, the connection's name stands in. */
  address: string | undefined
  /** What a call that gives a `url` reports as its connection. */
  databaseName: string
  scope(): Promise<Scope>
  /** For a server that a pack or a model names. Returns the files that it would still read, for the policy to judge. */
  withholdStoredCredentials(): string[]
  /** Loads the driver with `import()`, so that other commands do not pay for it. */
  createDriver(): Promise<Driver>
}
