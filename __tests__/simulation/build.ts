import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { build } from 'esbuild'
import { folderWith, repositoryRoot } from '../support/bundle.js'

/** A rule that is broken on purpose: `rule` is replaced by `broken` in a copy of `file`. */
export interface Sabotage {
  file: string
  rule: string | RegExp
  broken: string
}

// Only the clock and the checkpoint's file format are replaced. The engine and all its rules are the real ones.
const standIns = {
  'node:timers/promises': `
    let nowMs = 0
    performance.now = () => nowMs
    export const setImmediate = () => new Promise(globalThis.setImmediate)
    export const setTimeout = (delayMs) => ((nowMs += delayMs), setImmediate())`,
  '../store/snapshot.js': `
    export const packSnapshot = async ({ events }) => Object.assign(new Uint8Array(1), { events })
    export const unpackSnapshot = async ({ events }) => ({ events: [...events], files: new Map() })`,
}

export async function simulate(first: number, last: number, mostFailures: number, sabotage?: Sabotage) {
  const outfile = join(folderWith(), 'simulation.mjs')
  await build({
    entryPoints: [join(repositoryRoot, '__tests__/simulation/main.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url)" },
    plugins: [{ name: 'simulation', setup: (plugin) => replaceSources(plugin, sabotage) }],
  })
  const args = [outfile, first, last, mostFailures].map(String)
  return JSON.parse((await promisify(execFile)(process.execPath, args, { maxBuffer: Infinity })).stdout)
}

function replaceSources(plugin, sabotage?: Sabotage): void {
  plugin.onResolve({ filter: /timers\/promises$|store\/snapshot\.js$/ }, ({ path }) =>
    path in standIns ? { path, namespace: 'stand-in' } : undefined,
  )
  plugin.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: standIns[path] }))
  plugin.onLoad({ filter: /\.ts$/ }, ({ path }) => {
    if (!sabotage || path !== join(repositoryRoot, 'src', sabotage.file)) return undefined
    const source = readFileSync(path, 'utf8')
    const contents = source.replace(sabotage.rule, sabotage.broken)
    if (contents === source) throw new Error(`${sabotage.file} no longer holds the rule ${sabotage.rule}`)
    return { contents, loader: 'ts' }
  })
}
