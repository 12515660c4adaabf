import { AgentctlError } from '../kernel/errors.js'
import {
  isJsonObject,
  type Json,
  type JsonObject,
  jsonType,
  MAX_DEPTH,
  nestsDeeperThan,
  parseJson,
} from '../kernel/json.js'

/** A YAML or JSON map. `where` names the option or file that it came from. */
export async function parseInputs(text: string, where: string): Promise<JsonObject> {
  if (text.trim() === '') return {}
  const { parseYaml } = await import('../kernel/yaml.js')
  const value = parseYaml(text, where).value ?? {}
  if (isJsonObject(value)) return value
  throw new AgentctlError(
    'usage',
    `${where} must be a map of names to values, not of type ${jsonType(value)}`,
    {
      hint: 'Write one "name: value" a line, or a JSON object.',
    },
  )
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
  const value = jsonOrText(text)
  if (nestsDeeperThan(MAX_DEPTH, value))
    throw new AgentctlError('usage', `"${key}" is nested more than ${MAX_DEPTH} levels deep`)
  return [key, value]
}

function jsonOrText(text: string): Json {
  try {
    return parseJson(text)
  } catch {
    return text
  }
}
