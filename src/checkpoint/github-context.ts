import { readFileSync } from 'node:fs'
import type { Environment } from '../kernel/capability.js'
import { AgentctlError, messageOf } from '../kernel/errors.js'
import { type Json, type JsonObject, parseJson } from '../kernel/json.js'

// Named one by one, so that neither the token nor the runner's command files can reach a template.
const keys = [
  'actor',
  'actor_id',
  'api_url',
  'base_ref',
  'event_name',
  'graphql_url',
  'head_ref',
  'job',
  'ref',
  'ref_name',
  'ref_type',
  'repository',
  'repository_id',
  'repository_owner',
  'repository_owner_id',
  'run_attempt',
  'run_id',
  'run_number',
  'server_url',
  'sha',
  'triggering_actor',
  'workflow',
  'workflow_ref',
  'workflow_sha',
  'workspace',
]

/** What templates read as `github.*`. It is empty outside GitHub Actions. */
export function githubContext(env: Environment): JsonObject {
  const context: JsonObject = {}
  for (const key of keys) {
    const value = env[`GITHUB_${key.toUpperCase()}`]
    if (value !== undefined) context[key] = value
  }
  if (env.GITHUB_EVENT_PATH) context.event = readEvent(env.GITHUB_EVENT_PATH)
  return context
}

function readEvent(path: string): Json {
  try {
    return parseJson(readFileSync(path, 'utf8'))
  } catch (cause) {
    throw new AgentctlError('usage', `cannot read the event in GITHUB_EVENT_PATH: ${messageOf(cause)}`, {
      cause,
      hint: 'Point the variable at a JSON file, or unset it.',
    })
  }
}
