import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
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

/** The PEM files that the TLS settings of a Kafka cluster or a gRPC target name. */
export function readPemFiles(
  tls: { ca_location?: string; certificate_location?: string; key_location?: string },
  workingDirectory: string,
) {
  const read = (path?: string) => (path ? readTextFile(resolve(workingDirectory, path)) : undefined)
  return { ca: read(tls.ca_location), cert: read(tls.certificate_location), key: read(tls.key_location) }
}

export function unreadableFile(path: string, cause: unknown, at?: string): Error {
  return configError(unreadableMessage(path, cause), { at, detail: { path }, cause })
}
