import { isJsonObject, type Json, type JsonObject, mapValues } from '../../../kernel/json.js'
import { asText } from '../../../matching/params.js'
import type { ApiOperation, Contract } from '../../../operations/http/openapi/contract.js'
import type { Part } from '../../../operations/http/openapi/part.js'
import { keywordOf, propertiesOf } from '../../../operations/http/openapi/schemas.js'
import { isReferenceAmongData } from '../../../workflow/secret-references.js'
import { sampleFor } from './samples.js'

/** An operation's own replace those of its path. */
export function parametersOf({ pathItem, part }: ApiOperation, place: string): Map<string, Part> {
  const all = [pathItem, part].flatMap((each) => each.at('parameters').items()).map((each) => each.resolved())
  return new Map(
    all.filter((each) => each.at('in').text === place).map((each) => [each.at('name').text ?? '', each]),
  )
}

/** A step's `with`, and its `vars` if it needs any: what the operation requires, and its credentials. */
export function requestOf(contract: Contract, operation: ApiOperation): JsonObject {
  const required = (place: string) =>
    Object.fromEntries(
      [...parametersOf(operation, place)]
        .filter(([, parameter]) => parameter.at('required').value === true)
        .map(([name, parameter]) => [name, asField(sampleFor(parameter))]),
    )
  const { auth, header, query } = credentialsOf(contract, operation)
  const { headers: contentHeaders, body, ...content } = contentOf(operation.part.at('requestBody').resolved())
  // A workflow would read an example such as `{ file: a.txt }` as a reference to a secret.
  const isMistakable = body !== undefined && holdsReference(body)
  const given = withoutEmpty({
    auth,
    query: { ...required('query'), ...query },
    headers: { ...required('header'), ...header, ...contentHeaders },
    ...content,
  })
  return withoutEmpty({
    vars: isMistakable ? { body } : {},
    with: { ...given, ...(body !== undefined && { body: isMistakable ? '${{ vars.body }}' : body }) },
  })
}

function withoutEmpty(fields: Record<string, Json>): JsonObject {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => !isJsonObject(value) || Object.keys(value).length > 0),
  )
}

function holdsReference(value: Json): boolean {
  return (
    isReferenceAmongData(value) ||
    ((isJsonObject(value) || Array.isArray(value)) && Object.values(value).some(holdsReference))
  )
}

function asField(value: Json): Json {
  const scalar = (item: Json) => (typeof item === 'object' ? asText(item) : item)
  return Array.isArray(value) ? value.map(scalar) : scalar(value)
}

function contentOf(requestBody: Part): {
  headers?: JsonObject
  body?: Json
  text?: string
  form?: JsonObject
  files?: JsonObject
} {
  const contents = requestBody.at('content').entries()
  const [type, content] = contents.find(([name]) => /json|^\*\/\*/.test(name)) ?? contents[0] ?? []
  if (type === undefined || !content) return {}
  const sample = sampleFor(content)
  if (/^(?:application\/json|\*\/\*)/.test(type)) return { body: sample }
  const headers = { 'Content-Type': type.includes('*') ? 'application/octet-stream' : type }
  if (type.includes('json')) return { headers, body: sample }
  if (!isJsonObject(sample) || !/form/.test(type)) return { headers, text: asText(sample) }
  const uploads = propertiesOf(content.at('schema'))
    .filter(
      ([, schema]) =>
        keywordOf(schema, 'format').text === 'binary' || keywordOf(schema, 'contentMediaType').exists,
    )
    .map(([name]) => name)
  const fields = Object.fromEntries(Object.entries(sample).filter(([name]) => !uploads.includes(name)))
  const files = Object.fromEntries(
    uploads.map((name) => [name, { text: 'example', filename: 'example.txt' }]),
  )
  return { headers, form: mapValues(fields, asField), files }
}

/** Each comes from a variable of the environment. */
function credentialsOf({ root }: Contract, { part }: ApiOperation) {
  const ways = (part.at('security').exists ? part : root).at('security').items()
  const found: Record<'auth' | 'header' | 'query', JsonObject> = { auth: {}, header: {}, query: {} }
  if (ways.some((way) => way.entries().length === 0)) return found
  for (const [name] of ways[0]?.entries() ?? []) {
    const scheme = root.at('components', 'securitySchemes', name).resolved()
    const place = scheme.at('in').text
    if (place === 'header' || place === 'query')
      found[place][scheme.at('name').text ?? name] = { env: 'API_KEY' }
    else if (place === 'cookie') found.header.Cookie = { env: 'API_COOKIE' }
    else if (scheme.at('scheme').text?.toLowerCase() === 'basic')
      found.auth = { basic: { username: { env: 'API_USER' }, password: { env: 'API_PASSWORD' } } }
    else if (scheme.at('type').text !== 'mutualTLS') found.auth = { bearer: { env: 'API_TOKEN' } }
  }
  return found
}
