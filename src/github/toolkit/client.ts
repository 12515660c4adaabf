import { readFile, rm, writeFile } from 'node:fs/promises'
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

/** The cache and artifacts. */
export class ToolkitClient implements CacheClient {
  private readonly entryPath: string
  private queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly toolkit: ToolkitProcess) {
    this.entryPath = join(toolkit.folder, ENTRY_FILE)
  }

  save({ key, bytes }: StateEntry): ReturnType<CacheClient['save']> {
    return this.inTurn(async () => {
      await writeFile(this.entryPath, bytes)
      const timeoutMs = CALL_TIMEOUT_MS + Math.floor(bytes.length / SLOWEST_BYTES_PER_MS)
      return this.toolkit.call({ call: 'save', key }, { tries: 1, timeoutMs }).then(
        () => undefined,
        (error: unknown) => {
          const reason = messageOf(error)
          return { reason, isConflict: /\(409\)|already exists/i.test(reason) }
        },
      )
    })
  }

  restore(keyOrPrefix: string): Promise<StateEntry | undefined> {
    return this.inTurn(async () => {
      await rm(this.entryPath, { force: true })
      const key = await this.find(keyOrPrefix, false)
      return key === undefined ? undefined : { key, bytes: await readFile(this.entryPath) }
    })
  }

  lookUp(keyOrPrefix: string): Promise<string | undefined> {
    return this.inTurn(() => this.find(keyOrPrefix, true))
  }

  async uploadArtifact(name: string, files: string[]): Promise<void> {
    await this.inTurn(() =>
      this.toolkit.call({ call: 'upload', name, files }, { tries: 2, timeoutMs: CALL_TIMEOUT_MS }),
    )
  }

  private find(key: string, lookupOnly: boolean): Promise<string | undefined> {
    const patience = { tries: 2, timeoutMs: lookupOnly ? CALL_TIMEOUT_MS : DOWNLOAD_TIMEOUT_MS }
    return this.toolkit.call({ call: 'restore', key, lookupOnly }, patience)
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.queue.then(work, work)
    this.queue = turn
    return turn
  }
}
