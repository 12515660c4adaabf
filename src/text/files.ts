import { readFileSync, statSync } from 'node:fs'
import { relative, sep } from 'node:path'
import { codeOf, messageOf } from '../kernel/errors.js'

/** An error's message follows the file's name. */
export function readTextFile(path: string, maxMebibytes: number): string {
  return decodeText(readFileBytes(path, maxMebibytes))
}

export function readFileBytes(path: string, maxMebibytes: number): Uint8Array {
  const stats = statSync(path)
  if (!stats.isFile()) throw new Error('it is not a regular file')
  assertSize(stats, maxMebibytes)
  return readFileSync(path)
}

export function assertSize({ size }: { size: number }, maxMebibytes: number): void {
  if (size > maxMebibytes * 1024 * 1024) throw new Error(`it is larger than the limit of ${maxMebibytes} MiB`)
}

/** UTF-8 text without its byte-order mark, and with LF for CRLF. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n')
}

export function unreadableMessage(name: string, error: unknown): string {
  const reasons: Partial<Record<string, string>> = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a folder',
    EACCES: 'permission is denied',
    ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
  }
  return `cannot read ${name}: ${reasons[codeOf(error) ?? ''] ?? messageOf(error)}`
}

/** Relative, with forward slashes. */
export function displayPath(workingDirectory: string, path: string): string {
  return relative(workingDirectory, path).replaceAll(sep, '/')
}
