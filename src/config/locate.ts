import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Environment } from '../kernel/capability.js'
import { OperationError } from '../kernel/operation-error.js'

export interface ConfigSearch {
  env: Environment
  /** Where relative paths start. */
  workingDirectory: string
  /** Where the walk up starts, if not in the working directory. */
  startDirectory?: string
  /** `--config`. */
  file?: string
}

/** A file that is named is returned whether or not it exists: there is no falling back from it. */
export function findConfig({
  env,
  workingDirectory,
  startDirectory,
  file,
}: ConfigSearch): string | undefined {
  const named = file ?? (env.AGCTL_CONFIG || undefined)
  if (named !== undefined) return resolve(workingDirectory, named)
  for (let folder = startDirectory ?? workingDirectory; ; folder = dirname(folder)) {
    if (existsSync(join(folder, 'agctl.yaml'))) return join(folder, 'agctl.yaml')
    if (existsSync(join(folder, '.git')) || dirname(folder) === folder) return undefined
  }
}

/** The search found no file. */
class NoConfig extends OperationError {}

/** For `catch`, where a config is optional. */
export function unlessAbsent(error: unknown): undefined {
  if (!(error instanceof NoConfig)) throw error
}

export function locateConfig(search: ConfigSearch): string {
  const file = findConfig(search)
  if (file !== undefined) return file
  throw new NoConfig(
    'ConfigError',
    `there is no agctl.yaml in ${search.startDirectory ?? search.workingDirectory} or above it`,
    {
      outcome: 'not_applied',
      hint: 'Write one with "agctl config init", or name one in AGCTL_CONFIG.',
    },
  )
}
