import { type FileHandle, open, readdir, readFile, readlink, rename, rm, stat } from 'node:fs/promises'
import { codeOf } from '../../../kernel/errors.js'
import { poll } from '../../../kernel/poll.js'
import { connectFault } from '../driver.js'
import { WAL_HEADER_BYTES, withWalApplied } from './wal.js'

// sql.js works on a copy in memory, and Node cannot take SQLite's file locks. These functions make up for both.

const MAX_FILE_BYTES = 512 * 1024 * 1024
const PATIENCE_SECONDS = 2
const LOCK_PATIENCE_SECONDS = 10
const JOURNAL_MAGIC = Buffer.from('d9d505f920a163d7', 'hex')

/** Everything that is committed, even while another program writes. Undefined when there is no such file. */
export async function readCommitted(path: string, signal?: AbortSignal): Promise<Buffer | undefined> {
  const settled = (result: unknown) => typeof result !== 'string'
  const { result } = await poll(() => tryReading(path), settled, { withinSeconds: PATIENCE_SECONDS, signal })
  if (typeof result !== 'string') return result
  throw connectFault(`cannot read ${path}: ${result}`, { passing: true })
}

/** A string says why this try saw no settled state. */
async function tryReading(path: string): Promise<Buffer | string | undefined> {
  const database = await contentOf(path)
  if (!database) return undefined
  const wal = (await contentOf(`${path}-wal`)) ?? Buffer.alloc(0)
  if ((await contentOf(`${path}-journal`))?.subarray(0, 8).equals(JOURNAL_MAGIC)) {
    return 'its -journal file holds a transaction that has not ended. If its writer has died, open the database once with sqlite3, which rolls it back'
  }
  const walHeader = (bytes?: Buffer) => bytes?.toString('hex', 0, WAL_HEADER_BYTES) ?? ''
  const isSame =
    (await contentOf(path))?.equals(database) && walHeader(await contentOf(`${path}-wal`)) === walHeader(wal)
  return isSame ? withWalApplied(database, wal) : 'it keeps changing while it is read'
}

/** Puts `after` in place in one step, if the file still holds `before`. */
export async function replaceIfUnchanged(
  path: string,
  before: Buffer | undefined,
  after: Uint8Array,
): Promise<boolean> {
  await refuseIfInUse(path)
  // The new content is staged under a name that only one writer can hold, and the rename lets go of it.
  const staging = `${path}.agctl-lock`
  const file = await claim(staging)
  let isReplaced = false
  try {
    const now = await contentOf(path)
    if (before ? !now?.equals(before) : now) return false
    const old = await unlessMissing(stat(path))
    if (old) await file.chmod(old.mode)
    if (old && process.getuid?.() === 0) await file.chown(old.uid, old.gid)
    await file.writeFile(after)
    await file.sync()
    await file.close()
    await rename(staging, path)
    return (isReplaced = true)
  } finally {
    if (!isReplaced) await file.close().finally(() => rm(staging))
  }
}

async function claim(staging: string): Promise<FileHandle> {
  const create = () =>
    open(staging, 'wx').catch((error: unknown) => {
      if (codeOf(error) !== 'EEXIST') throw error
    })
  const { result } = await poll(create, Boolean, { withinSeconds: LOCK_PATIENCE_SECONDS })
  if (result) return result
  throw connectFault(`another db execute holds ${staging}`, {
    hint: 'If none is running, one was killed before it changed the database: delete that file.',
  })
}

/** A program that has the file open would go on reading the one that was replaced. */
async function refuseIfInUse(path: string): Promise<void> {
  const userOf = async () =>
    (await unlessMissing(stat(`${path}-wal`))) ? 'it has a -wal file' : await processHolding(path)
  const { result } = await poll(userOf, (user) => user === undefined, { withinSeconds: PATIENCE_SECONDS })
  if (result === undefined) return
  throw connectFault(`cannot write ${path} while another program uses it: ${result}`, {
    hint: 'Write before that program starts, or use the sqlite3 command, which shares its locks.',
  })
}

/** Only Linux tells, and only of processes that we may inspect. Windows refuses the rename by itself. */
async function processHolding(path: string): Promise<string | undefined> {
  const entries = (folder: string) => readdir(folder).catch((): string[] => [])
  for (const pid of await entries('/proc')) {
    if (!/^\d+$/.test(pid) || Number(pid) === process.pid) continue
    const targetOf = (fd: string) => readlink(`/proc/${pid}/fd/${fd}`).catch(() => '')
    const targets = await Promise.all((await entries(`/proc/${pid}/fd`)).map(targetOf))
    if (targets.includes(path)) return `process ${pid} has it open`
  }
  return undefined
}

async function contentOf(path: string): Promise<Buffer | undefined> {
  if (((await unlessMissing(stat(path)))?.size ?? 0) > MAX_FILE_BYTES)
    throw connectFault(`${path} is larger than 512 MiB, the most that the sqlite driver loads`)
  return unlessMissing(readFile(path))
}

export async function unlessMissing<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined
    throw error
  }
}
