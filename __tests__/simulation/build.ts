import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { promisify } from 'node:util'
import { build, type Plugin } from 'esbuild'
import { folderWith, repositoryRoot } from '../support/bundle.js'
import type { History } from './history.js'
import { sabotages } from './sabotages.js'

const here = join(repositoryRoot, '__tests__/simulation')

export interface Engine {
  /** Another checkout, whose `src` is played, through its own `__tests__/simulation/commands.ts`. */
  checkout?: string
  /** A key of `sabotages`. */
  sabotage?: string
}

export interface Play {
  first: number
  last: number
  /** It stops after this many histories with a broken promise. */
  mostBroken?: number
  withoutNewKeys?: boolean
  /** Otherwise only a history with a broken promise keeps its story. */
  withAllStories?: boolean
}

/** Only the clock and the checkpoint's file format are replaced. The engine and all its rules are the real ones. */
export async function buildSimulation({ checkout = repositoryRoot, sabotage }: Engine = {}) {
  const outfile = join(folderWith(), 'simulation.mjs')
  await build({
    entryPoints: [join(here, 'main.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    logLevel: 'silent',
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url)" },
    plugins: [
      ...(sabotage ? [breaking(sabotage, resolve(checkout))] : []),
      standIns,
      sourcesFrom(resolve(checkout)),
    ],
  })
  return async (play: Play): Promise<History[]> => {
    const args = [outfile, JSON.stringify(play)]
    const { stdout } = await promisify(execFile)(process.execPath, args, { maxBuffer: Infinity })
    return stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []))
  }
}

const standIns: Plugin = {
  name: 'stand-ins',
  setup(plugin) {
    plugin.onResolve({ filter: /^node:timers\/promises$/ }, () => ({
      path: join(here, 'stand-ins/clock.ts'),
    }))
    plugin.onResolve({ filter: /store\/snapshot\.js$/ }, () => ({
      path: join(here, 'stand-ins/snapshot.ts'),
    }))
  },
}

const fileOf = ({ resolveDir, path }) => resolve(resolveDir, path).replace(/\.js$/, '.ts')

function sourcesFrom(checkout: string): Plugin {
  return {
    name: 'checkout',
    setup: (plugin) =>
      plugin.onResolve({ filter: /\/src\/|^\.\/commands\.js$/ }, (request) =>
        request.importer.startsWith(here)
          ? { path: join(checkout, relative(repositoryRoot, fileOf(request))) }
          : undefined,
      ),
  }
}

/** Whoever imports the sabotage's module gets it with one export wrapped. Calls within that module do not. */
function breaking(name: string, checkout: string): Plugin {
  const [module, exported] = sabotages[name].of.split('#')
  const file = join(checkout, 'src', `${module}.ts`)
  if (!existsSync(file)) throw new Error(`the sabotage "${name}" wraps ${file}, which does not exist`)
  // esbuild refuses to import a name that the module does not export.
  const contents = `
    import { sabotages } from ${JSON.stringify(join(here, 'sabotages.ts'))}
    import { ${exported} as real } from ${JSON.stringify(file)}
    export * from ${JSON.stringify(file)}
    export const ${exported} = sabotages[${JSON.stringify(name)}].wrap(real)`
  return {
    name: 'sabotage',
    setup(plugin) {
      plugin.onResolve({ filter: /^\..*\.js$/ }, (request) =>
        [file, join(repositoryRoot, relative(checkout, file))].includes(fileOf(request))
          ? { path: 'broken', namespace: 'sabotage' }
          : undefined,
      )
      plugin.onLoad({ filter: /./, namespace: 'sabotage' }, () => ({ contents, resolveDir: here }))
    },
  }
}
