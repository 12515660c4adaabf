import { randomUUID } from 'node:crypto'
import {
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { codeOf } from '../../kernel/errors.js'
import { namesIn, syncFolder, unlessMissing, withFile } from '../../store/disk.js'
import type { HoldOptions, StateEntry, StateStore } from '../state-store.js'
import { folderPulse } from './folder-pulse.js'
import { takeLease } from './lease.js'

/** One file for each entry, in one subfolder for each state. */
export class FolderStore implements StateStore {
  readonly name: string
  readonly lossless = true
  readonly remedy = 'Make the folder writable, with room to spare, and mount it on every runner.'

  constructor(
    private readonly folder: string,
    private readonly leaseSeconds?: number,
  ) {
    this.name = `the folder ${folder}`
  }

  get(key: string): Promise<StateEntry | undefined> {
    return Promise.resolve(join(this.folderOf(key), key)).then((path) =>
      unlessMissing(() => ({ key, bytes: readFileSync(path) })),
    )
  }

  newest(prefix: string): Promise<StateEntry | undefined> {
    return Promise.resolve(prefix).then((wanted) => this.read(wanted))
  }

  create(entry: StateEntry): Promise<'created' | 'taken'> {
    return Promise.resolve(entry).then((wanted) => this.write(wanted))
  }

  discard(firstKey: string, lastKey: string): Promise<void> {
    return Promise.resolve(this.folderOf(firstKey)).then((folder) => {
      for (const key of namesIn(folder))
        if (key >= firstKey && key <= lastKey) truncateSync(join(folder, key))
    })
  }

  hold(stateId: string, options: HoldOptions) {
    const pulse = folderPulse((name) => join(this.folderOf(name), `.${name}`))
    return takeLease(this, pulse, stateId, options, this.leaseSeconds)
  }

  private read(prefix: string): StateEntry | undefined {
    const folder = this.folderOf(prefix)
    const lastKey = () =>
      namesIn(folder)
        .filter((name) => name.startsWith(prefix))
        .sort()
        .at(-1)
    for (let key = lastKey(); key !== undefined;) {
      const bytes = readFileSync(join(folder, key))
      // A writer may have replaced and discarded it just now.
      const next = lastKey()
      if (next === key) return { key, bytes }
      key = next
    }
    return undefined
  }

  /** A link appears whole or not at all, and never replaces a file, on NFS too. */
  private write({ key, bytes }: StateEntry): 'created' | 'taken' {
    const folder = this.folderOf(key)
    const path = join(folder, key)
    const stagingPath = join(folder, `.${randomUUID()}.tmp`)
    const isNewFolder = !existsSync(folder)
    if (isNewFolder) mkdirSync(folder)
    try {
      withFile(stagingPath, 'wx', (descriptor) => {
        writeFileSync(descriptor, bytes)
        fsyncSync(descriptor)
      })
      linkSync(stagingPath, path)
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error
      if (!readFileSync(path).equals(bytes)) return 'taken'
    } finally {
      rmSync(stagingPath, { force: true })
    }
    syncFolder(folder)
    if (isNewFolder) syncFolder(this.folder)
    return 'created'
  }

  private folderOf(keyOrPrefix: string): string {
    return join(this.folder, keyOrPrefix.split('-').slice(0, -1).slice(0, 2).join('-'))
  }
}
