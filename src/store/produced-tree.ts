import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs'
import { lstat, realpath } from 'node:fs/promises'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { messageOf } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'
import { isInGitFolder, isInside } from '../kernel/is-inside.js'

/** `.git/config` holds the checkout's token, and neither folder may be put back over a newer one. */
const NEVER_PRODUCED = ['**/.git', '**/.git/**', '**/.agentctl', '**/.agentctl/**']

/**
 * The absolute paths of the files, links and folders that match, sorted. A link is an entry like a file. Only one
 * that a pattern spells a way through, as `current/*.js` does, is followed as well, within the working directory.
 */
export async function matchTree(workingDirectory: string, patterns: string[]) {
  const { glob } = await import('tinyglobby')
  const root = await realpath(workingDirectory)
  const spelt = patterns.map((pattern) => resolve(workingDirectory, pattern))
  const isSpeltThrough = (link: string) =>
    spelt.some((pattern) => pattern.startsWith(link + sep)) &&
    statSync(link, { throwIfNoEntry: false })?.isDirectory() === true

  let fault: TaskError | undefined
  const unreadable = new Map<string, unknown>()
  // The library either follows every link or drops them all, and takes a folder that it cannot read as empty.
  const entriesIn = (folder: string) => {
    try {
      const real = realpathSync.native(folder)
      if (!isInside(root, real) || isInGitFolder(relative(root, real))) {
        const where = isInside(root, real) ? 'into .git' : 'out of the working directory'
        fault ??= new TaskError('policy', `produces matched ${resolve(folder)}, which leads ${where}`)
        return []
      }
      return readdirSync(folder, { withFileTypes: true }).map((entry) =>
        entry.isSymbolicLink() ? disguised(entry, isSpeltThrough(resolve(folder, entry.name))) : entry,
      )
    } catch (error) {
      unreadable.set(resolve(folder), error)
      return []
    }
  }
  const readdir = (folder: string, _: unknown, done: (error: null, entries: Dirent[]) => void) =>
    setImmediate(() => done(null, entriesIn(folder)))
  const matches = await glob(patterns, {
    cwd: workingDirectory,
    dot: true,
    absolute: true,
    onlyFiles: false,
    ignore: NEVER_PRODUCED,
    fs: { readdir: readdir as never },
  })
  if (fault) throw fault
  // A folder that was only searched, such as a container's volume, may be closed to us.
  const cause = matches.map((match) => unreadable.get(resolve(match))).find(Boolean)
  if (cause) throw new TaskError('error', `produces cannot be read: ${messageOf(cause)}`, { cause })

  const paths = await withoutDetours(
    workingDirectory,
    root,
    matches.map((match) => resolve(match)),
  )
  return { paths, hasFiles: matches.some((match) => !match.endsWith('/')) }
}

function disguised(link: Dirent, asFolder: boolean): Dirent {
  return Object.assign(link, { isFile: () => !asFolder, isDirectory: () => asFolder })
}

/** What was reached through a link is named by where it really lies, and the link is an entry beside it. */
async function withoutDetours(workingDirectory: string, root: string, matches: string[]): Promise<string[]> {
  const top = resolve(workingDirectory)
  const paths = new Set<string>()
  const realFolders = new Map([[top, top]])
  const placeOf = async (path: string): Promise<string> =>
    join(await realFolderOf(dirname(path)), basename(path))
  const realFolderOf = async (folder: string): Promise<string> => {
    let real = realFolders.get(folder)
    if (real !== undefined) return real
    real = await placeOf(folder)
    if ((await lstat(real)).isSymbolicLink()) {
      paths.add(real)
      real = join(top, relative(root, await realpath(real)))
    }
    realFolders.set(folder, real)
    return real
  }
  for (const match of matches) if (match !== top && isInside(top, match)) paths.add(await placeOf(match))
  return [...paths].sort()
}
