import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { AgentctlError, codeOf, messageOf } from '../kernel/errors.js'

const PRIVATE_FILE = 0o600

const freeSpace = 'Free some disk space, then try again.'
const allowWriting = 'Make the folder writable, or choose another database with --db.'
const remedies: Partial<Record<string, string>> = {
  ENOSPC: freeSpace,
  EDQUOT: freeSpace,
  EFBIG: 'Raise the limit on the size of files (ulimit -f), then try again.',
  EROFS: allowWriting,
  EACCES: allowWriting,
  EPERM: allowWriting,
}

/** `action` completes "cannot …". An error that is already explained passes through. */
export function storageError(action: string, cause: unknown): AgentctlError {
  if (cause instanceof AgentctlError) return cause
  const hint = remedies[codeOf(cause) ?? '']
  return new AgentctlError('storage', `cannot ${action}: ${messageOf(cause)}`, { hint, cause })
}

export function onDisk<Result>(action: string, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw storageError(action, error)
  }
}

/** Whether a storage error came from a disk that is full or read-only. */
export function isUnwritable(error: unknown): boolean {
  return error instanceof AgentctlError && (codeOf(error.cause) ?? '') in remedies
}

export function unlessMissing<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined
    throw error
  }
}

/** A folder that does not exist is empty. */
export function namesIn(folder: string): string[] {
  return onDisk(`read ${folder}`, () => unlessMissing(() => readdirSync(folder)) ?? [])
}

export function withFile<Result>(path: string, flags: string, work: (descriptor: number) => Result): Result {
  const descriptor = openSync(path, flags, PRIVATE_FILE)
  try {
    return work(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** Makes a new or renamed entry of the folder survive the machine. Windows cannot open a folder. */
export function syncFolder(path: string): void {
  if (process.platform !== 'win32') withFile(path, 'r', fsyncSync)
}

/** Readers see the old content or the new, never a part. Nobody else may be using `stagingPath`. */
export function replaceFile(
  path: string,
  content: string | Uint8Array,
  { stagingPath, durable = true }: { stagingPath: string; durable?: boolean },
): void {
  onDisk(`write ${path}`, () => {
    try {
      withFile(stagingPath, 'w', (descriptor) => {
        writeFileSync(descriptor, content)
        if (durable) fsyncSync(descriptor)
      })
      renameSync(stagingPath, path)
    } catch (error) {
      rmSync(stagingPath, { force: true })
      throw error
    }
    if (durable) syncFolder(dirname(path))
  })
}
