// Which files a run is of.
import { statSync } from 'node:fs'
import { posix, resolve } from 'node:path'
import { AgentctlError } from '../../kernel/errors.js'
import { fileNamesOf } from '../../kernel/suite.js'
import { displayPath, unreadableMessage } from '../../text/files.js'

/** A folder that has a set-up, a teardown or both. All paths start at the working directory. */
export interface Folder {
  path: string
  setup?: string
  teardown?: string
}

export interface FoundFile {
  file: string
  /** Outermost first. */
  folders: Folder[]
}

interface Found {
  /** In path order. */
  files: FoundFile[]
  /** One file was named, and no set-up or teardown goes with it. */
  isSingle: boolean
}

export function isTestFile(file: string): boolean {
  return /\.test\.ya?ml$/.test(file)
}

/** `paths` are files, folders and globs. One that gives no file is an error. */
export async function findFiles(paths: string[], workingDirectory: string): Promise<Found> {
  const statOf = (path: string) => {
    try {
      return statSync(resolve(workingDirectory, path))
    } catch {
      return undefined
    }
  }
  const names = new Set<string>()
  let isExpanded = false
  for (const path of paths) {
    const stats = statOf(path)
    const expands = stats ? stats.isDirectory() : /[*?[{]/.test(path)
    // Of a single file, the compiler says why it cannot be read.
    if (!stats && !expands && paths.length > 1)
      throw new AgentctlError('usage', unreadableMessage(path, { code: 'ENOENT' }))
    const found = expands ? await expand(path, stats !== undefined, workingDirectory) : [path]
    for (const name of found) names.add(displayPath(workingDirectory, resolve(workingDirectory, name)))
    isExpanded ||= expands
  }

  const known = new Map<string, Folder[]>()
  const foldersOver = (path: string): Folder[] => {
    let folders = known.get(path)
    if (folders) return folders
    const [setup, teardown] = (['setup', 'teardown'] as const).map((role) => {
      const [file, rival] = fileNamesOf(role)
        .map((name) => posix.join(path, name))
        .filter((each) => statOf(each)?.isFile())
      if (file && rival) throw new AgentctlError('usage', `there is both ${file} and ${rival}: keep one`)
      return file
    })
    const parent = posix.dirname(path)
    // The search ends at the working directory or, for a file outside that, before a folder that holds both.
    const isTop = parent === path || posix.basename(parent) === '..' || posix.basename(path) === '..'
    folders = [
      ...(isTop ? [] : foldersOver(parent)),
      ...((setup ?? teardown) ? [{ path, setup, teardown }] : []),
    ]
    known.set(path, folders)
    return folders
  }
  const all = [...names].sort(inPathOrder).map((file) => ({
    file,
    folders: isTestFile(file) && statOf(file) ? foldersOver(posix.dirname(file)) : [],
  }))
  // A glob such as `tests/*.yaml` also finds these, and they must not run twice.
  const fixtures = new Set([...known.values()].flat().flatMap(({ setup, teardown }) => [setup, teardown]))
  const files = all.filter(({ file }) => !fixtures.has(file))
  return { files, isSingle: !isExpanded && all.length === 1 && all[0]?.folders.length === 0 }
}

async function expand(path: string, isFolder: boolean, workingDirectory: string): Promise<string[]> {
  const { glob } = await import('tinyglobby')
  const options = { absolute: true, expandDirectories: false, ignore: ['**/node_modules/**'] }
  const found = isFolder
    ? await glob('**/*.test.{yaml,yml}', { ...options, cwd: resolve(workingDirectory, path) })
    : await glob(path, { ...options, cwd: workingDirectory })
  if (found.length > 0) return found
  if (!isFolder) throw new AgentctlError('usage', `no file matches ${path}`)
  throw new AgentctlError('usage', `the folder ${path} holds no *.test.yaml file`, {
    hint: 'Name each test file like orders.test.yaml, or give the files themselves.',
  })
}

/** The same on every machine, and a folder's files stay together. */
function inPathOrder(left: string, right: string): number {
  return left.replaceAll('/', '\0') < right.replaceAll('/', '\0') ? -1 : 1
}
