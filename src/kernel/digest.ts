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

/** `sha256:<hex>`, as stored files and packs are known by. */
export function fileDigestOf(content: string | Uint8Array): string {
  return `sha256:${sha256(content)}`
}

/** `base` is the digest of what the tasks were made from. */
export function planDigestOf(base: string, tasks: readonly { id: string }[]): string {
  return digestOf([base, tasks.map(({ id }) => id)])
}
