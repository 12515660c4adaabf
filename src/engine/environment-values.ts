// What `${{ env.NAME }}` reads.
import type { RunContext } from '../kernel/capability.js'
import { TaskError } from '../kernel/failure.js'
import { isJsonObject, type Json, type JsonObject, jsonType, valueAt } from '../kernel/json.js'
import type { Plan } from '../kernel/plan.js'
import type { Run } from '../kernel/run.js'
import { isMasked, type Secrets } from '../kernel/secrets.js'
import { plansIn } from '../kernel/suite.js'
import type { Lookup } from '../kernel/template.js'
import { couldBeSecret, isCredentialName } from '../secrets/names.js'
import { holdsSuffixedCredential } from '../secrets/suffixed-names.js'
import { fitBooleans } from '../workflow/booleans.js'
import { generatorAt } from '../workflow/generated.js'
import { render } from '../workflow/render.js'

/** What templates can read before any task has run. */
export interface Roots {
  inputs: JsonObject
  github: JsonObject
  /** The variables of the environment that the plan reads, and that are set. */
  env: Record<string, string>
}

/** A run that goes on, or is undone, keeps the variables that `earlier` recorded, as it keeps its inputs. */
export function rootsOf(
  { plan, env, secrets }: Pick<RunContext, 'plan' | 'env' | 'secrets'>,
  { inputs, github }: Omit<Roots, 'env'>,
  earlier?: Run,
): Roots {
  const kept = new Map(earlier?.attempts.flatMap((attempt) => Object.entries(attempt.env ?? {})))
  const variables = (plan.env?.reads ?? []).flatMap((name) => {
    const recorded = kept.get(name)
    const value = recorded === undefined || isMasked(recorded) ? env[name] : recorded
    return typeof value === 'string' ? [[name, value] as const] : []
  })
  const roots = { inputs: { ...plan.inputs, ...inputs }, github, env: Object.fromEntries(variables) }
  for (const [name, value] of variables) learnVariable(name, value, secrets)
  for (const own of plansIn(plan)) learnDeclared(own, own === plan ? roots : rootsOfFile(own, roots), secrets)
  return roots
}

/** One of many files takes the run's inputs over its own defaults. */
export function rootsOfFile({ inputs }: Plan, roots: Roots): Roots {
  return { ...roots, inputs: { ...inputs, ...fitBooleans(inputs, roots.inputs, 'inputs').values } }
}

function learnDeclared(plan: Plan, roots: Roots, secrets: Secrets): void {
  for (const [name, template] of Object.entries(plan.env?.values ?? {})) {
    // Whoever reads the repository knows a value that the file spells out.
    if ('literal' in template) continue
    try {
      learnVariable(name, variableOf(plan, roots, name) ?? '', secrets)
    } catch (error) {
      // The first task that needs the variable reports this.
      if (!(error instanceof TaskError)) throw error
    }
  }
}

function learnVariable(name: string, value: string, secrets: Secrets): void {
  if ((isCredentialName(name) && couldBeSecret(value)) || holdsSuffixedCredential(name, value))
    secrets.add(value)
  else secrets.learn(value)
}

/** The variables to record with an attempt. A secret is read afresh by each one. */
export function plainVariablesOf({ env }: Roots, secrets: Secrets): { env?: Record<string, string> } {
  const plain = Object.entries(env).filter(([name, value]) => !isMasked(secrets.redact({ [name]: value })))
  return plain.length > 0 ? { env: Object.fromEntries(plain) } : {}
}

/** A plain value of `spec.env`, or else the environment's. */
export function variableOf(
  { env: declared }: Plan,
  roots: Roots,
  name: string,
  generated?: Lookup,
): string | undefined {
  const template = declared && Object.hasOwn(declared.values, name) ? declared.values[name] : undefined
  if (!declared || !template) return Object.hasOwn(roots.env, name) ? roots.env[name] : undefined
  const lookup: Lookup = (path) => {
    if (generatorAt(path)) return generated?.(path)
    const [root, key = '', ...rest] = path
    const variable = root === 'vars' && Object.hasOwn(declared.vars, key) ? declared.vars[key] : undefined
    return variable ? valueAt(render(variable, lookup), rest) : valueAt({ ...roots }, path)
  }
  return asVariable(name, render(template, lookup))
}

function asVariable(name: string, value: Json): string {
  if (value !== null && !Array.isArray(value) && !isJsonObject(value)) return String(value)
  throw new TaskError('error', `spec.env.${name} must be text, and is of type ${jsonType(value)}`, {
    outcome: 'not_applied',
  })
}
