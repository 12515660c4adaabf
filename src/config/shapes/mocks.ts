import { isJsonObject, type Json, type JsonObject, valueAt } from '../../kernel/json.js'
import { description, fields, mapOf, text, textsByName } from './builders.js'

export type Mocks = { http?: HttpMocks; kafka?: JsonObject; grpc?: JsonObject }

export type HttpMocks = { listen: string; stubs: Record<string, Stub> }

export type Stub = {
  description?: string
  method: string
  path: string
  match?: { body?: JsonObject; jq?: string }
  capture?: Record<string, { from: string; type: 'scalar' | 'object' | 'json' }>
  response: { status: number; headers?: Record<string, string>; body?: Json }
  delay_ms: number
}

/** The mocks of the Python agctl that this one lacks. */
export const leftOutMocks = { kafka: 'Kafka reactors', grpc: 'gRPC mocks' }

const capture = fields(
  'a value taken from the request',
  {
    from: text('a jq path, such as .body.order.id'),
    type: text('"scalar" gives text, "json" JSON text, and "object" the value itself', {
      enum: ['scalar', 'object', 'json'],
      default: 'scalar',
    }),
  },
  ['from'],
)

const stub = fields(
  'a request and its answer',
  {
    description,
    method: text('such as GET or POST'),
    path: text('the path, undecoded and without the query, with {name} for a whole segment'),
    match: fields('what else the request must have', {
      body: { description: 'a subset of its body', type: 'object' },
      jq: text('a jq predicate on its method, path, query, headers and body'),
    }),
    capture: { description: 'values for {name}, by name', type: 'object', additionalProperties: capture },
    response: fields('the answer', {
      status: { description: 'its status', type: 'integer', minimum: 200, maximum: 599, default: 200 },
      headers: textsByName('its headers', 'the value of a header'),
      body: { description: 'a map or a list is sent as JSON, and anything else as text' },
    }),
    delay_ms: {
      description: 'how long to wait before answering',
      type: 'integer',
      minimum: 0,
      maximum: 86_400_000,
      default: 0,
    },
  },
  ['method', 'path', 'response'],
)

export const mocksSection = fields('stand-ins for the services that cannot be started', {
  http: fields('an HTTP server', {
    listen: text('its host and port', { default: '127.0.0.1:18080' }),
    stubs: mapOf(stub),
  }),
  kafka: { description: 'not served by this agctl', type: 'object' },
  grpc: { description: 'not served by this agctl', type: 'object' },
})

/** Of a part that is left out only its presence is kept, so that its variables need not be set. */
export function withoutUnservedMocks(document: JsonObject): JsonObject {
  const { mocks } = document
  if (!isJsonObject(mocks)) return document
  const present = Object.keys(leftOutMocks).filter((part) => isJsonObject(valueAt(mocks, [part])))
  return { ...document, mocks: { ...mocks, ...Object.fromEntries(present.map((part) => [part, {}])) } }
}
