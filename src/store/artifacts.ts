import { readSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Environment } from '../kernel/capability.js'
import { codeOf } from '../kernel/errors.js'
import type { Facts } from '../kernel/events.js'
import type { StoredFile } from '../kernel/files.js'
import { namesIn, onDisk, storageError, withFile } from './disk.js'
import type { History } from './history.js'
import { APPLICATION_ID } from './migrations.js'
import { LEASE_MS } from './retention.js'
import { LIVE_SUFFIX, StateFolder } from './state-folder.js'
import { Store } from './store.js'

/** In the header of an SQLite file. */
const APPLICATION_ID_OFFSET = 68

export interface FileReference extends StoredFile {
  runId: string
  taskId: string
  /** The run whose result this one reused. */
  sourceRunId: string | null
  createdAt: string
}

export interface Blob {
  digest: string
  sizeBytes: number
  /** When it was last stored. */
  storedAt: string
}

/** Every file that a task or one of its effects kept, oldest first. */
export async function fileReferences(store: Store): Promise<FileReference[]> {
  const events = await store.viewRuns(({ database }) =>
    database.rows<{ runId: string; taskId: string; createdAt: string; facts: string }>(
      `SELECT run_id AS runId, task AS taskId, time AS createdAt, facts FROM events
       WHERE kind IN ('task.ended', 'effect.ended', 'effect.reconciled') AND instr(facts, '"files":[{') ORDER BY time, seq`,
    ),
  )
  const references = new Map<string, FileReference>()
  for (const { facts, ...event } of events) {
    const { files = [], reusedFrom } = JSON.parse(facts) as Pick<Facts<'task.ended'>, 'files' | 'reusedFrom'>
    for (const file of files) {
      const key = JSON.stringify([event.runId, event.taskId, file.path, file.digest])
      if (!references.has(key))
        references.set(key, { ...file, ...event, sourceRunId: reusedFrom?.runId ?? null })
    }
  }
  return [...references.values()]
}

export function listBlobs({ files }: History): Blob[] {
  return entriesOf(files.folder, /^[\da-f]{64}$/).map(({ name, sizeBytes, changed }) => ({
    digest: `sha256:${name}`,
    sizeBytes,
    storedAt: changed.toISOString(),
  }))
}

/** Deletes the blobs that no run refers to and that were last stored before `before`, and stale temporary files. */
export async function collectBlobs(history: History, env: Environment, before: Date, dryRun: boolean) {
  const { referenced, anyIsLive } = await useOfBlobs(history, env)
  const leasedSince = new Date(Date.now() - LEASE_MS)
  // A live run stores a file before it records the event that names it.
  const cutoff = (anyIsLive && leasedSince < before ? leasedSince : before).toISOString()
  const blobs = listBlobs(history)
  const unused = blobs.filter(({ digest, storedAt }) => !referenced.has(digest) && storedAt <= cutoff)
  const temporary = entriesOf(history.files.folder, /^[\da-f-]{36}\.tmp$/)
  const stale = temporary.filter(({ changed }) => changed < leasedSince)
  const paths = [
    ...unused.map(({ digest }) => history.files.pathOf(digest)),
    ...stale.map(({ name }) => join(history.files.folder, name)),
  ]
  if (!dryRun) for (const path of paths) onDisk(`delete ${path}`, () => rmSync(path, { force: true }))
  return {
    considered: blobs.length,
    removed: unused.map(({ digest }) => digest),
    reclaimedBytes: [...unused, ...stale].reduce((sum, { sizeBytes }) => sum + sizeBytes, 0),
    temporaryFilesConsidered: temporary.length,
    temporaryFilesRemoved: stale.length,
  }
}

/** Databases in one folder share `artifacts/`, so the references of each of them count. */
async function useOfBlobs(history: History, env: Environment) {
  const folder = dirname(history.path)
  // One that was copied here has no folder of live files yet, and one in its first run has nothing else.
  const neighbours = namesIn(folder)
    .map((name) => join(folder, name))
    .flatMap((path) =>
      path.endsWith(LIVE_SUFFIX) ? path.slice(0, -LIVE_SUFFIX.length) : isHistory(path) ? path : [],
    )
  const referenced = new Set<string>()
  let anyIsLive = false
  for (const path of new Set([history.path, ...neighbours])) {
    for (const { digest } of await fileReferences(new Store(path, env))) referenced.add(digest)
    anyIsLive ||= new StateFolder(path).list('.journal').length > 0
  }
  return { referenced, anyIsLive }
}

function isHistory(path: string): boolean {
  const header = Buffer.alloc(APPLICATION_ID_OFFSET + 4)
  try {
    if (statSync(path).isFile()) withFile(path, 'r', (descriptor) => readSync(descriptor, header))
  } catch (error) {
    // It has gone, or is another user's.
    if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'EACCES') throw storageError(`read ${path}`, error)
  }
  return header.readUInt32BE(APPLICATION_ID_OFFSET) === APPLICATION_ID
}

function entriesOf(folder: string, pattern: RegExp) {
  return namesIn(folder)
    .filter((name) => pattern.test(name))
    .flatMap((name) => {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false })
      return stats ? [{ name, sizeBytes: stats.size, changed: new Date(Math.floor(stats.mtimeMs)) }] : []
    })
}
