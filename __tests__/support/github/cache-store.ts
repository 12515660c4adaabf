import { join } from 'node:path'
import type { StateStore } from '../../../src/checkpoint/state-store.js'
import { ActionsCacheStore } from '../../../src/checkpoint/stores/actions-cache.js'
import { ToolkitClient } from '../../../src/github/toolkit/client.js'
import { ToolkitProcess } from '../../../src/github/toolkit/process.js'
import { distFolder, folderWith } from '../bundle.js'
import type { GitHub } from './emulator.js'
import type { JobOptions } from './runner.js'

/** The cache store as a job on a new runner has it. Close it when done. */
export function cacheStoreOf(github: GitHub, options?: JobOptions, isMidAttempt?: () => boolean): StateStore {
  const { env } = github.workflowRun().nextAttempt().job(options)
  const toolkit = new ToolkitProcess(join(distFolder, 'action.js'), folderWith(), env)
  return Object.assign(new ActionsCacheStore(new ToolkitClient(toolkit), env, isMidAttempt), {
    close: () => toolkit.stop(),
  })
}
