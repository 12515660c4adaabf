import type { SqlJsStatic } from 'sql.js'
import { requireUnbundled } from './unbundled.js'

/**
 * Each copy of sql.js starts one engine, and then hands that one out for ever. In the bundle, this file gives way to
 * sql.js itself, wrapped in a function of this name (`scripts/bundle.ts`).
 */
export function copyOfSqlJs(): () => Promise<SqlJsStatic> {
  const initialise = requireUnbundled('#sql.js') as () => Promise<SqlJsStatic>
  Reflect.deleteProperty(requireUnbundled.cache, requireUnbundled.resolve('#sql.js'))
  return initialise
}
