// What `init --openapi` writes: a file for each resource, with a step for each of its operations.
import { stringify } from 'yaml'
import type { JsonObject } from '../../../kernel/json.js'
import { asText } from '../../../matching/params.js'
import { canonicalHost, knownKind } from '../../../net/address.js'
import { onlyObserves } from '../../../operations/http/arguments.js'
import {
  type ApiOperation,
  type Contract,
  readContract,
  serverUrlsOf,
} from '../../../operations/http/openapi/contract.js'
import { propertiesOf } from '../../../operations/http/openapi/schemas.js'
import { groupBy } from '../../../text/group-by.js'
import { parametersOf, requestOf } from './request.js'
import { sampleFor } from './samples.js'

const HEAD = `# Written from the contract, which also checks every response. Add what you expect of each body.
# To have the run start the service, give it "run", such as: run: npm start
`

/** By name, under `tests/`. `file` is the contract's path from `folder`, where the suite will be run. */
export function suiteOfContract(file: string, folder: string): Record<string, string> {
  const contract = readContract(file, folder)
  const settings = {
    inputs: { url: localUrlOf(contract) },
    policy: { ephemeralHosts: ['localhost'] },
    services: { api: { baseUrl: '${{ inputs.url }}', openapi: file } },
  }
  const resources = groupBy(contract.operations, resourceOf)
  return Object.fromEntries(
    [...resources].map(([resource, operations]) => {
      const text = stringify(
        { ...settings, steps: stepsOf(contract, operations) },
        { lineWidth: 0, aliasDuplicateObjects: false },
      )
      return [`tests/${resource}.test.yaml`, HEAD + text]
    }),
  )
}

/** The tests create and delete things, so they are never aimed at a published server unasked. */
function localUrlOf({ root, operations }: Contract): string {
  const local = root
    .at('servers')
    .items()
    .map((server) => URL.parse(serverUrlsOf(server)[0] ?? ''))
    .find(
      (url) => url && /^https?:$/.test(url.protocol) && knownKind(canonicalHost(url.hostname)) === 'loopback',
    )
  return local?.href.replace(/\/$/, '') ?? `http://localhost:3000${operations[0]?.bases[0] ?? ''}`
}

function resourceOf({ path }: ApiOperation): string {
  const segment = path.split('/').find((each) => !/^(?:api|v\d+|\{.*)?$/i.test(each))
  return slugOf(segment ?? '') || 'root'
}

function slugOf(text: string): string {
  const words =
    text
      .replace(/([a-z\d])([A-Z])/g, '$1-$2')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  return words.join('-').slice(0, 50).replace(/-$/, '')
}

/** What creates comes first, outer before inner. What deletes comes last, inner before outer. */
function orderOf({ method, path }: ApiOperation): number {
  const depth = path.split('/').length
  return method === 'POST' ? depth : method === 'DELETE' ? 3000 - depth : method === 'GET' ? 1000 : 2000
}

function stepsOf(contract: Contract, operations: ApiOperation[]): JsonObject[] {
  const ids = new Map<ApiOperation, string>()
  return operations
    .toSorted((left, right) => orderOf(left) - orderOf(right))
    .map((operation) => {
      const { name, method, part, responses } = operation
      const target = targetOf(operation, ids)
      const id = onlyObserves(method) ? undefined : freeId(operation, new Set(ids.values()))
      if (id !== undefined) ids.set(operation, id)
      const status =
        [...responses.keys()]
          .sort()
          .find((key) => /^[23]/.test(key))
          ?.toLowerCase() ?? '2xx'
      const title = part.at('summary').text?.trim().split('\n')[0] ?? ''
      return {
        name: title === '' || title.includes('{{') ? name : title,
        ...(id !== undefined && { id }),
        http: `${method} ${target}`,
        ...requestOf(contract, operation),
        expect: { status: Number(status) || status },
      }
    })
}

function freeId({ name, part }: ApiOperation, taken: Set<string>): string {
  const slug = slugOf(part.at('operationId').text ?? '')
  const start = /^[a-z]/.test(slug) ? slug : slugOf(name)
  let id = start
  for (let number = 2; taken.has(id); number++) id = `${start}-${number}`
  return id
}

/** In `/orders/{id}`, the id is the one that an earlier `POST /orders` answered with, if it promises one. */
function targetOf(operation: ApiOperation, earlier: Map<ApiOperation, string>): string {
  const parameters = parametersOf(operation, 'path')
  const shapeOf = (path: string) => path.replace(/\{[^{}]*\}/g, '{}').replace(/\/$/, '')
  return operation.path.replace(
    /\{([^{}]*)\}|[{}\s]/g,
    (written, name: string | undefined, offset: number) => {
      if (name === undefined) return encodeURIComponent(written)
      const collection = shapeOf(operation.path.slice(0, offset))
      const [creator, id] =
        [...earlier].find(([{ method, path }]) => method === 'POST' && shapeOf(path) === collection) ?? []
      const field =
        creator && [name, 'id'].find((each) => /^\w+$/.test(each) && fieldsCreatedBy(creator).includes(each))
      if (id !== undefined && field !== undefined) return `\${{ steps.${id}.body.${field} }}`
      const parameter = parameters.get(name)
      return encodeURIComponent(parameter ? asText(sampleFor(parameter)) : '1')
    },
  )
}

function fieldsCreatedBy({ responses }: ApiOperation): string[] {
  return [...responses]
    .flatMap(([status, { contents }]) => (status.startsWith('2') ? contents : []))
    .flatMap(({ part }) => propertiesOf(part.at('schema')).map(([name]) => name))
}
