import type { Environment } from '../kernel/capability.js'
import type { JsonObject } from '../kernel/json.js'
import { configError } from '../kernel/operation-error.js'
import { mapStrings } from '../matching/params.js'

const MOST_NESTED = 25
const opening = /\$\{([A-Z_][A-Z0-9_]*)(\}|:-)/

/** Fills `${NAME}` and `${NAME:-default}` in string values. With `rescan`, also those inside a variable's value. */
export function interpolate(document: JsonObject, env: Environment, rescan: boolean): JsonObject {
  const unset = new Set<string>()

  function expand(text: string, depth: number): string {
    let done = ''
    for (let rest = text; ;) {
      const match = opening.exec(rest)
      if (!match) return done + rest
      const [{ length }, name = '', ending] = match
      const start = match.index + length
      const end = ending === '}' ? start - 1 : closingBrace(rest, start)
      if (end < 0) return done + rest
      if (depth >= MOST_NESTED) {
        throw configError(`\${${name}} refers to itself, or is nested more than ${MOST_NESTED} deep`, {
          detail: { variables: [name] },
        })
      }
      const value = env[name]
      done += rest.slice(0, match.index)
      if (value !== undefined) done += rescan ? expand(value, depth + 1) : value
      else if (ending === '}') unset.add(name)
      else done += expand(rest.slice(start, end), depth + 1)
      rest = rest.slice(end + 1)
    }
  }

  const filled = mapStrings(document, (text) => expand(text, 0)) as JsonObject
  if (unset.size === 0) return filled
  const variables = [...unset].sort()
  throw configError(`the config needs variables that are not set: ${variables.join(', ')}`, {
    detail: { variables },
    hint: 'Set them, list them in a .env file beside the config, or give a default as in ${NAME:-text}.',
  })
}

function closingBrace(text: string, start: number): number {
  let open = 1
  for (const { 0: mark, index } of text.slice(start).matchAll(/\$\{|\}/g)) {
    open += mark === '}' ? -1 : 1
    if (open === 0) return start + index
  }
  return -1
}
