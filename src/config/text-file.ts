import { readFileSync } from 'node:fs'
import { codeOf, messageOf } from '../kernel/errors.js'
import { configError } from '../kernel/operation-error.js'

const plainCauses: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
}

/** UTF-8 text without its byte-order mark. `at` is the task's argument that named the file. */
export function readTextFile(path: string, at?: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path))
  } catch (cause) {
    throw unreadableFile(path, cause, at)
  }
}

export function unreadableFile(path: string, cause: unknown, at?: string): Error {
  const reason = plainCauses[codeOf(cause) ?? ''] ?? messageOf(cause)
  return configError(`cannot read ${path}: ${reason}`, { at, detail: { path }, cause })
}
