import { messageOf } from '../../kernel/errors.js'
import { isJsonObject, type Json } from '../../kernel/json.js'
import type { JsonSchema } from '../../kernel/schema.js'
import type { Origin } from '../../kernel/source.js'
import { didYouMean, suggestion } from '../../text/suggest.js'
import type { Compilation } from '../compilation.js'
import { at, type Faults } from '../faults.js'
import { validatorOf } from '../json-schema.js'

const holdsSchemas = `items prefixItems additionalItems unevaluatedItems contains additionalProperties
  unevaluatedProperties propertyNames allOf anyOf oneOf not if then else contentSchema`.split(/\s+/)
const holdsNamedSchemas =
  'properties patternProperties dependentSchemas dependencies $defs definitions'.split(' ')
const keywords = [
  ...holdsSchemas,
  ...holdsNamedSchemas,
  ...`type enum const required dependentRequired format pattern multipleOf uniqueItems nullable minimum maximum
  exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems minContains maxContains minProperties
  maxProperties title description default example examples deprecated readOnly writeOnly contentEncoding
  contentMediaType $schema $id $ref $anchor $dynamicRef $dynamicAnchor $comment`.split(/\s+/),
]

const holdsLists = ['items', 'prefixItems', 'allOf', 'anyOf', 'oneOf']
const newerKeywords = `prefixItems unevaluatedItems unevaluatedProperties dependentSchemas dependentRequired
  minContains maxContains $dynamicRef`.split(/\s+/)

interface Dialect {
  name: string
  ignoredKeywords: string[]
  formatNames: string[]
}

export async function checkUserSchemas({ userSchemas, faults }: Compilation): Promise<void> {
  if (userSchemas.size === 0) return
  const { formatNames, isDraft7 } = await import('../schema-compiler.js')
  for (const [schema, origin] of userSchemas) {
    const before = faults.errorCount
    const dialect = isDraft7(schema.$schema)
      ? { name: 'draft-07', ignoredKeywords: newerKeywords, formatNames }
      : { name: 'draft 2020-12', ignoredKeywords: ['additionalItems'], formatNames }
    checkKeywords(schema, origin, dialect, faults)
    if (faults.errorCount > before) continue
    try {
      await validatorOf(schema)
    } catch (error) {
      faults.invalid(origin, `this is not a valid JSON Schema: ${messageOf(error)}`)
    }
  }
}

/** The validator passes over whatever it does not know, so each of these slips would check nothing. */
function checkKeywords(schema: JsonSchema, origin: Origin, dialect: Dialect, faults: Faults): void {
  for (const [key, value] of Object.entries(schema)) {
    const here = at(origin, key)
    if (dialect.ignoredKeywords.includes(key)) {
      faults.invalid(here, `"${key}" means nothing in ${dialect.name}`, '"$schema" chooses the draft')
    } else if (!keywords.includes(key) && !key.startsWith('x-')) {
      const closest = didYouMean(key, keywords)
      const help = closest
        ? `did you mean "${closest}"?`
        : 'name fields under "properties", and start your own keywords with x-'
      faults.invalid(here, `"${key}" is not a JSON Schema keyword`, help)
    } else if (key === 'format' && typeof value === 'string' && !dialect.formatNames.includes(value)) {
      // JSON Schema allows any name here, as a note for other readers.
      faults.warn(
        'schema_violation',
        here,
        `the format "${value}" is not checked`,
        suggestion(value, dialect.formatNames),
      )
    }
    for (const [child, place] of subschemasOf(key, value as Json, here)) {
      if (isJsonObject(child)) checkKeywords(child, place, dialect, faults)
      else if (typeof child !== 'boolean')
        faults.invalid(place, 'a schema must be a map, true or false', 'write a type as { type: NAME }')
    }
  }
}

function subschemasOf(keyword: string, value: Json, origin: Origin): [Json, Origin][] {
  if (holdsLists.includes(keyword) && Array.isArray(value))
    return value.map((item, i) => [item, at(origin, i)])
  if (holdsSchemas.includes(keyword)) return [[value, origin]]
  if (!holdsNamedSchemas.includes(keyword) || !isJsonObject(value)) return []
  return Object.entries(value)
    .filter(([, child]) => keyword !== 'dependencies' || !Array.isArray(child))
    .map(([name, child]) => [child, at(origin, name)])
}
