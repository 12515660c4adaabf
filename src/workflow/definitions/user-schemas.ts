import { messageOf } from '../../kernel/errors.js'
import { isJsonObject } from '../../kernel/json.js'
import type { Origin } from '../../kernel/source.js'
import { didYouMean } from '../../kernel/suggest.js'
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

export async function checkUserSchemas({ userSchemas, faults }: Compilation): Promise<void> {
  for (const [schema, origin] of userSchemas) {
    checkKeywords(schema, origin, faults)
    try {
      await validatorOf(schema)
    } catch (error) {
      faults.invalid(origin, `this is not a valid JSON Schema: ${messageOf(error)}`)
    }
  }
}

/** JSON Schema ignores a keyword that it does not know, so a misspelt one would check nothing. */
function checkKeywords(schema: unknown, origin: Origin, faults: Faults): void {
  if (Array.isArray(schema)) schema.forEach((item, i) => checkKeywords(item, at(origin, i), faults))
  if (!isJsonObject(schema)) return
  for (const [key, value] of Object.entries(schema)) {
    if (holdsSchemas.includes(key)) checkKeywords(value, at(origin, key), faults)
    else if (holdsNamedSchemas.includes(key) && isJsonObject(value)) {
      for (const [name, child] of Object.entries(value)) checkKeywords(child, at(origin, key, name), faults)
    } else if (!keywords.includes(key) && !key.startsWith('x-')) {
      const closest = didYouMean(key, keywords)
      const help = closest
        ? `did you mean "${closest}"?`
        : 'name fields under "properties", and start your own keywords with x-'
      faults.invalid(at(origin, key), `"${key}" is not a JSON Schema keyword`, help)
    }
  }
}
