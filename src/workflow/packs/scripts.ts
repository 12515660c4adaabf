import { resolve } from 'node:path'
import { AgentctlError } from '../../kernel/errors.js'
import { readFileBytes, unreadableMessage } from '../../text/files.js'
import { changeOf, FILE_MEBIBYTES } from './manifest.js'

/** A recorded plan is not compiled again, but its commands still take their scripts from the disk. */
export function assertPackFiles(packFiles: Record<string, string>, workingDirectory: string): void {
  const hint = 'Put the file back as it was, or lock the changed pack and start a new run.'
  for (const [file, integrity] of Object.entries(packFiles)) {
    let change
    try {
      change = changeOf(readFileBytes(resolve(workingDirectory, file), FILE_MEBIBYTES), integrity)
    } catch (cause) {
      throw new AgentctlError('usage', unreadableMessage(file, cause), { cause, hint })
    }
    if (change)
      throw new AgentctlError('usage', `${file}, a file of a pack, has changed: ${change}`, { hint })
  }
}
