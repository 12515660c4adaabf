import { writeFileSync } from 'node:fs'
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { StateEntry } from '../../checkpoint/state-store.js'
import type { CacheClient } from '../../checkpoint/stores/actions-cache.js'
import { messageOf } from '../../kernel/errors.js'
import type { ToolkitProcess } from './process.js'
import { ENTRY_FILE } from './protocol.js'

const CALL_TIMEOUT_MS = 20_000
/** The size of a download is not known beforehand. */
const DOWNLOAD_TIMEOUT_MS = 90_000
const SLOWEST_BYTES_PER_MS = 2000
const BRIEF = { tries: 2, timeoutMs: CALL_TIMEOUT_MS }

/** The cache and artifacts. Uploads take turns, so that giving up on one does not end another. */
export class ToolkitClient implements CacheClient {
  private readonly entryPath: string
  private queue: Promise<unknown> = Promise.resolve()
  private restoreCount = 0

  constructor(private readonly toolkit: ToolkitProcess) {
    this.entryPath = join(toolkit.folder, ENTRY_FILE)
  }

  save({ key, bytes }: StateEntry, uploadUrl?: string): ReturnType<CacheClient['save']> {
    return this.inTurn(async () => {
      writeFileSync(this.entryPath, bytes)
      const timeoutMs = CALL_TIMEOUT_MS + Math.floor(bytes.length / SLOWEST_BYTES_PER_MS)
      return this.toolkit.call({ call: 'save', key, uploadUrl }, { tries: 1, timeoutMs }).then(
        () => undefined,
        (error: unknown) => {
          const reason = messageOf(error)
          return { reason, isConflict: /\(409\)|already exists/i.test(reason) }
        },
      )
    })
  }

  reserve(key: string): Promise<string | undefined> {
    return this.toolkit.call({ call: 'reserve', key }, BRIEF)
  }

  async restore(keyOrPrefix: string): Promise<StateEntry | undefined> {
    const file = join(this.toolkit.folder, `restored-${++this.restoreCount}`)
    const patience = { ...BRIEF, timeoutMs: DOWNLOAD_TIMEOUT_MS }
    const key = await this.toolkit.call({ call: 'restore', key: keyOrPrefix, file }, patience)
    return key === undefined ? undefined : { key, bytes: await readFile(file).finally(() => rm(file)) }
  }

  lookUp(keyOrPrefix: string): Promise<string | undefined> {
    return this.inTurn(() => this.toolkit.call({ call: 'lookUp', key: keyOrPrefix }, BRIEF))
  }

  async uploadArtifact(name: string, files: string[]): Promise<void> {
    await this.inTurn(() => this.toolkit.call({ call: 'upload', name, files }, BRIEF))
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.queue.then(work, work)
    this.queue = turn
    return turn
  }
}
