import type { Config } from '../../../config/config.js'
import type { JsonObject } from '../../../kernel/json.js'
import type { OperationContext } from '../../../operations/context.js'

export interface Category {
  /** Where its items are in the config. */
  path: string
  /** Its key among the counts, if that is not its name. */
  countKey?: string
  /** The fields of an item that a list shows, beside its description. */
  listed?: string[]
  /** The fields that a search reads, beside the name and the description. */
  searched?: string[]
  items(config: Config): Record<string, Item>
  /** What one item has besides, which takes work to find out. */
  details?(name: string, context: OperationContext): Promise<JsonObject>
}

export type Item = JsonObject & { description?: string | null }

export function usage(command: string, name: string, params: string[], ending = '') {
  const word = /^[\w.:/-]+$/.test(name) ? name : `'${name.replaceAll("'", String.raw`'\''`)}'`
  const flags = params.map((param, index) => ` --param ${param}=${index === 0 ? 'X' : 'Y'}`)
  return { params, example: `agctl ${command} ${word}${flags.join('')}${ending}` }
}
