import type { SqlJsStatic } from 'sql.js'
import { storageError } from './disk.js'

let loading: Promise<SqlJsStatic> | undefined

export function loadSqlite(): Promise<SqlJsStatic> {
  return (loading ??= start().catch((error: unknown) => {
    throw storageError('load SQLite', error)
  }))
}

async function start(): Promise<SqlJsStatic> {
  // sql.js does not survive bundling, so it is loaded in a way that the bundler cannot see.
  const load = process.getBuiltinModule('node:module').createRequire(import.meta.url)
  const initialise = load('#sql.js') as () => Promise<SqlJsStatic>
  return await initialise()
}
