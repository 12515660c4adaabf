import { Ajv } from 'ajv'
import { Ajv2019 } from 'ajv/dist/2019.js'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { type Json, type JsonObject, parseJson } from '../../../kernel/json.js'
import { userSchemaOptions } from '../../../schema/ajv-options.js'
import { describeViolations } from '../../../schema/violations.js'
import { withExactNumbers } from '../../../matching/exact-keywords.js'
import type { Schema } from './codec.js'

/** As in a registry, a schema is draft-07 unless it names a later one. */
export function checkAgainst({ text, references }: Schema, value: Json): void {
  const schema = parseJson(text) as JsonObject
  const draft = typeof schema.$schema === 'string' ? schema.$schema : ''
  const Dialect = draft.includes('2020-12') ? Ajv2020 : draft.includes('2019-09') ? Ajv2019 : Ajv
  const ajv = new Dialect(userSchemaOptions).removeKeyword('id')
  const exact = withExactNumbers(ajv)
  const base = typeof schema.$id === 'string' ? schema.$id : ''
  for (const [name, reference] of references)
    exact.addSchema(parseJson(reference) as JsonObject, ajv.opts.uriResolver.resolve(base, name))
  // An asynchronous validator returns a promise, which would read as a pass.
  const validate = exact.compile(schema.$async ? { ...schema, $async: false } : schema)
  if (validate(value)) return
  const problems = describeViolations(schema, value, validate.errors)
  throw new Error(problems.map(({ message, help }) => (help ? `${message} (${help})` : message)).join('; '))
}
