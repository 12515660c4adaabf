import { createHost } from '../../src/capabilities/host.js'
import type { FileStore } from '../../src/kernel/files.js'
import { FolderFileStore } from '../../src/store/file-store.js'
import { folderWith } from '../support/bundle.js'

export const TOKEN = 'npm_6c1f0a7be29d44aa'

interface Options {
  env?: Record<string, string>
  files?: FileStore
  databasePath?: string
}

/** The workspace of an attempt in `folder`, which knows `TOKEN` as a secret. */
export function workspaceIn(
  folder: string,
  {
    env,
    files = new FolderFileStore(folderWith()),
    databasePath = `${folderWith()}/runtime.db`,
  }: Options = {},
) {
  const host = createHost({ PATH: process.env.PATH, NPM_TOKEN: TOKEN, ...env })
  const place = { workingDirectory: folder, base: folder }
  const context = { place, env: host.env, secrets: host.secrets, files, databasePath }
  return host.openWorkspace(context)
}
