import { Ajv } from 'ajv'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { fullFormats } from 'ajv-formats/dist/formats.js'
import type { JsonObject } from '../kernel/json.js'
import type { Validator } from '../kernel/schema.js'
import { userSchemaOptions } from '../schema/ajv-options.js'
import { withExactNumbers } from '../matching/exact-keywords.js'

export const formatNames = Object.keys(fullFormats)

/** A schema is read as draft 2020-12, unless its `$schema` names draft-07 or an older one. */
export function isDraft7($schema: unknown): boolean {
  return typeof $schema === 'string' && $schema.includes('draft-0')
}

export function compileUserSchema({ $schema, ...schema }: JsonObject): Validator {
  // An asynchronous validator returns a promise, which would read as a pass.
  if (Object.hasOwn(schema, '$async')) throw new Error('"$async" is not part of JSON Schema')
  const Dialect = isDraft7($schema) ? Ajv : Ajv2020
  return withExactNumbers(new Dialect(userSchemaOptions)).compile(schema)
}
