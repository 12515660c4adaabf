import type { Finding } from '../../../kernel/failure.js'
import { isJsonObject, type Json, jsonOrText, parseJson, valueAt } from '../../../kernel/json.js'
import type { Secrets } from '../../../kernel/secrets.js'
import type { KeyPath } from '../../../kernel/source.js'
import { formatPath } from '../../../schema/violations.js'
import { groupBy } from '../../../text/group-by.js'
import type { HttpResult } from '../result.js'
import type { ApiOperation, ApiResponse, Contract, Described } from './contract.js'
import type { Part } from './part.js'
import { keywordOf } from './schemas.js'
import { type Violation, violationsOf } from './violations.js'

/** A long list may break one rule in each of its items. */
const MOST_OF_ONE_RULE = 5

type Breach = Violation & { rule: Part }

/** How a response departs from what the contract says of its operation. `text` is its body, unparsed. */
export function responseFindings(
  contract: Contract,
  operation: ApiOperation,
  response: HttpResult,
  text: string,
  secrets: Secrets,
): Finding[] {
  const { name, responses, part } = operation
  const status = String(response.status_code)
  const described =
    responses.get(status) ?? responses.get(`${status.charAt(0)}XX`) ?? responses.get('DEFAULT')
  if (!described) {
    const listed = [...responses.keys()].join(', ') || 'none'
    return [
      {
        message: `the contract has no status ${status} for ${name}: it lists ${listed} (${part.at('responses').line})`,
      },
    ]
  }
  const breaches = [
    ...described.headers.flatMap((header) => headerBreaches(contract, header, response)),
    ...bodyBreaches(contract, described, response, text),
  ]
  return breaches.length === 0 ? [] : findingsOf(breaches, secrets.redact(response))
}

function breach(path: KeyPath, problem: string, rule: Part): Breach[] {
  return [{ path, problem, rule, isAboutValue: true }]
}

function schemaBreaches(
  { schemas }: Contract,
  { schema, part }: Described,
  value: Json,
  place: KeyPath,
): Breach[] {
  try {
    return (schema ? violationsOf(schemas, schema, value) : []).map((violation) => ({
      ...violation,
      path: [...place, ...violation.path],
      rule: violation.rule ?? part.at('schema'),
    }))
  } catch (error) {
    throw error instanceof RangeError
      ? part.at('schema').fault('this schema includes itself without end')
      : error
  }
}

function headerBreaches(contract: Contract, header: Described, { headers }: HttpResult): Breach[] {
  const place = ['headers', header.name.toLowerCase()]
  const given = valueAt({ headers }, place) as string | string[] | undefined
  const required = header.part.at('required')
  if (given === undefined) return required.value === true ? breach(place, 'is missing', required) : []
  const schema = header.part.at('schema')
  const lines = [given].flat()
  const values = hasType(schema, 'array')
    ? [
        (Array.isArray(given) ? given : given.split(',')).map((item) =>
          typed(item.trim(), keywordOf(schema, 'items')),
        ),
      ]
    : lines.map((line) => typed(line, schema))
  // A map's spelling in a header depends on its style, so only its presence is checked.
  return hasType(schema, 'object')
    ? []
    : values.flatMap((value) => schemaBreaches(contract, header, value, place))
}

function hasType(schema: Part, ...types: string[]): boolean {
  const written = [keywordOf(schema, 'type').value].flat()
  return types.some((type) => written.includes(type))
}

/** A header is text, whatever its schema calls it. */
function typed(text: string, schema: Part): Json {
  return hasType(schema, 'integer', 'number', 'boolean') ? jsonOrText(text) : text
}

function bodyBreaches(
  contract: Contract,
  { contents, part }: ApiResponse,
  response: HttpResult,
  text: string,
): Breach[] {
  const { method, status_code: status, headers } = response
  if (contents.length === 0 || method.toUpperCase() === 'HEAD' || status === 204 || status === 304) return []
  const given = headers['content-type']?.toString() ?? ''
  const content = contentFor(contents, given)
  if (!content) {
    const problem = `must be ${contents.map(({ name }) => name).join(' or ')}${given ? '' : ', and is missing'}`
    return breach(['headers', 'content-type'], problem, part.at('content'))
  }
  // Generators write `*/*` for JSON, and an error page must not pass for the map that it describes.
  const isStructured = content.name === '*/*' && hasType(content.part.at('schema'), 'object', 'array')
  if (!/[/+]json$/.test(essenceOf(given)) && !isStructured) {
    const isText = given.startsWith('text/') && hasType(content.part.at('schema'), 'string')
    return isText ? schemaBreaches(contract, content, text, ['body']) : []
  }
  // A text may be a JSON string, or no JSON at all.
  const body = typeof response.body === 'string' ? parsed(text) : response.body
  if (body === undefined)
    return breach(['body'], text === '' ? 'is empty, and must be JSON' : 'is not JSON', content.part)
  return schemaBreaches(contract, content, body, ['body'])
}

function parsed(text: string): Json | undefined {
  try {
    return parseJson(text)
  } catch {
    return undefined
  }
}

function essenceOf(mediaType: string): string {
  return mediaType.replace(/;.*/s, '').trim().toLowerCase()
}

/** The most specific one counts. Parameters choose among entries of one type, and never refuse a response. */
function contentFor(contents: Described[], given: string): Described | undefined {
  const parametersOf = (type: string) => type.toLowerCase().replace(/[\s"]/g, '').split(';').slice(1)
  const fitOf = ({ name }: Described) =>
    parametersOf(name).reduce((fit, each) => fit + (parametersOf(given).includes(each) ? 1 : -100), 0)
  const essence = essenceOf(given)
  return [essence, essence.replace(/\/.*/, '/*'), '*/*'].flatMap((wanted) =>
    contents
      .filter(({ name }) => essenceOf(name) === wanted)
      .sort((left, right) => fitOf(right) - fitOf(left)),
  )[0]
}

function findingsOf(breaches: Breach[], safeResponse: Json): Finding[] {
  const byRule = groupBy(
    breaches,
    ({ rule, problem, isAboutValue, path }) =>
      `${rule.identity} ${problem} ${isAboutValue ? '' : String(path.at(-1))}`,
  )
  return [...byRule.values()].flatMap((group) =>
    group.slice(0, MOST_OF_ONE_RULE).map(({ path, problem, rule, isAboutValue }, index): Finding => {
      const others = index === MOST_OF_ONE_RULE - 1 ? group.length - MOST_OF_ONE_RULE : 0
      const actual = isAboutValue ? valueAt(safeResponse, path) : undefined
      const isShown = path.length > 1 && !isJsonObject(actual) && !Array.isArray(actual)
      return {
        message: `${formatPath(path)} ${problem} (${rule.line})${others > 0 ? `, and ${others} more like it` : ''}`,
        place: path,
        ...(isShown && { actual }),
      }
    }),
  )
}
