// Values to send, from a contract's examples, or else made to fit its schemas.
import { isJsonObject, type Json, type JsonObject } from '../../../kernel/json.js'
import type { Part } from '../../../operations/http/openapi/part.js'
import { keywordOf, layersOf, propertiesOf } from '../../../operations/http/openapi/schemas.js'

const DEEPEST = 6
/** A contract may ask for a million items, or for lists of lists. */
const MOST_ITEMS = 5
const LONGEST_TEXT = 200
const byFormat: Partial<Record<string, string>> = {
  byte: 'ZXhhbXBsZQ==',
  date: '2030-01-01',
  'date-time': '2030-01-01T00:00:00Z',
  email: 'someone@example.com',
  hostname: 'example.com',
  ipv4: '192.0.2.1',
  ipv6: '2001:db8::1',
  password: 'Example-Passw0rd',
  time: '12:00:00Z',
  uri: 'https://example.com/',
  url: 'https://example.com/',
  uuid: '00000000-0000-4000-8000-000000000000',
}

/** For a parameter or a media type. */
export function sampleFor(part: Part): Json {
  const [named] = part.at('examples').entries()
  return (
    usable(part.at('example').value) ??
    usable(named?.[1].resolved().at('value').value) ??
    sampleOf(part.at('schema'), 0)
  )
}

/** A workflow would read double braces as a placeholder. */
function usable(example: Json | undefined): Json | undefined {
  return example === undefined || JSON.stringify(example).includes('{{') ? undefined : example
}

function sampleOf(schema: Part, depth: number): Json {
  const keyword = (name: string) => keywordOf(schema, name)
  const given = [
    keyword('example'),
    keyword('examples').at(0),
    keyword('const'),
    keyword('default'),
    keyword('enum').at(0),
  ]
    .map(({ value }) => usable(value))
    .find((value) => value !== undefined && value !== null)
  if (given !== undefined) return given
  if (depth > DEEPEST) return null
  const [form] = [...keyword('oneOf').items(), ...keyword('anyOf').items()]
  const chosen = form && sampleOf(form, depth + 1)
  if (chosen !== undefined) return isJsonObject(chosen) ? { ...mapSample(schema, depth), ...chosen } : chosen
  const number = (name: string) => [keyword(name).value].find((value) => typeof value === 'number')
  const type = [keyword('type').value].flat().find((name) => name !== 'null')
  if (type === 'boolean') return true
  if (type === 'integer' || type === 'number') {
    const above =
      number('exclusiveMinimum') ??
      (keyword('exclusiveMinimum').value === true ? number('minimum') : undefined)
    const least = above === undefined ? number('minimum') : above + 1
    const step = number('multipleOf') ?? 1
    return Math.min(Math.ceil(Math.max(1, least ?? 1) / step) * step, number('maximum') ?? Infinity)
  }
  if (type === 'array') {
    const item = sampleOf(keyword('items'), depth + 1)
    return item === null
      ? []
      : Array.from({ length: Math.min(number('minItems') ?? 1, MOST_ITEMS) || 1 }, () => item)
  }
  if (type === 'object' || propertiesOf(schema).length > 0) return mapSample(schema, depth)
  const text = 'example'
    .padEnd(Math.min(number('minLength') ?? 0, LONGEST_TEXT), 'x')
    .slice(0, number('maxLength'))
  return byFormat[keyword('format').text ?? ''] ?? text
}

/** Its required properties. If the body itself requires none, all of them, since an empty request tests little. */
function mapSample(schema: Part, depth: number): JsonObject {
  const required = layersOf(schema).flatMap((layer) =>
    layer
      .at('required')
      .items()
      .map(({ text }) => text),
  )
  const isWanted = (name: string) => required.includes(name) || (required.length === 0 && depth <= 1)
  return Object.fromEntries(
    propertiesOf(schema)
      .filter(([name, property]) => isWanted(name) && keywordOf(property, 'readOnly').value !== true)
      .map(([name, property]) => [name, sampleOf(property, depth + 1)]),
  )
}
