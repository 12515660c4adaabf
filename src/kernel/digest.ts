import { hash, randomUUID } from 'node:crypto'
import { canonicalJson } from './json.js'

export function sha256(data: string | Uint8Array): string {
  return hash('sha256', data)
}

export function digestOf(value: unknown): string {
  return sha256(canonicalJson(value))
}

/** `<prefix>-<UUIDv7>`, so that identifiers sort by time. */
export function newId(prefix: string): string {
  const time = Date.now().toString(16).padStart(12, '0')
  return `${prefix}-${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`
}
