import { isJsonObject, type JsonObject } from '../../../kernel/json.js'
import { openContract, type Part } from './part.js'
import { Schemas } from './schemas.js'

const methods = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace'])

export interface Contract {
  root: Part
  operations: ApiOperation[]
  schemas: Schemas
}

export interface ApiOperation {
  /** Such as `GET /orders/{id}`. */
  name: string
  method: string
  path: string
  /** The paths of its servers, such as `/v1`. A variable with no list of values stays as `{name}`. */
  bases: string[]
  /** By status, `2XX` or `DEFAULT`. */
  responses: Map<string, ApiResponse>
  part: Part
  /** What it shares with the other methods of its path. */
  pathItem: Part
}

export interface ApiResponse {
  headers: Described[]
  /** Each is named by its media type. */
  contents: Described[]
  part: Part
}

export interface Described {
  name: string
  part: Part
  schema?: JsonObject
}

/** Throws an `AgentctlError` with the line of the first fault in what describes responses. */
export function readContract(file: string, workingDirectory: string): Contract {
  const root = openContract(file, workingDirectory)
  const schemas = new Schemas(versionOf(root) === '3.0')
  const operations = withoutExtensions(root.at('paths')).flatMap(([path, written]) => {
    if (!path.startsWith('/')) throw written.fault(`the path "${path}" must start with "/"`)
    const pathItem = written.resolved()
    return pathItem.entries().flatMap(([key, part]): ApiOperation[] => {
      if (!methods.has(key.toLowerCase())) return []
      const method = key.toUpperCase()
      const servers = [part, pathItem, root]
        .map((each) => each.at('servers').items())
        .find((list) => list.length > 0)
      const bases = (servers ?? []).flatMap(serverUrlsOf).map(pathOfServer)
      return [
        {
          name: `${method} ${path}`,
          method,
          path,
          bases,
          responses: responsesOf(part, schemas),
          part,
          pathItem,
        },
      ]
    })
  })
  if (operations.length === 0) throw root.at('paths').fault('it has no operations under "paths"')
  return { root, operations, schemas }
}

function versionOf(root: Part): string {
  if (root.at('swagger').exists)
    throw root.at('swagger').fault('this is Swagger 2: convert it to OpenAPI 3.0 or 3.1')
  const { value } = root.at('openapi')
  // YAML reads a bare 3.0 as the number 3.
  const version = /^3\.[01](?=\.|$)/.exec(
    typeof value === 'number' ? value.toFixed(1) : (root.at('openapi').text ?? ''),
  )
  if (!version) throw root.at('openapi').fault('"openapi" must name version 3.0 or 3.1, such as 3.1.0')
  return version[0]
}

function withoutExtensions(map: Part): [string, Part][] {
  return map.entries().filter(([key]) => !key.startsWith('x-'))
}

/** A server's URL with its variables at their defaults, and then with each of their other values. */
export function serverUrlsOf(server: Part): string[] {
  const { text } = server.at('url')
  if (text === undefined) throw server.fault('a server needs a "url"')
  const fill = (changed?: string, value?: string) =>
    text.replace(/\{([^{}]+)\}/g, (written, name: string) =>
      name === changed ? (value ?? written) : (server.at('variables', name, 'default').text ?? written),
    )
  const others = server
    .at('variables')
    .entries()
    .flatMap(([name, variable]) =>
      variable.at('enum').exists
        ? variable
            .at('enum')
            .items()
            .map((item) => fill(name, item.text))
        : fill(name),
    )
  return [fill(), ...others]
}

function pathOfServer(url: string): string {
  return url
    .replace(/^(?:[^/]*:)?\/\/[^/]*|^\.(?=\/|$)/, '')
    .replace(/^\/?/, '/')
    .replace(/\/$/, '')
}

function responsesOf(operation: Part, schemas: Schemas): Map<string, ApiResponse> {
  if (!isJsonObject(operation.value)) throw operation.mustBe('a map')
  const described = ([name, written]: [string, Part]): Described => {
    const part = written.resolved()
    return { name, part, schema: part.at('schema').exists ? schemas.rewrite(part.at('schema')) : undefined }
  }
  const responses = withoutExtensions(operation.at('responses')).map(([status, written]) => {
    if (!/^(?:[1-5](?:\d\d|XX)|default)$/i.test(status))
      throw written.fault(`"${status}" must be a status such as 200, a range such as 2XX, or default`)
    const part = written.resolved()
    // Swagger 2 has it there. Passing over it would leave the body unchecked.
    if (part.at('schema').exists)
      throw part.at('schema').fault('"schema" belongs under "content" and a media type')
    const contents = part.at('content').entries()
    for (const [type, content] of contents)
      if (!type.includes('/')) throw content.fault(`"${type}" must be a media type, such as application/json`)
    const headers = part
      .at('headers')
      .entries()
      .filter(([name]) => name.toLowerCase() !== 'content-type')
    return [
      status.toUpperCase(),
      { part, headers: headers.map(described), contents: contents.map(described) },
    ] as const
  })
  return new Map(responses)
}
