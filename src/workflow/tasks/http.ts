import type { JsonObject } from '../../kernel/json.js'
import type { Origin } from '../../kernel/source.js'
import { didYouMean } from '../../text/suggest.js'
import { at, type Faults } from '../faults.js'
import { OPEN } from '../templates.js'

export const HTTP_KIND = 'http.request'

const methods = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']
const example = 'write a method and a target, as in "GET /orders" or "POST https://example.com/orders"'

/** The arguments of `http.request` that `http: METHOD TARGET` stands for. */
export function requestLineOf(
  line: string,
  own: JsonObject,
  origin: Origin,
  faults: Faults,
): JsonObject | undefined {
  const refuse = (message: string, help = example): JsonObject | undefined => {
    faults.invalid(at(origin, 'http'), message, help)
    return undefined
  }
  const repeated = ['method', 'url', 'path'].filter((key) => Object.hasOwn(own, key))
  for (const key of repeated)
    faults.invalid(at(origin, 'with', key), `"http" already gives the ${key}`, `remove "${key}"`)

  const [, method, target] = /^(\$\{\{.*?\}\}|[A-Za-z-]+)\s+(\S.*)$/.exec(line.trim()) ?? []
  if (method === undefined || target === undefined) return refuse(`"${line.trim()}" is not a request`)
  const meant = methods.includes(method.toUpperCase()) ? undefined : didYouMean(method.toUpperCase(), methods)
  if (meant) return refuse(`"${method}" is not an HTTP method`, `did you mean "${meant}"?`)
  if (/\sHTTP\/[\d.]+$/.test(target))
    return refuse('a request has no HTTP version here', 'end it at the target')
  if (repeated.length > 0) return undefined
  if (/^https?:\/\//i.test(target)) return { method, url: target }
  // A path may turn out to be a whole URL, which is all that is known of what a placeholder starts.
  if (target.startsWith('/') || target.startsWith(OPEN)) return { method, path: target }
  return refuse(`the target "${target}" must start with /, http:// or https://`)
}
