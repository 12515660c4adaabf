import { realpath } from 'node:fs/promises'
import { join, posix, win32 } from 'node:path'
import { codeOf } from '../../kernel/errors.js'
import { runGit } from './git.js'
import { badArgument, type Repo } from './repo-kind.js'

export interface Selection {
  path?: string
  glob?: string
}

/** As git spells it. The working directory itself is the empty text. */
export function relativePath(written = '', key = 'path'): string {
  if (win32.isAbsolute(written) || written.split(/[\\/]/).includes('..') || written.includes('\0'))
    throw badArgument(key, `${key} must be relative to the working directory, and hold no ".."`)
  return posix.normalize(written).replace(/\/$/, '').replace(/^\.$/, '')
}

/** git reads magic only at the start of a pathspec, so whatever follows ours is a name. */
export function pathspecOf({ path, glob }: Selection): string {
  const start = relativePath(path)
  if (!glob) return `:(literal)${start || '.'}`
  const folder = start && `${start.replace(/[\\*?[]/g, '\\$&')}/`
  return `:(glob)${folder}**/${relativePath(glob, 'glob')}`
}

/** A selection of nothing is refused, so that a misspelt path cannot pass for a clean result. */
export async function trackedFiles(selection: Selection, { checkout, signal }: Repo): Promise<string[]> {
  const listed = await runGit(checkout.launch(['ls-files', '-z', '--', pathspecOf(selection)]), signal)
  // A file with a conflict is listed once for each side.
  const files = [...new Set(listed.split('\0').slice(0, -1))]
  const { path, glob } = selection
  if (files.length > 0) return files
  const place = relativePath(path) || 'the working directory'
  if (glob) throw badArgument('glob', `git tracks no file that matches ${glob} in ${place}`)
  throw badArgument('path', `git tracks no file at ${place}`)
}

/** The file's absolute path, unless it is missing or a symbolic link lies on the way to it. */
export async function unlinkedPath(file: string, { context }: Repo): Promise<string | undefined> {
  const path = join(await realpath(context.place.workingDirectory), file)
  try {
    return (await realpath(path)) === path ? path : undefined
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes(codeOf(error) ?? '')) return undefined
    throw error
  }
}
