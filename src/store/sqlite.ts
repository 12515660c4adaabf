import type { SqlJsStatic } from 'sql.js'
import { storageError } from './disk.js'
import { setV8Flags } from './v8-flags.js'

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

/** V8's optimising compiler spends about 80 ms on SQLite, more than a command ever wins back. */
const noOptimiser = ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up']

/** For a command to call before it uses the history. */
export function skipWasmOptimiser(): void {
  if (!loading) setV8Flags(noOptimiser)
}

/** For a command that is about to run a workflow: SQLite compiles on other threads while the workflow does on this one. */
export function warmUpSqlite(): void {
  setV8Flags([...noOptimiser, '--no-wasm-lazy-compilation'], { usesNetwork: true })
  // Whoever needs it reports its fault.
  void Promise.allSettled([loadSqlite()])
}
