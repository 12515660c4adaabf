import { realpathSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { unescape } from 'node:querystring'
import { fileURLToPath } from 'node:url'
import type { Environment } from '../../kernel/capability.js'
import { AgentctlError, messageOf } from '../../kernel/errors.js'
import { isInside } from '../../kernel/is-inside.js'
import { postgresql } from '../../operations/database/dialects.js'
import type { StateStore } from '../state-store.js'

/** The passwords in a state's URL, as written and as meant. */
export function credentialsIn(url: string): string[] {
  return [/:\/\/[^:/]*:(.+)@/, /[?&]password=([^&]+)/]
    .flatMap((pattern) => pattern.exec(url)?.[1] ?? [])
    .flatMap((password) => [password, unescape(password)])
}

export async function openStateStore(
  url: string,
  workingDirectory: string,
  env: Environment,
  /** Folders that are emptied between jobs. */
  transient: readonly string[] = [],
): Promise<StateStore> {
  const scheme = /^([a-z][\w+.-]+):\/\//i.exec(url)?.[1]?.toLowerCase()
  if (postgresql.urlSchemes.includes(scheme ?? '')) {
    return new (await import('./postgres.js')).PostgresStore(url, env)
  }
  if (url.trim() === '' || (scheme !== undefined && scheme !== 'file')) {
    throw new AgentctlError('usage', `state-url ${scheme ? `cannot be a ${scheme}:// URL` : 'is empty'}`, {
      hint: 'Give a postgresql:// URL, or the path of a folder that outlives the job.',
    })
  }
  const folder = scheme ? pathOf(url) : resolve(workingDirectory, url)
  // Creating it would turn a volume that is not mounted into a state in which nothing ever happened.
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    // Another kind of connection string may hold a password, and nothing masks a check run.
    const mayHoldPassword = /=|:.*@/.test(url)
    const problem = mayHoldPassword ? 'neither a postgresql:// URL nor a folder' : `not a folder: ${folder}`
    throw new AgentctlError('usage', `state-url is ${problem}`, {
      hint: 'Create it on storage that outlives the job, and that every runner mounts.',
    })
  }
  if (transient.some((root) => isInside(realpathSync(root), realpathSync(folder)))) {
    throw new AgentctlError('usage', `state-url does not outlive the job: ${folder}`, {
      hint: 'A re-run would find it empty, and repeat everything. Use storage that every runner mounts.',
    })
  }
  return new (await import('./folder.js')).FolderStore(folder)
}

function pathOf(fileUrl: string): string {
  try {
    return fileURLToPath(fileUrl)
  } catch (cause) {
    throw new AgentctlError('usage', `state-url is not the URL of a folder: ${messageOf(cause)}`, {
      cause,
      hint: 'Write file:///PATH, with three slashes, or the path alone.',
    })
  }
}
