import type { Call } from '../kernel/call.js'
import type { RunContext } from '../kernel/capability.js'
import { type Json, jsonEqual, type JsonObject, mapValues, valueAt } from '../kernel/json.js'
import type { Plan } from '../kernel/plan.js'
import type { SecretReference } from '../kernel/policy.js'
import { REDACTED, type Secrets } from '../kernel/secrets.js'
import { plansIn } from '../kernel/suite.js'
import type { Lookup, Template } from '../kernel/template.js'
import { callsOf } from '../kernel/calls-of-task.js'
import { type Replace, replaceCredentials, replaceInTask, replaceInVariables } from '../secrets/fields.js'
import { escapeRegExp } from '../secrets/known.js'
import { holdsCredential } from '../secrets/names.js'
import { pathsOf, render } from '../workflow/render.js'

/** Learns what it can before the first event, since a secret cannot be taken out of an event afterwards. */
export function learnSecrets(
  context: Pick<RunContext, 'plan' | 'env' | 'secrets'>,
  inputs: JsonObject,
): void {
  for (const plan of plansIn(context.plan))
    learnSecretsOfFile({ ...context, plan }, plan === context.plan ? inputs : { ...plan.inputs, ...inputs })
}

function learnSecretsOfFile(
  { plan, env, secrets }: Pick<RunContext, 'plan' | 'env' | 'secrets'>,
  inputs: JsonObject,
): void {
  for (const reference of secretReferencesOf(plan))
    if ('env' in reference) secrets.add(env[reference.env] ?? '')
  secrets.learn([inputs, ...Object.values(plan.sources)])
  const variables = [...plan.tasks, plan.outputs ?? { vars: {} }].map(({ vars }) => vars)
  // An input is a secret by the name of the field that it fills, too.
  const lookup: Lookup = (path) => valueAt({ inputs }, path)
  const requests = new Set(everyCallOf(plan).map(({ input }) => input))
  for (const { settings, run } of Object.values(plan.services ?? {}))
    requests.add({ map: { ...settings, ...(run && { run: run.input }) } })
  for (const template of [...requests, ...variables.map((map) => ({ map }))])
    secrets.learn(knownPartOf(template, lookup))

  // What was given from outside the file counts at any length.
  const given = new Map<string, [credential: string, name: string]>()
  const collect: Replace = (credential, name) => void given.set(`${name}=${credential}`, [credential, name])
  replaceCredentials(inputs, collect)
  for (const vars of variables) replaceInVariables(vars, collect)
  const items = new Set<string>()
  for (const { expansion } of given.size > 0 ? plan.tasks : [])
    replaceCredentials(expansion?.bindings ?? {}, (item, name) => void items.add(`${name}=${item}`))
  for (const [key, [credential, name]] of given) {
    const before = items.has(key) ? BEFORE_ITEM : beforeValueOf(name)
    if (holdsCredential(name, credential) && !isWrittenIn(plan, before, credential)) secrets.add(credential)
  }
}

/** The template, with null for each value that reads what `lookup` does not have. */
function knownPartOf(template: Template, lookup: Lookup): Json {
  if ('map' in template) return mapValues(template.map, (part) => knownPartOf(part, lookup))
  if ('list' in template) return template.list.map((part) => knownPartOf(part, lookup))
  const isValue = !('expression' in template) || 'path' in template.expression
  const isKnown = pathsOf(template).every((path) => {
    const value = lookup(path)
    return value !== undefined && !('text' in template && typeof value === 'object')
  })
  return isValue && isKnown ? render(template, lookup) : null
}

/** The ledger looks only for long secrets in a plan. The same plan comes back if its variables hold no other. */
export function planWithoutSecrets(plan: Plan, secrets: Secrets): Plan {
  const masked: string[] = []
  const mask: Replace = (credential) =>
    secrets.occurIn(credential) && masked.push(credential) ? REDACTED : undefined
  const outputs = plan.outputs && { ...plan.outputs, vars: replaceInVariables(plan.outputs.vars, mask) }
  const tasks = plan.tasks.map((task) => replaceInTask(task, mask))
  return masked.length > 0 ? { ...plan, outputs, tasks } : plan
}

/** A default is left as the stored plan has it, so that `resume` need not ask for it. */
export function inputsWithoutSecrets(inputs: JsonObject, plan: Plan, secrets: Secrets): JsonObject {
  return mapValues(inputs, (value, name) =>
    jsonEqual(value, valueAt(plan.inputs, [name]))
      ? value
      : (valueAt(secrets.redact({ [name]: value }), [name]) ?? REDACTED),
  )
}

const BEFORE_ITEM = String.raw`(?:[[,]|- )\s*`

function beforeValueOf(name: string): string {
  return String.raw`\b${escapeRegExp(name)}["']?: *`
}

/** Whoever reads the repository knows such a value, and searching for a short one would garble the word `app`. */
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
    ...Object.values(plan.services ?? {}).flatMap(({ secretHeaders, run }) => [
      ...Object.values(secretHeaders),
      ...(run?.references ?? []).map(({ reference }) => reference),
    ]),
    ...(policy.network.customCa ? [policy.network.customCa] : []),
  ]
}

export function everyCallOf({ tasks, definitions }: Plan): Call[] {
  const tools = Object.values(definitions.agents).flatMap((agent) => agent.tools)
  return [...tasks.flatMap(callsOf), ...tools.flatMap(({ call }) => call ?? [])]
}

/** The host's secrets, once it has learnt those of the plan. */
export function secretsKnownTo({ env, secrets }: Pick<RunContext, 'env' | 'secrets'>, plan: Plan): Secrets {
  learnSecrets({ plan, env, secrets }, {})
  return secrets
}
