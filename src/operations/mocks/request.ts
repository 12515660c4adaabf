import type { IncomingMessage } from 'node:http'
import { type Json, type JsonObject, MAX_DEPTH, nestsDeeperThan, parseJson } from '../../kernel/json.js'
import type { Root } from '../../matching/jq/root.js'

export const LARGEST_BODY_MIB = 10

/** A request as stubs and assertions see it. */
export type Call = {
  method: string
  /** As it was sent, without the query. */
  path: string
  query: JsonObject
  headers: Record<string, string>
  /** JSON, the fields of a form, or else text. Null if there is none. */
  body: Json
}

export const callRoot: Root = {
  noun: 'request',
  fields: ['method', 'path', 'query', 'headers', 'body'] satisfies (keyof Call)[],
  content: 'body',
  isContentOnly: false,
  hasLowerCaseHeaders: true,
}

/** Of a body that is too large, nothing is kept. Rejects if the client goes away before its end. */
export async function readCall(request: IncomingMessage) {
  const chunks: Buffer[] = []
  let bytes = 0
  const isTooLarge = () => bytes > LARGEST_BODY_MIB * 2 ** 20
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes += chunk.length
    if (!isTooLarge()) chunks.push(chunk)
  }
  const [path = '', ...query] = (request.url ?? '').split('?')
  const headers = Object.fromEntries(
    Object.entries(request.headersDistinct).map(([name, values = []]) => [name, values.join(', ')]),
  )
  const body = isTooLarge() ? null : bodyOf(Buffer.concat(chunks).toString(), headers['content-type'])
  const call: Call = { method: request.method ?? '', path, query: fieldsIn(query.join('?')), headers, body }
  return { call, bytes: bytes + request.rawHeaders.join('').length, isTooLarge: isTooLarge() }
}

/** JSON goes first whatever the type says, since `curl -d` calls everything a form. */
function bodyOf(text: string, type = ''): Json {
  if (text === '') return null
  try {
    const value = parseJson(text)
    return nestsDeeperThan(MAX_DEPTH, value) ? text : value
  } catch {
    return /^application\/x-www-form-urlencoded\b/i.test(type) ? fieldsIn(text) : text
  }
}

/** A repeated name gives a list. */
function fieldsIn(text: string): JsonObject {
  const fields = new Map<string, string | string[]>()
  for (const [name, value] of new URLSearchParams(text)) {
    const earlier = fields.get(name)
    if (Array.isArray(earlier)) earlier.push(value)
    else fields.set(name, earlier === undefined ? value : [earlier, value])
  }
  return Object.fromEntries(fields)
}
