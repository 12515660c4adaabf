import { Ajv } from 'ajv'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { fullFormats } from 'ajv-formats/dist/formats.js'
import type { JsonObject } from '../kernel/json.js'
import type { Validator } from '../kernel/schema.js'

/** Draft 2020-12, or draft-07 where `$schema` names an older one. */
export function compileUserSchema({ $schema, ...schema }: JsonObject): Validator {
  // An asynchronous validator returns a promise, which would read as a pass.
  if (Object.hasOwn(schema, '$async')) throw new Error('"$async" is not part of JSON Schema')
  const Dialect = typeof $schema === 'string' && $schema.includes('draft-0') ? Ajv : Ajv2020
  // Compiling the meta-schema costs more than all the rest, and each keyword checks its own value anyway.
  const ajv = new Dialect({
    allErrors: true,
    strict: false,
    logger: false,
    meta: false,
    validateSchema: false,
    ownProperties: true,
    formats: fullFormats,
  })
  return ajv.compile(schema)
}
