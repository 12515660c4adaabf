import { digestOf } from '../../kernel/digest.js'
import { parseJson, stringifyJson } from '../../kernel/json.js'
import type { Call, Plan, PlanTask } from '../../kernel/plan.js'
import { REDACTED, type Secrets } from '../../kernel/secrets.js'
import { replaceInTask } from '../credential-fields.js'

/** What was taken out of a stored plan. */
export interface Redaction {
  secrets: Secrets
  /** The credentials that were given, and are too short to search for. */
  short: ReadonlySet<string>
}

/** Covers what a task does, and not where it is written. A stored plan is redacted, so every plan is, here. */
export function fingerprintOf(plan: Plan, task: PlanTask, redaction: Redaction): string {
  const { work, reconcile, compensate } = task
  const definition = {
    ...maskedTask(task, redaction),
    origin: undefined,
    after: undefined,
    work: work.type === 'call' ? meaningOf(plan, work.call) : work,
    reconcile: reconcile && { ...reconcile, call: meaningOf(plan, reconcile.call) },
    compensate: compensate && { ...compensate, origin: undefined, call: meaningOf(plan, compensate.call) },
  }
  return `sha256:v1:${digestOf(redaction.secrets.redact(parseJson(stringifyJson(definition))))}`
}

/** A value that the file spells out is left, so that an edit to it shows. */
export function maskedTask(task: PlanTask, { short }: Redaction): PlanTask {
  return replaceInTask(task, (credential) => (short.has(credential) ? REDACTED : undefined))
}

function meaningOf(plan: Plan, call: Call): object {
  const { actions, agents, providers, tools } = plan.definitions
  const agent = call.kind === 'agent' ? agents[call.name ?? ''] : undefined
  const definition = agent && {
    ...agent,
    provider: providers[agent.provider],
    tools: agent.tools.map((tool) => [tool.name, tool.call ? meaningOf(plan, tool.call) : tools[tool.name]]),
  }
  return { ...call, origin: undefined, definition: definition ?? actions[call.name ?? ''] }
}
