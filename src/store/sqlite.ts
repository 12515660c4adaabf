import type { SqlJsStatic } from 'sql.js'
import { whileCompiling } from '../bundled/compiling.js'
import { requireUnbundled } from '../bundled/unbundled.js'
import { setV8Flags } from '../bundled/v8-flags.js'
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

/** V8's optimising compiler spends about 80 ms on SQLite, more than a command ever wins back. */
const optimiser = ['wasm-dynamic-tiering', 'wasm-tier-up']

/** For a command to call before it uses the history. */
export function skipWasmOptimiser(): void {
  if (!loading) setV8Flags(optimiser.map((name) => `--no-${name}`))
}

/** For a command that is about to run a workflow: SQLite compiles on other threads while the workflow does on this one. */
export function warmUpSqlite(): void {
  const features = [...optimiser, 'wasm-lazy-compilation']
  // The locks need it, and it loads faster before the flags change.
  process.getBuiltinModule('node:net')
  setV8Flags(features.map((name) => `--no-${name}`))
  // Whoever needs it reports its fault. Once all of it is compiled, jq may have the optimiser back.
  const restore = () => setV8Flags(features.map((name) => `--${name}`))
  void loadSqlite().then(restore, restore)
}
