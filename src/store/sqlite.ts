import type { SqlJsStatic } from 'sql.js'
import { whileCompiling } from '../bundled/compiling.js'
import { requireUnbundled } from '../bundled/unbundled.js'
import { switchOffWasmOptimiser, withoutWasmOptimiser } from '../bundled/v8-flags.js'
import { storageError } from './disk.js'

let loading: Promise<SqlJsStatic> | undefined

export function loadSqlite(): Promise<SqlJsStatic> {
  return (loading ??= newSqlite().catch((error: unknown) => {
    throw storageError('load SQLite', error)
  }))
}

/** An engine with memory of its own, for SQL that may have to be stopped midway. */
export async function newSqlite(): Promise<SqlJsStatic> {
  // sql.js does not survive bundling.
  const initialise = requireUnbundled('#sql.js') as () => Promise<SqlJsStatic>
  // Each copy of the script starts one engine, and then hands that one out for ever.
  Reflect.deleteProperty(requireUnbundled.cache, requireUnbundled.resolve('#sql.js'))
  return await whileCompiling(initialise())
}

/** For a command to call before it uses the history. */
export function skipWasmOptimiser(): void {
  if (!loading) switchOffWasmOptimiser()
}

/** For a command that is about to run a workflow: SQLite compiles on other threads while the workflow does on this one. */
export function warmUpSqlite(): void {
  // The locks need `node:net`. Whoever needs SQLite reports its fault.
  withoutWasmOptimiser(['node:net'], loadSqlite).catch(() => undefined)
}
