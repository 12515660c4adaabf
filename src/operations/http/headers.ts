import { type Json, type JsonObject, mapValues } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import { asText, type Bindings, fillText } from '../../matching/params.js'

export const httpToken = /^[\w!#$%&'*+.^`|~-]+$/

/** What a Set-Cookie header holds beside the cookie, and a client never sends back. */
const cookieAttribute =
  /;\s*(?:(?:path|domain|expires|max-age|samesite|priority)=[^;]*|(?:secure|httponly|partitioned)\s*(?=;|$))/gi

/** A list repeats the name. */
export type Fields = Record<string, string | string[]>

export function fieldsOf(given: JsonObject): Fields {
  return mapValues(given, (value: Json) => (Array.isArray(value) ? value.map(asText) : asText(value)))
}

/** `given` goes over the template's headers, and those over the service's `defaults`. Null removes one. */
export function headersOf(
  template: Record<string, string>,
  given: JsonObject,
  bindings: Bindings,
  defaults: Record<string, string> = {},
): Fields {
  const headers = {
    ...notReplaced(defaults, { ...template, ...given }),
    ...mapValues(notReplaced(template, given), (value) => fillText(value, bindings)),
    ...withCookiesTogether(
      fieldsOf(Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null))),
    ),
  }
  return mapValues(headers, (value, name) => {
    const at = Object.hasOwn(given, name) ? 'headers' : 'params'
    if (!httpToken.test(name)) {
      // What follows a colon or a space is probably the header's value.
      throw configError(`"${name.replace(/(?<=[:\s])[^]*/, '…')}" is not a header name`, { at })
    }
    if (!Array.isArray(value)) return lineOf(value, name, at)
    const lines = value.map((item) => lineOf(item, name, at))
    // A request has one Cookie header at most.
    const areCookies = name.toLowerCase() === 'cookie' && lines.length > 0
    return areCookies ? lines.map((line) => line.replace(cookieAttribute, '')).join('; ') : lines
  })
}

/** `Cookie` and `cookie` are one header. */
function withCookiesTogether(headers: Fields): Fields {
  const [first, ...others] = Object.keys(headers).filter((name) => name.toLowerCase() === 'cookie')
  if (first === undefined || others.length === 0) return headers
  const rest = Object.entries(headers).filter(([name]) => !others.includes(name))
  return { ...Object.fromEntries(rest), [first]: [first, ...others].flatMap((name) => headers[name] ?? []) }
}

function notReplaced(headers: Record<string, string>, over: JsonObject): Record<string, string> {
  const replaced = new Set(Object.keys(over).map((name) => name.toLowerCase()))
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !replaced.has(name.toLowerCase())))
}

function lineOf(value: string, name: string, at: string): string {
  if (!/[^\P{Cc}\t]/u.test(value.trim())) return value.trim()
  throw configError(`the header ${name} would hold a line break or a control character`, {
    at,
    detail: { header: name },
  })
}
