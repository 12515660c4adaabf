// A stub's response, filled from the request.
import { validateHeaderValue } from 'node:http'
import { segmentName } from '../../config/review-mocks.js'
import { isJsonObject, type Json, mapValues, stringifyJson } from '../../kernel/json.js'
import { escapeHint, Generators } from '../../matching/generators.js'
import { asText, mapStrings, placeholder } from '../../matching/params.js'
import { suggestion } from '../../text/suggest.js'
import type { Call } from './request.js'
import type { ReadyStub } from './stubs.js'

export interface Reply {
  status: number
  headers: Record<string, string>
  text: string
}

/** A `{name}` for which the request has no value. */
export class Unfilled extends Error {}

export function replyOf(status: number, body: Json, given: Reply['headers'] = {}): Reply {
  if (body === null) return { status, headers: given, text: '' }
  const hasType = Object.keys(given).some((name) => name.toLowerCase() === 'content-type')
  const isJson = isJsonObject(body) || Array.isArray(body)
  const type = isJson ? 'application/json' : 'text/plain; charset=utf-8'
  return { status, headers: hasType ? given : { 'Content-Type': type, ...given }, text: asText(body) }
}

/** `missing` are the captures that found nothing, and were filled as empty. */
export async function render(stub: ReadyStub, call: Call) {
  const texts = implicitValues(stub, call)
  const wholes = new Map<string, Json>()
  const missing: { name: string; from: string }[] = []
  for (const { name, type, program } of stub.captures) {
    const [value = null] = await program.pick(call)
    if (value === null) missing.push({ name, from: program.source })
    if (type === 'object') wholes.set(`{${name}}`, value)
    else texts.set(name, type === 'json' && value !== null ? stringifyJson(value) : value)
  }

  const fillText = (text: string) =>
    text.replace(placeholder, (token, name: string | undefined) => {
      if (name === undefined) return literalIn(token)
      if (texts.has(name)) return asText(texts.get(name) ?? '')
      const help = suggestion(name, texts.keys())
      throw new Unfilled(
        `the request has no value for ${token}${help ? `: ${help}` : `. ${escapeHint(token)}`}`,
      )
    })
  const fill = (text: string) => (wholes.has(text) ? (wholes.get(text) ?? null) : fillText(text))

  const { status, headers = {}, body = null } = stub.response
  const filled = mapValues(headers, fillText)
  for (const [name, value] of Object.entries(filled)) validateHeaderValue(name, value)
  return { reply: replyOf(status, mapStrings(body, fill), filled), missing }
}

/** The path goes over the body, so that a body cannot pose as another resource. */
function implicitValues({ segments }: ReadyStub, { path, body }: Call): Map<string, Json> {
  const values = new Map(isJsonObject(body) ? Object.entries(body) : [])
  for (const [index, given] of path.split('/').entries()) {
    const name = segmentName(segments[index] ?? '')
    if (name !== undefined) values.set(name, given)
  }
  return values
}

/** Generators are not filled here, but `{{raw:{id}}}` keeps braces as text, as it does everywhere. */
function literalIn(token: string): string {
  return token.startsWith('{{raw:{') ? new Generators().valueOf(token) : token
}
