import { existsSync, lstatSync, mkdirSync, realpathSync, type Stats } from 'node:fs'
import { basename, dirname, isAbsolute, join, sep } from 'node:path'
import { parseArgs } from 'node:util'

const OTHERS_WRITE = 0o022
const OTHERS_ANYTHING = 0o077
const STICKY = 0o1000

/** What is read from this folder is run, so there is none unless only this user can write to it, and no task does. */
export function codeCacheFolder(env: NodeJS.ProcessEnv): string | undefined {
  const base = env.AGENTCTL_CODE_CACHE || env.XDG_CACHE_HOME || join(env.HOME ?? '', '.cache')
  // `off` is no absolute path. Windows has no owners to compare.
  if (!isAbsolute(base) || !process.getuid) return undefined
  const folder = withoutLinks(join(base, 'agentctl', 'code'))
  if (isInWorkspace(folder, env) || isInCheckout(folder)) return undefined
  const user = process.getuid()
  const own = makeGuarded(folder, user)
  return own?.uid === user && (own.mode & OTHERS_ANYTHING) === 0 ? folder : undefined
}

function isInWorkspace(folder: string, env: NodeJS.ProcessEnv): boolean {
  const { values } = parseArgs({ options: { workspace: { type: 'string' } }, strict: false })
  return [process.cwd(), values.workspace, env.GITHUB_WORKSPACE, env.CI_PROJECT_DIR].some(
    (path) => typeof path === 'string' && path && (folder + sep).startsWith(join(withoutLinks(path), sep)),
  )
}

/** Other CI systems name their checkout in other ways, and a command may start in any folder of it. */
function isInCheckout(path: string): boolean {
  return existsSync(join(path, '.git')) || (path !== dirname(path) && isInCheckout(dirname(path)))
}

function withoutLinks(path: string): string {
  return lstatSync(path, { throwIfNoEntry: false })
    ? realpathSync.native(path)
    : join(withoutLinks(dirname(path)), basename(path))
}

/** Goes down from the root, and stops at a folder in which another user could replace what is ours. */
function makeGuarded(path: string, user: number): Stats | undefined {
  if (path !== dirname(path) && !makeGuarded(dirname(path), user)) return undefined
  let stats = lstatSync(path, { throwIfNoEntry: false })
  if (!stats) {
    mkdirSync(path, { recursive: true, mode: 0o700 })
    stats = lstatSync(path)
  }
  const isGuarded = (stats.mode & OTHERS_WRITE) === 0 || (stats.mode & STICKY) !== 0
  return stats.isDirectory() && [0, user].includes(stats.uid) && isGuarded ? stats : undefined
}
