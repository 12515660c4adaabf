import type { OutputShape } from '../kernel/expect.js'
import type { Registry } from '../kernel/capability.js'
import { isJsonObject, type Json, type JsonObject, mapValues } from '../kernel/json.js'
import type { JsonSchema } from '../kernel/schema.js'
import { needsDeclaration, usableKinds } from './definitions/kinds.js'
import { ENVELOPE_KEYS } from './document.js'
import { definitions, envelope, schemas, spec } from './document.schema.js'
import { expectSchema, matcherSchema } from './schema/expect.js'
import { ref } from './schema/fields.js'
import { HTTP_KIND } from './tasks/http.js'

const placeholder = { type: 'string', pattern: '\\$\\{\\{' }
const using = (kind: string) => ({ required: ['uses'], properties: { uses: { const: kind } } })
const secret = { $ref: '#/definitions/secret' }
const fields = definitions.task.properties as JsonObject
const describedExpect = (output?: OutputShape) => ({
  ...(fields.expect as JsonObject),
  ...expectSchema(output),
})

/** The JSON Schema of a workflow file, for editors. It knows the `with` and the output of each kind. */
export function workflowJsonSchema(kinds: Registry): JsonObject {
  const usable = usableKinds(kinds).filter(({ kind }) => !needsDeclaration(kind))
  const inputs = usable.map(
    ({ kind, description, inputSchema, output, secretFields = [], secretValues = [] }) => ({
      if: kind === HTTP_KIND ? { anyOf: [using(kind), { required: ['http'] }] } : using(kind),
      then: {
        properties: {
          with: { description, ...unrenderedInput(inputSchema, [...secretFields, ...secretValues]) },
          expect: describedExpect(output),
        },
      },
    }),
  )
  const uses = { ...(fields.uses as JsonObject), examples: [...usable.map(({ kind }) => kind), 'router'] }
  const ofCommand = {
    if: { anyOf: [{ required: ['run'] }, { required: ['once'] }] },
    then: { properties: { expect: describedExpect(kinds.get('process.run')?.output) } },
  }
  const schema: JsonSchema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'agentctl workflow',
    type: 'object',
    if: { anyOf: ENVELOPE_KEYS.map((key) => ({ required: [key] })) },
    then: { ...envelope, properties: { ...(envelope.properties as JsonObject), spec: ref('spec') } },
    else: ref('spec'),
    definitions: {
      ...definitions,
      spec: { ...spec, oneOf: [{ required: ['steps'] }, { required: ['tasks'] }] },
      secret: schemas.secretReference,
      matcher: matcherSchema((value) => ({ anyOf: [value, placeholder] })),
      task: {
        ...definitions.task,
        properties: { ...fields, uses, expect: describedExpect() },
        allOf: [...inputs, ofCommand],
      },
    },
  }
  return withScalarsAsText(schema as JsonObject) as JsonObject
}

function unrenderedInput(inputSchema: JsonSchema, secretFields: string[]): JsonObject {
  const schema = inputSchema as JsonObject
  if (!isJsonObject(schema.properties)) return schema
  return {
    ...schema,
    properties: mapValues(schema.properties, (field, key) => unrendered(field, secretFields.includes(key))),
  }
}

/** Before rendering, a placeholder may stand for any value. */
function unrendered(schema: Json, holdsSecrets = false): Json {
  if (!isJsonObject(schema)) return schema
  const { description, ...own } = schema
  const inner = (part: Json) => unrendered(part, holdsSecrets)
  if (isJsonObject(own.properties)) own.properties = mapValues(own.properties, inner)
  if (isJsonObject(own.items)) own.items = inner(own.items)
  if (isJsonObject(own.additionalProperties)) own.additionalProperties = inner(own.additionalProperties)
  const takesSecret = holdsSecrets && [own.type].flat().includes('string')
  return {
    ...(description !== undefined && { description }),
    anyOf: [own, placeholder, ...(takesSecret ? [secret] : [])],
  }
}

/** The compiler takes a number or a boolean in a free text field as its text, so an editor must too. */
function withScalarsAsText(schema: Json): Json {
  if (Array.isArray(schema)) return schema.map(withScalarsAsText)
  if (!isJsonObject(schema)) return schema
  const copy = mapValues(schema, withScalarsAsText)
  const types = [schema.type].flat()
  if (!types.includes('string') || schema.enum || schema.pattern === placeholder.pattern) return copy
  return {
    ...copy,
    type: [...new Set([...types, 'number', 'boolean'])].filter((type) => typeof type === 'string'),
  }
}
