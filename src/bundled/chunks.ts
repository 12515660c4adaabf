import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, sep } from 'node:path'
import { compileCached } from './code-cache.js'

const nodeRequire = createRequire(import.meta.url)
const opening = Buffer.from('(function (exports, require, module, __filename, __dirname) {')
const closing = Buffer.from('\n})')
const loaded = new Map<string, { exports: unknown }>()

/** Node's `require` for the bundle's chunks, but through the code cache, for which Node has no hook. */
export function requireChunk(path: string): unknown {
  // Node has itself loaded the chunks that hold this loader.
  const known = loaded.get(path) ?? nodeRequire.cache[path]
  if (known) return known.exports
  const folder = dirname(path)
  const require = (name: string): unknown =>
    name.startsWith('./') ? requireChunk(folder + sep + name.slice(2)) : nodeRequire(name)
  const source = Buffer.concat([opening, readFileSync(path), closing])
  const module = { exports: {} }
  loaded.set(path, module)
  try {
    const run = compileCached(source, path).runInThisContext() as (...args: unknown[]) => void
    run.call(module.exports, module.exports, require, module, path, folder)
  } catch (error) {
    loaded.delete(path)
    throw error
  }
  return module.exports
}
