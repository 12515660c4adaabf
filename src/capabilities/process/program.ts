import { basename } from 'node:path'
import which from 'which'
import type { Environment } from '../../kernel/capability.js'

export async function findOnPath(name: string, env: Environment): Promise<string | undefined> {
  return (await which(name, { path: env.PATH, nothrow: true })) ?? undefined
}

/** A process that gets no `PATH` of its own is still looked for on ours. */
export async function locateProgram(command: string, env: Environment): Promise<string> {
  if (basename(command) !== command) return command
  return (await findOnPath(command, env)) ?? command
}
