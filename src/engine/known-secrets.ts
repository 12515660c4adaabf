import type { RunContext } from '../kernel/capability.js'
import { isJsonObject, type Json, type JsonObject } from '../kernel/json.js'
import type { Call, PlanTask } from '../kernel/plan.js'
import type { SecretReference } from '../kernel/policy.js'
import { isCredentialName, type Secrets } from '../kernel/secrets.js'
import type { Template } from '../kernel/template.js'

/** Learns what it can before the first event, since a secret cannot be taken out of an event afterwards. */
export function learnSecrets({ plan, env, secrets }: RunContext, inputs: JsonObject): void {
  const calls = plan.tasks.flatMap(callsOf)
  const { actions, providers, mcpServers, a2aPeers } = plan.definitions
  const references: SecretReference[] = [
    ...calls.flatMap((call) => call.references.map(({ reference }) => reference)),
    ...Object.values(actions).flatMap((action) => Object.values(action.env)),
    ...Object.values(providers).flatMap(({ credential }) => credential ?? []),
    ...[providers, mcpServers, a2aPeers].flatMap((peers) =>
      Object.values<{ headers: Record<string, SecretReference> }>(peers).flatMap(({ headers }) =>
        Object.values(headers),
      ),
    ),
  ]
  for (const reference of references) if ('env' in reference) secrets.add(env[reference.env] ?? '')
  for (const input of new Set(calls.map((call) => call.input))) {
    const headers = literalPart(input, 'headers')
    if (isJsonObject(headers)) secrets.addHeaders(headers)
  }
  learnCredentials(secrets, inputs)
}

function callsOf({ work, reconcile, compensate }: PlanTask): Call[] {
  return [work.type === 'call' ? work.call : undefined, reconcile?.call, compensate?.call].filter(
    (call) => !!call,
  )
}

/** What is written out, without placeholders, in the map at `key`. */
function literalPart(input: Template, key: string): Json | undefined {
  if ('literal' in input) return isJsonObject(input.literal) ? input.literal[key] : undefined
  const part = 'map' in input ? input.map[key] : undefined
  if (!part || 'literal' in part) return part?.literal
  const entries = 'map' in part ? Object.entries(part.map) : []
  return Object.fromEntries(
    entries.flatMap(([name, value]) => ('literal' in value ? [[name, value.literal]] : [])),
  )
}

function learnCredentials(secrets: Secrets, values: JsonObject): void {
  for (const [name, value] of Object.entries(values)) {
    if (isJsonObject(value)) learnCredentials(secrets, value)
    else if (isCredentialName(name)) secrets.addAll(value)
  }
}
