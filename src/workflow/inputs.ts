import { AgentctlError } from '../kernel/errors.js'
import {
  isJsonObject,
  type Json,
  type JsonObject,
  jsonOrText,
  jsonType,
  MAX_DEPTH,
  nestsDeeperThan,
} from '../kernel/json.js'
import { HASH_COMMENTS } from '../yaml/comments.js'

/** A YAML or JSON map. `where` names the option or file that it came from. */
export async function parseInputs(text: string, where: string): Promise<JsonObject> {
  if (text.trim() === '') return {}
  const { parseYaml } = await import('../yaml/document.js')
  const value = parseYaml(text, where).value ?? {}
  const hint = 'Write one "name: value" a line, or a JSON object.'
  if (!isJsonObject(value)) {
    if (/^\s*\/[/*]/.test(text)) throw new AgentctlError('usage', `in ${where}, ${HASH_COMMENTS}`, { hint })
    const message = `${where} must be a map of names to values, not of type ${jsonType(value)}`
    throw new AgentctlError('usage', message, { hint })
  }
  const slip = slipIn(value)
  if (slip) throw new AgentctlError('usage', `in ${where}, ${slip}`, { hint })
  return value
}

/** YAML takes `{version:2}` and a `//` comment for a key, so the value that was meant would silently not be set. */
export function slipIn(map: JsonObject): string | undefined {
  for (const [key, value] of Object.entries(map)) {
    if (/^\/[/*][^]*["']$/.test(key)) return HASH_COMMENTS
    const name = value === null ? /^([\w-]+) ?[:=]/.exec(key)?.[1] : undefined
    if (name !== undefined) return `"${name}" needs a colon and a space before its value`
  }
  return undefined
}

/** `KEY=VALUE`. The value is JSON if it parses, and a string otherwise. */
export function parseAssignment(assignment: string): [string, Json] {
  const equals = assignment.indexOf('=')
  if (equals < 1) {
    throw new AgentctlError('usage', `"${assignment}" is not in the form KEY=VALUE`, {
      hint: 'For example: version=1.4.0',
    })
  }
  const [key, text] = [assignment.slice(0, equals), assignment.slice(equals + 1)]
  if (!/^[\w-]+$/.test(key)) {
    throw new AgentctlError(
      'usage',
      `no template could read "${key}": a name holds letters, digits, _ and -`,
      {
        hint: `For a nested value, give the whole of it as JSON: image='{"tag":"1.4.0"}'`,
      },
    )
  }
  return [key, withinDepth(jsonOrText(text), `"${key}"`)]
}

/** For JSON from a command line or a file, which the YAML reader's own limit does not cover. */
export function withinDepth(value: Json, name: string): Json {
  if (!nestsDeeperThan(MAX_DEPTH, value)) return value
  throw new AgentctlError('usage', `${name} is nested more than ${MAX_DEPTH} levels deep`)
}
