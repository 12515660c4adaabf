import type { SqlJsStatic } from 'sql.js'
import { whileCompiling } from '../bundled/compiling.js'
import { copyOfSqlJs } from '../bundled/sql-js.js'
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
  return await whileCompiling(copyOfSqlJs()())
}

/** For a command to call before it uses the history. */
export function skipWasmOptimiser(): void {
  if (!loading) switchOffWasmOptimiser()
}

/** For a small ledger, where the other core is taken: SQLite compiles only what is called, on this thread. */
export function warmUpSqliteLazily(): void {
  skipWasmOptimiser()
  loadSqlite().catch(() => undefined)
}

/** For a command that is about to run a workflow: SQLite compiles on other threads while the workflow does on this one. */
export function warmUpSqlite(): Promise<void> {
  // Every run needs these. Whoever needs SQLite reports its fault.
  const builtins = ['node:crypto', 'node:fs/promises', 'node:net', 'node:os', 'node:timers/promises']
  withoutWasmOptimiser(builtins, loadSqlite).catch(() => undefined)
  // The threads start on a later turn of the event loop, and loading chunks never gives it one.
  return new Promise((resolve) => setTimeout(resolve, 1))
}
