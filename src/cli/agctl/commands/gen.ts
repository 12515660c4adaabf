import type { JsonObject } from '../../../kernel/json.js'
import { configError } from '../../../kernel/operation-error.js'
import { Generators } from '../../../matching/generators.js'

function generate(spec: string): string {
  return new Generators().valueOf(`{{${spec}}}`)
}

export function uuid({ count, upper }: { count?: number; upper?: boolean }): JsonObject {
  const text = generate(count === undefined ? 'uuid' : `uuid:${count}`)
  const value = upper ? text.toUpperCase() : text
  return count === undefined ? { value } : { values: value.split(' ') }
}

export function timestamp({ ms, iso }: { ms?: boolean; iso?: boolean }): JsonObject {
  if (ms && iso) throw configError('give either --ms or --iso')
  return { value: generate(ms ? 'ts:ms' : iso ? 'ts:iso' : 'ts') }
}

export function random({ length }: { length?: number }): JsonObject {
  return { value: generate(length === undefined ? 'rand' : `rand:${length}`) }
}
