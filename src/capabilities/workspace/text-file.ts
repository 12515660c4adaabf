import { isUtf8 } from 'node:buffer'
import { readFile, stat } from 'node:fs/promises'
import { codeOf } from '../../kernel/errors.js'
import { TaskError } from '../../kernel/failure.js'

export interface TextFile {
  /** Without a byte-order mark. */
  text: string
  bytes: Uint8Array
  mode: number
}

/** `undefined` when there is no such file. Errors call it `name`, and never show its content. */
export async function readTextFile(
  realPath: string,
  name: string,
  limitBytes: number,
): Promise<TextFile | undefined> {
  const stats = await stat(realPath).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error
  })
  if (!stats) return undefined
  if (!stats.isFile()) throw new TaskError('error', `${name} is not a regular file`)
  if (stats.size > limitBytes) {
    throw new TaskError('error', `${name} has ${stats.size} bytes, and the limit is ${limitBytes}`)
  }
  const bytes = await readFile(realPath)
  return { text: textOf(bytes, name), bytes, mode: stats.mode & 0o777 }
}

export function textOf(bytes: Uint8Array, name: string): string {
  if (!isUtf8(bytes)) throw new TaskError('error', `${name} is not UTF-8 text`)
  return new TextDecoder().decode(bytes)
}
