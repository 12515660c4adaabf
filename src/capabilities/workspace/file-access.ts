import { randomUUID } from 'node:crypto'
import { chmod, mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Execution, RunContext } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import { keepFile } from '../../store/kept-file.js'
import { grantedPath, pathForUntrustedReader } from './paths.js'
import { readTextFile, type TextFile } from './text-file.js'

const READ_LIMIT_BYTES = 1024 * 1024
const WRITE_LIMIT_BYTES = 16 * 1024 * 1024

export interface PreparedWrite {
  /** The text that the file has now, or null if there is none. */
  before: string | null
  changed: boolean
  bytes: Uint8Array
  /** Writes the file if it differs, and keeps it for a later attempt either way. */
  apply(execution: Execution): Promise<void>
}

/** Checks the policy now, and returns the function that reads. */
export async function prepareRead(
  path: string,
  context: RunContext,
  { trusted }: { trusted: boolean },
): Promise<() => Promise<TextFile>> {
  const locate = () =>
    trusted ? grantedPath(path, 'workspaceRoot', context) : pathForUntrustedReader(path, context)
  await blamePath(path, locate)
  return () =>
    blamePath(path, async () => {
      // An approval may have come in between, so links are followed again.
      const realPath = await locate()
      const file = await readTextFile(realPath, path, READ_LIMIT_BYTES)
      if (file) return file
      throw new TaskError('error', `${path} does not exist`, { context: [['looked for', realPath]] })
    })
}

/** Checks the policy and looks at the file, without changing it. */
export async function prepareWrite(
  path: string,
  content: string,
  context: RunContext,
): Promise<PreparedWrite> {
  const bytes = Buffer.from(content)
  if (bytes.length > WRITE_LIMIT_BYTES) {
    const message = `the content has ${bytes.length} bytes, and the limit is ${WRITE_LIMIT_BYTES}`
    throw new TaskError('error', message, { findings: [{ message, at: ['content'] }] })
  }
  const locate = () => grantedPath(path, 'writableRoots', context)
  const existing = await blamePath(path, async () => readTextFile(await locate(), path, WRITE_LIMIT_BYTES))
  const changed = !existing || !bytes.equals(existing.bytes)
  return {
    before: existing?.text ?? null,
    changed,
    bytes,
    async apply(execution) {
      const realPath = await blamePath(path, locate)
      if (changed) {
        await blamePath(path, () => replaceFile(realPath, bytes, existing?.mode))
        execution.spend({ artifactBytes: bytes.length })
      }
      const executable = existing !== undefined && (existing.mode & 0o100) !== 0
      execution.keep(await keepFile(context, realPath, bytes, executable))
    },
  }
}

async function replaceFile(path: string, bytes: Uint8Array, mode: number | undefined): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  const draft = join(dirname(path), `.agentctl-${randomUUID()}`)
  try {
    await writeFile(draft, bytes, { flag: 'wx', mode })
    // The umask has narrowed the mode of the new file.
    if (mode !== undefined) await chmod(draft, mode)
    await rename(draft, path)
  } finally {
    await rm(draft, { force: true })
  }
}

/** Any fault leaves the file as it was, and points at the `path` argument. */
async function blamePath<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    const fault = TaskError.from(error)
    const message = fault === error ? fault.message : `${path} cannot be used: ${fault.message}`
    throw new TaskError(fault.kind, message, {
      ...fault.details,
      findings: [{ message, at: ['path'] }],
      outcome: 'not_applied',
      transient: fault !== error,
    })
  }
}
