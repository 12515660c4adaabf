import type { RunContext } from '../kernel/capability.js'
import { isJsonObject, type JsonObject } from '../kernel/json.js'
import type { Call, Plan } from '../kernel/plan.js'
import type { SecretReference } from '../kernel/policy.js'
import { escapeRegExp, isTooShortToSearch } from '../kernel/secrets.js'
import { callsOf } from '../recovery/graph.js'
import { literalAt } from '../workflow/render.js'
import { type Replace, replaceCredentials, replaceInVariables } from './credential-fields.js'

/**
 * Learns what it can before the first event, since a secret cannot be taken out of an event afterwards.
 * Returns the credentials that were given, and are too short to search for.
 */
export function learnSecrets(
  { plan, env, secrets }: Pick<RunContext, 'plan' | 'env' | 'secrets'>,
  inputs: JsonObject,
): Set<string> {
  for (const reference of secretReferencesOf(plan))
    if ('env' in reference) secrets.add(env[reference.env] ?? '')
  for (const input of new Set(everyCallOf(plan).map((call) => call.input))) {
    const headers = literalAt(input, ['headers'])
    if (isJsonObject(headers)) secrets.addHeaders(headers)
  }
  const short = new Map<string, [credential: string, name: string]>()
  const learn: Replace = (credential, name) => {
    if (isTooShortToSearch(credential)) short.set(`${name}=${credential}`, [credential, name])
    else secrets.add(credential)
    return undefined
  }
  replaceCredentials(inputs, learn)
  for (const { vars } of [...plan.tasks, plan.outputs ?? { vars: {} }]) replaceInVariables(vars, learn)
  const items = new Set<string>()
  for (const { expansion } of short.size > 0 ? plan.tasks : [])
    replaceCredentials(expansion?.bindings ?? {}, (item, name) => void items.add(`${name}=${item}`))
  return new Set(
    [...short].flatMap(([key, [credential, name]]) =>
      isWrittenIn(plan, items.has(key) ? BEFORE_ITEM : beforeValueOf(name), credential) ? [] : credential,
    ),
  )
}

const BEFORE_ITEM = String.raw`(?:[[,]|- )\s*`

function beforeValueOf(name: string): string {
  return String.raw`\b${escapeRegExp(name)}["']?: *`
}

/** The file is stored as it is, so masking a default would hide nothing, and `resume` would have to ask for it. */
function isWrittenIn({ sources }: Plan, before: string, value: string): boolean {
  const entry = new RegExp(String.raw`${before}["']?${escapeRegExp(value)}["']? *(?:[,}\]#]|$)`, 'm')
  return Object.values(sources).some((text) => entry.test(text))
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

export function everyCallOf({ tasks, definitions }: Plan): Call[] {
  const tools = Object.values(definitions.agents).flatMap((agent) => agent.tools)
  return [...tasks.flatMap(callsOf), ...tools.flatMap(({ call }) => call ?? [])]
}
