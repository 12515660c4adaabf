import type { Environment } from '../kernel/capability.js'
import { isJsonObject, type Json, type JsonObject } from '../kernel/json.js'
import { configError } from '../kernel/operation-error.js'
import type { Layer } from './layer.js'

const PREFIX = 'AGCTL_'

/** Only a file may grant writing to a database. */
const protectedFields = ['writable', 'mode']

/** Only a file may say what is run, or that a service's data does not matter. */
const protectedOfService = ['run', 'shell', 'cwd', 'env', 'scope']

/** A layer for each variable such as `AGCTL_SERVICES__ORDER_SERVICE__BASE_URL`. */
export function overrideLayers(document: JsonObject, env: Environment): Layer[] {
  return Object.keys(env)
    .sort()
    .flatMap((name) => {
      const segments = name.slice(PREFIX.length).toLowerCase().split('__')
      if (!name.startsWith(PREFIX) || segments.length < 2 || segments.includes('')) return []
      const text = env[name]
      if (text === undefined) return []
      const [section, , ofEntry = ''] = segments
      const field = section === 'services' ? ofEntry : (segments.at(-1) ?? '')
      const refused =
        section === 'services' ? protectedOfService : section === 'database' ? protectedFields : []
      if (refused.includes(field)) {
        throw configError(`${name} is refused: "${field}" can be set only in a file`, { detail: { field } })
      }
      return [{ name, value: nest(document, segments, text) as JsonObject, placeOf: () => name }]
    })
}

function nest(existing: Json | undefined, [segment, ...rest]: string[], text: string): Json {
  if (segment === undefined) return text
  const [key = segment, child] =
    Object.entries(isJsonObject(existing) ? existing : {}).find(
      ([name]) => name.toLowerCase().replaceAll('-', '_') === segment,
    ) ?? []
  return { [key]: nest(child, rest, text) }
}
