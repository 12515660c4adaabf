import type { Stats } from 'node:fs'
import { lstat, readFile, readlink } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import type { Usage } from '../kernel/budget.js'
import type { RunContext } from '../kernel/capability.js'
import { TaskError } from '../kernel/failure.js'
import { PERMISSION_BITS, type StoredFile, usualModeOf } from '../kernel/files.js'
import type { Json } from '../kernel/json.js'
import { keepFile } from '../store/kept-file.js'
import { matchTree } from '../store/produced-tree.js'
import { restoreTree } from '../store/restored-tree.js'
import { exhausted } from './gate.js'
import type { LiveAttempt } from './live-attempt.js'

const MOST_PRODUCED_BYTES = 512 * 2 ** 20

/** The absolute paths of the files, links and folders that `produces` names. Folders alone are no product. */
export async function producedPaths(workingDirectory: string, globs: Json): Promise<string[]> {
  const patterns = [globs]
    .flat()
    .map((pattern) => (typeof pattern === 'string' ? pattern : JSON.stringify(pattern)))
  const { paths, hasFiles } = await matchTree(workingDirectory, patterns)
  if (!hasFiles) throw new TaskError('error', `produces matched no file: ${patterns.join(', ')}`)
  return paths
}

/** Stores the tree that a task's `produces` names. */
export async function captureFiles(live: LiveAttempt, globs: Json): Promise<StoredFile[]> {
  const paths = await producedPaths(live.place.workingDirectory, globs)
  const parents = new Set(paths.map((path) => dirname(path)))
  const files: StoredFile[] = []
  let artifactBytes = 0
  for (const path of paths) {
    const stats = await lstat(path)
    const { executable, ...shape } = shapeOf(stats)
    // Putting back what is inside makes such a folder.
    if (parents.has(path) && shape.mode === undefined) continue
    if ((artifactBytes += stats.isDirectory() ? 0 : stats.size) > MOST_PRODUCED_BYTES) {
      throw new TaskError('error', `produces matched more than ${MOST_PRODUCED_BYTES / 2 ** 20} MiB`)
    }
    files.push({
      ...(await keepFile(live.context, path, await contentOf(path, stats), executable)),
      ...shape,
    })
  }
  const withheld = files.filter((file) => file.withheld).map(({ path }) => path)
  if (live.remote && withheld.length > 0)
    live.ledger.warn(
      `A re-run cannot put back ${withheld.slice(0, 5).join(', ')}: a file that holds a secret is not kept.`,
    )
  const overrun = live.budget.settle({}, { artifactBytes })
  if (overrun) throw exhausted(live, overrun)
  return files
}

function shapeOf(stats: Stats): Pick<StoredFile, 'type' | 'executable' | 'mode'> {
  if (stats.isSymbolicLink()) return { type: 'link' }
  const mode = stats.mode & PERMISSION_BITS
  const shape = stats.isDirectory()
    ? ({ type: 'folder' } as const)
    : mode & 0o100
      ? ({ executable: true } as const)
      : {}
  return mode === usualModeOf(shape) || process.platform === 'win32' ? shape : { ...shape, mode }
}

async function contentOf(path: string, stats: Stats): Promise<Uint8Array> {
  if (stats.isDirectory()) return new Uint8Array()
  return stats.isSymbolicLink() ? readlink(path, 'buffer') : readFile(path)
}

export function usageOfFiles(files: readonly StoredFile[] = []): Usage | undefined {
  if (files.length === 0) return undefined
  return { artifactBytes: files.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0) }
}

export async function restoreFiles(
  { files, place, plan }: RunContext,
  kept: readonly StoredFile[],
): Promise<void> {
  const workspace = resolve(place.base, plan.policy.workspaceRoot)
  const writableRoots = plan.policy.writableRoots.map((root) => resolve(workspace, root))
  const entries = kept.filter(({ detached }) => !detached)
  await restoreTree(files, entries, { workingDirectory: place.workingDirectory, writableRoots })
}
