import type { Call } from '../../kernel/call.js'
import type { Registry, RunContext } from '../../kernel/capability.js'
import { digestOf } from '../../kernel/digest.js'
import { parseJson, stringifyJson } from '../../kernel/json.js'
import { actionOf, agentOf } from '../../kernel/kinds.js'
import type { Plan, PlanTask } from '../../kernel/plan.js'
import { REDACTED } from '../../kernel/secrets.js'
import { replaceInTask } from '../../secrets/fields.js'

/** Covers what a task does, and not where it is written. A stored plan is redacted, so every plan is, here. */
export function fingerprintOf(plan: Plan, task: PlanTask, { secrets, kinds }: RunContext): string {
  const { work, reconcile, compensate } = task
  const definition = {
    ...replaceInTask(task, (credential) => (secrets.occurIn(credential) ? REDACTED : undefined)),
    origin: undefined,
    after: undefined,
    work: work.type === 'call' ? meaningOf(plan, kinds, work.call) : work,
    reconcile: reconcile && { ...reconcile, call: meaningOf(plan, kinds, reconcile.call) },
    compensate: compensate && {
      ...compensate,
      origin: undefined,
      call: meaningOf(plan, kinds, compensate.call),
    },
  }
  return `sha256:v1:${digestOf(secrets.redactWritten(parseJson(stringifyJson(definition))))}`
}

function meaningOf(plan: Plan, kinds: Registry, call: Call): object {
  const { providers, tools } = plan.definitions
  const agent = agentOf(plan, kinds, call)
  const definition = agent && {
    ...agent,
    provider: providers[agent.provider],
    tools: agent.tools.map((tool) => [
      tool.name,
      tool.call ? meaningOf(plan, kinds, tool.call) : tools[tool.name],
    ]),
  }
  return { ...call, origin: undefined, definition: definition ?? actionOf(plan, kinds, call) }
}
