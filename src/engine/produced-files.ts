import { mkdir, readFile, realpath, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import type { Usage } from '../kernel/budget.js'
import type { RunContext } from '../kernel/capability.js'
import { TaskError } from '../kernel/failure.js'
import type { StoredFile } from '../kernel/files.js'
import { isInside } from '../kernel/is-inside.js'
import type { Json } from '../kernel/json.js'
import { keepFile } from '../store/kept-file.js'
import { exhausted } from './gate.js'
import type { LiveAttempt } from './live-attempt.js'

const MOST_PRODUCED_BYTES = 512 * 2 ** 20
/** `.git/config` holds the checkout's token, and neither folder may be put back over a newer one. */
const NEVER_PRODUCED = ['**/.git', '**/.git/**', '**/.agentctl/**']

export async function producedPaths(workingDirectory: string, globs: Json): Promise<string[]> {
  const { glob } = await import('tinyglobby')
  const patterns = [globs]
    .flat()
    .map((pattern) => (typeof pattern === 'string' ? pattern : JSON.stringify(pattern)))
  const paths = (
    await glob(patterns, { cwd: workingDirectory, dot: true, absolute: true, ignore: NEVER_PRODUCED })
  ).sort()
  if (paths.length === 0) throw new TaskError('error', `produces matched no file: ${patterns.join(', ')}`)
  return paths
}

/** Stores the files that a task's `produces` names. */
export async function captureFiles(live: LiveAttempt, globs: Json): Promise<StoredFile[]> {
  const { workingDirectory } = live.place
  const paths = await producedPaths(workingDirectory, globs)

  const root = await realpath(workingDirectory)
  const files: StoredFile[] = []
  let artifactBytes = 0
  for (const path of paths) {
    if (!isInside(workingDirectory, path) || !isInside(root, await realpath(path))) {
      throw new TaskError('policy', `produces matched ${path}, which leads out of the working directory`)
    }
    const { size, mode } = await stat(path)
    if ((artifactBytes += size) > MOST_PRODUCED_BYTES) {
      throw new TaskError('error', `produces matched more than ${MOST_PRODUCED_BYTES / 2 ** 20} MiB`)
    }
    files.push(await keepFile(live.context, path, await readFile(path), (mode & 0o100) !== 0))
  }
  const overrun = live.budget.settle({}, { artifactBytes })
  if (overrun) throw exhausted(live, overrun)
  return files
}

export function usageOfFiles(files: readonly StoredFile[] = []): Usage | undefined {
  if (files.length === 0) return undefined
  return { artifactBytes: files.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0) }
}

/** A checkpoint is only data, so no path in it may lead out of the folders that tasks can write. */
export async function restoreFiles(
  { files, place, plan }: RunContext,
  kept: readonly StoredFile[],
): Promise<void> {
  const workspace = resolve(place.base, plan.policy.workspaceRoot)
  const roots = [place.workingDirectory, ...plan.policy.writableRoots.map((root) => resolve(workspace, root))]
  for (const { path, digest, executable } of kept.filter(({ detached }) => !detached)) {
    const target = resolve(place.workingDirectory, path)
    const content = await files.get(digest)
    const root = roots.find((folder) => isInside(folder, target))
    if (root === undefined || /(?:^|[\\/])\.git(?:$|[\\/])/i.test(path)) {
      throw new TaskError(
        'policy',
        `${path} cannot be put back: it is outside the folders that tasks may write`,
      )
    }
    if (!content) throw new TaskError('error', `${path} cannot be put back: its content is not stored`)
    await mkdir(dirname(target), { recursive: true })
    if (!isInside(await realpath(root), await realpath(dirname(target)))) {
      throw new TaskError('policy', `${path} cannot be put back: a link leads out of ${root}`)
    }
    await rm(target, { force: true })
    await writeFile(target, content, { mode: executable ? 0o755 : 0o644 })
  }
}
