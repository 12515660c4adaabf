import { canonicalJson, isJsonObject, type Json, valueAt } from '../../kernel/json.js'
import type { Origin } from '../../kernel/source.js'
import { namesCredential } from '../../secrets/names.js'
import { suggestion } from '../../text/suggest.js'
import { at, type Faults } from '../faults.js'

export function segmentsOf(path: string): string[] {
  return path.replace(/^\./, '').split('.')
}

export function refuseCredentialKey(key: string, origin: Origin, faults: Pick<Faults, 'invalid'>): boolean {
  if (!segmentsOf(key).some(namesCredential)) return false
  const message = `"${key}" is named like a credential, and a child's key is shown to anyone`
  faults.invalid(at(origin, 'key'), message, 'give each item a name, and use that')
  return true
}

/** The value of each item at `foreach.key`. */
export function keysOfItems(
  items: Json[],
  key: string,
  origin: Origin,
  faults: Pick<Faults, 'invalid'>,
): (Json | undefined)[] {
  if (refuseCredentialKey(key, origin, faults)) return []
  const path = segmentsOf(key)
  const seen = new Set<string>()
  return items.map((item, index) => {
    const here = at(origin, 'items', index)
    const value = valueAt(item, path) ?? undefined
    if (value === undefined) {
      faults.invalid(here, `this item has no value at the key "${key}"`, helpFor(item, path))
    } else if (seen.has(canonicalJson(value))) {
      faults.invalid(
        at(here, ...path),
        `an earlier item has the same "${key}"`,
        'each item needs a key of its own',
      )
    } else seen.add(canonicalJson(value))
    return value
  })
}

function helpFor(item: Json, [first = '']: string[]): string | undefined {
  if (isJsonObject(item)) return Object.hasOwn(item, first) ? undefined : suggestion(first, Object.keys(item))
  return Array.isArray(item) ? undefined : 'an item that is not written as a map is its own key: remove "key"'
}
