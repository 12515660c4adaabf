import type { SqlJsStatic } from 'sql.js'
import { storageError } from './disk.js'

let loading: Promise<SqlJsStatic> | undefined

export function loadSqlite(): Promise<SqlJsStatic> {
  return (loading ??= newSqlite().catch((error: unknown) => {
    throw storageError('load SQLite', error)
  }))
}

/** An engine with memory of its own, for SQL that may have to be stopped midway. */
export async function newSqlite(): Promise<SqlJsStatic> {
  // sql.js does not survive bundling, so it is loaded in a way that the bundler cannot see.
  const load = process.getBuiltinModule('node:module').createRequire(import.meta.url)
  const initialise = load('#sql.js') as () => Promise<SqlJsStatic>
  // Each copy of the script starts one engine, and then hands that one out for ever.
  Reflect.deleteProperty(load.cache, load.resolve('#sql.js'))
  return await initialise()
}

/**
 * For a command to call before it uses the history: V8's optimising compiler spends about 80 ms on SQLite, more
 * than it ever wins back. It holds for all WebAssembly in the process, so the library leaves it to its host.
 */
export function skipWasmOptimiser(): void {
  const v8 = process.getBuiltinModule('node:v8')
  v8.setFlagsFromString('--no-wasm-dynamic-tiering')
  v8.setFlagsFromString('--no-wasm-tier-up')
}
