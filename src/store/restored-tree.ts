import { chmod, lstat, mkdir, realpath, rm, symlink, writeFile } from 'node:fs/promises'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { codeOf, messageOf } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'
import { type FileStore, PERMISSION_BITS, type StoredFile, usualModeOf } from '../kernel/files.js'
import { isInGitFolder, isInside } from '../kernel/is-inside.js'

/** A checkpoint is only data, so no entry in it may lead out of these folders, or into `.git`. */
export interface Bounds {
  workingDirectory: string
  /** Tasks may have written plain files here too. */
  writableRoots: string[]
}

export async function restoreTree(
  store: FileStore,
  entries: readonly StoredFile[],
  bounds: Bounds,
): Promise<void> {
  const folders: [path: string, mode: number][] = []
  for (const entry of entries) {
    const { path, digest, type, mode } = entry
    try {
      const target = await placeOf(entry, bounds)
      const content = await store.get(digest)
      if (!content) throw new TaskError('error', 'its content is not stored')
      await put(entry, target, content)
      if (mode === undefined || type === 'link') continue
      if (type === 'folder') folders.unshift([target, mode])
      else await chmod(target, mode & PERMISSION_BITS)
    } catch (cause) {
      if (!(cause instanceof TaskError) && codeOf(cause) === undefined) throw cause
      const kind = cause instanceof TaskError ? cause.kind : 'error'
      throw new TaskError(kind, `${path} cannot be put back: ${messageOf(cause)}`, { cause })
    }
  }
  // Last, since a folder may be read-only. No entry replaces a folder, so none of these has become a link.
  for (const [path, mode] of folders) await chmod(path, mode & PERMISSION_BITS)
}

/** Where the entry goes, with no link left in the way there. Nothing is created before that is known. */
async function placeOf(
  { path, type }: StoredFile,
  { workingDirectory, writableRoots }: Bounds,
): Promise<string> {
  const target = resolve(workingDirectory, path)
  const roots = type ? [workingDirectory] : [workingDirectory, ...writableRoots]
  const root = roots.find((folder) => isInside(folder, target))
  if (root === undefined || isInGitFolder(path))
    throw new TaskError('policy', 'it is outside the folders that tasks may write')
  const [realRoot, realFolder] = await Promise.all([realPathToBe(root), realPathToBe(dirname(target))])
  if (!isInside(realRoot, realFolder)) throw new TaskError('policy', `a link leads out of ${root}`)
  if (isInGitFolder(relative(realRoot, realFolder))) throw new TaskError('policy', 'a link leads into .git')
  return join(realFolder, basename(target))
}

/** The real path that a folder has, or will have once it is made. */
async function realPathToBe(folder: string): Promise<string> {
  try {
    return await realpath(folder)
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || dirname(folder) === folder) throw error
    if (await entryAt(folder)) throw new TaskError('policy', `the link ${folder} leads nowhere`)
    return join(await realPathToBe(dirname(folder)), basename(folder))
  }
}

async function put(entry: StoredFile, target: string, content: Uint8Array): Promise<void> {
  await mkdir(dirname(target), { recursive: true })
  if ((await entryAt(target))?.isDirectory()) {
    if (entry.type === 'folder') return
    throw new TaskError('error', 'a folder stands in its place')
  }
  await rm(target, { force: true })
  if (entry.type === 'folder') await mkdir(target)
  else if (entry.type === 'link') await symlink(Buffer.from(content), target)
  else
    await writeFile(target, content, {
      mode: (entry.mode ?? usualModeOf(entry)) & PERMISSION_BITS,
      flag: 'wx',
    })
}

function entryAt(path: string) {
  return lstat(path).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error
  })
}
