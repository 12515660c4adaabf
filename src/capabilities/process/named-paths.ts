import { realpathSync } from 'node:fs'
import { posix, resolve } from 'node:path'
import picomatch from 'picomatch'
import type { Environment } from '../../kernel/capability.js'
import { isInside } from '../../kernel/is-inside.js'
import { imageOfEntry, isRefEntry } from '../../kernel/workspace.js'
import { displayPath } from '../../text/files.js'

const LONGEST_PATH_CHARS = 1024

export interface Folders {
  /** Where the paths start. */
  cwd: string
  workingDirectory: string
}

/** Whether one of `paths`, which may be globs, is a file of a survey or, `withFolders`, a folder above it. */
export function pathMatcher(
  paths: () => string[],
  folders: Folders,
  { withFolders = false } = {},
): (entry: string) => boolean {
  // Most runs never ask.
  let named: { exact: Set<string>; globs: ((path: string) => boolean)[] } | undefined
  const compile = () => {
    const exact = new Set(paths().flatMap((path) => entriesOf(path, folders)))
    const globs = [...exact].filter((path) => /[*?[{]/.test(path) && !path.startsWith('!'))
    return { exact, globs: globs.map((glob) => picomatch(glob, { dot: true })) }
  }
  return (entry) => {
    if (isRefEntry(entry) || imageOfEntry(entry) !== undefined) return false
    const { exact, globs } = (named ??= compile())
    for (let path = entry; path !== '.' && path !== '/'; path = posix.dirname(path)) {
      if (exact.has(path) || globs.some((matches) => matches(path))) return true
      if (!withFolders) return false
    }
    return exact.has('.')
  }
}

/** A survey's names for a path, and for what it leads to if it goes through a link. */
export function entriesOf(path: string, { cwd, workingDirectory }: Folders): string[] {
  if (path === '' || path.length > LONGEST_PATH_CHARS) return []
  const written = resolve(cwd, path)
  return [
    [workingDirectory, written] as const,
    [realPathOf(workingDirectory), realPathOf(written)] as const,
  ].flatMap(([root, target]) => (isInside(root, target) ? [displayPath(root, target) || '.'] : []))
}

function realPathOf(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    // Most words are not paths.
    return path
  }
}

/** All that could be a path in a command's words: each word, what it quotes, and its parts, as in `--file=a.zip`. */
export function pathsInWords(words: string[], env: Environment): string[] {
  return words.flatMap((word) => {
    // A variable that only the script knows may stand for anything, as in `dist/app-$version.zip`.
    const text = word.replace(
      /\$(?:(\w+)|\{(\w+)\})/g,
      (_, name?: string, braced?: string) => env[name ?? braced ?? ''] ?? '\0',
    )
    const quoted = [...text.matchAll(/"([^"]*)"|'([^']*)'/g)].map(
      ([, double, single]) => double ?? single ?? '',
    )
    const separators = /[\s"'`=@,;|&<>()#:]+/
    const parts = [...text.split(separators), ...text.replace(/["']/g, '').split(separators)]
    return [word, ...quoted, ...parts]
      .filter((part) => !/^\0+$/.test(part))
      .map((part) => part.replaceAll('\0', '*'))
  })
}
