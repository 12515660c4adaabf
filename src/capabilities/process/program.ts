import { basename } from 'node:path'
import which from 'which'
import type { Environment } from '../../kernel/capability.js'

export function findOnPath(name: string, env: Environment): string | undefined {
  return which.sync(name, { path: env.PATH, nothrow: true }) ?? undefined
}

/** A process that gets no `PATH` of its own is still looked for on ours. */
export function locateProgram(command: string, env: Environment): string {
  return basename(command) === command ? (findOnPath(command, env) ?? command) : command
}
