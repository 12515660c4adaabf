import type { RunContext } from '../kernel/capability.js'
import { isJsonObject, type Json, type JsonObject } from '../kernel/json.js'
import type { Call, Plan } from '../kernel/plan.js'
import type { SecretReference } from '../kernel/policy.js'
import { isCredentialName, type Secrets } from '../kernel/secrets.js'
import type { Template } from '../kernel/template.js'
import { literalAt } from '../workflow/render.js'
import { callsOf } from './graph.js'

/** Learns what it can before the first event, since a secret cannot be taken out of an event afterwards. */
export function learnSecrets({ plan, env, secrets }: RunContext, inputs: JsonObject): void {
  for (const reference of secretReferencesOf(plan))
    if ('env' in reference) secrets.add(env[reference.env] ?? '')
  for (const input of new Set(everyCallOf(plan).map((call) => call.input))) {
    const headers = literalAt(input, ['headers'])
    if (isJsonObject(headers)) secrets.addHeaders(headers)
  }
  learnCredentials(secrets, inputs)
  for (const { vars } of [...plan.tasks, plan.outputs ?? { vars: {} }]) {
    for (const [name, value] of Object.entries<Template>(vars)) {
      if ('literal' in value) learnCredentials(secrets, { [name]: value.literal })
    }
  }
}

export function secretReferencesOf(plan: Plan): SecretReference[] {
  const { definitions, policy } = plan
  const { actions, providers, mcpServers, a2aPeers } = definitions
  return [
    ...new Set(everyCallOf(plan).flatMap((call) => call.references.map(({ reference }) => reference))),
    ...Object.values(actions).flatMap((action) => Object.values(action.env)),
    ...Object.values(providers).flatMap(({ credential }) => credential ?? []),
    ...[providers, mcpServers, a2aPeers].flatMap((peers) =>
      Object.values<{ headers: Record<string, SecretReference> }>(peers).flatMap(({ headers }) =>
        Object.values(headers),
      ),
    ),
    ...(policy.network.customCa ? [policy.network.customCa] : []),
  ]
}

function everyCallOf({ tasks, definitions }: Plan): Call[] {
  const tools = Object.values(definitions.agents).flatMap((agent) => agent.tools)
  return [...tasks.flatMap(callsOf), ...tools.flatMap(({ call }) => call ?? [])]
}

function learnCredentials(secrets: Secrets, values: JsonObject | Json[]): void {
  for (const [name, value] of Object.entries(values)) {
    if (!isJsonObject(value) && isCredentialName(name)) secrets.addAll(value)
    else if (isJsonObject(value) || Array.isArray(value)) learnCredentials(secrets, value)
  }
}
