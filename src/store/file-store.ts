import { randomUUID } from 'node:crypto'
import { readFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { fileDigestOf } from '../kernel/digest.js'
import { AgentctlError } from '../kernel/errors.js'
import type { FileStore } from '../kernel/files.js'
import { onDisk, replaceFile, unlessMissing } from './disk.js'
import { createStateFolder } from './state-folder.js'

const BLOBS = join('artifacts', 'sha256')

/** Files by the digest of their content, in `artifacts/` beside the database. */
export class FolderFileStore implements FileStore {
  readonly folder: string

  constructor(private readonly stateFolder: string) {
    this.folder = join(stateFolder, BLOBS)
  }

  pathOf(digest: string): string {
    const hex = /^sha256:([\da-f]{64})$/.exec(digest)?.[1]
    if (hex !== undefined) return join(this.folder, hex)
    throw new AgentctlError(
      'storage',
      `"${digest}" is not a digest: that is sha256: and 64 hexadecimal digits`,
    )
  }

  put(content: Uint8Array): Promise<string> {
    return Promise.resolve(content).then((bytes) => this.write(bytes))
  }

  get(digest: string): Promise<Uint8Array | undefined> {
    return Promise.resolve(digest).then((wanted) => this.readVerified(wanted))
  }

  private write(content: Uint8Array): string {
    const digest = fileDigestOf(content)
    const path = this.pathOf(digest)
    if (this.read(digest)?.equals(content)) {
      // Its time tells `artifacts gc` that it is in use again.
      onDisk(`write ${path}`, () => utimesSync(path, new Date(), new Date()))
    } else {
      createStateFolder(this.stateFolder, BLOBS)
      replaceFile(path, content, { stagingPath: join(this.folder, `${randomUUID()}.tmp`) })
    }
    return digest
  }

  private readVerified(digest: string): Uint8Array | undefined {
    const content = this.read(digest)
    if (!content || fileDigestOf(content) === digest) return content
    throw new AgentctlError('storage', `${this.pathOf(digest)} is damaged: it does not match its digest`, {
      hint: 'Restore it from a backup, or run the task that made it again.',
    })
  }

  private read(digest: string): Buffer | undefined {
    const path = this.pathOf(digest)
    return onDisk(`read ${path}`, () => unlessMissing(() => readFileSync(path)))
  }
}
