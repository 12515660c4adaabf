import { readFileSync } from 'node:fs'
import { configError } from '../kernel/operation-error.js'
import { unreadableMessage } from '../text/files.js'

/** UTF-8 text without its byte-order mark. `at` is the task's argument that named the file. */
export function readTextFile(path: string, at?: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path))
  } catch (cause) {
    throw unreadableFile(path, cause, at)
  }
}

export function unreadableFile(path: string, cause: unknown, at?: string): Error {
  return configError(unreadableMessage(path, cause), { at, detail: { path }, cause })
}
