// What a kind's descriptor says of a call or a task.
import type { Call } from './call.js'
import type { Registry } from './capability.js'
import type { ActionDefinition, AgentDefinition } from './definitions.js'
import type { Plan, PlanTask } from './plan.js'

export function runsAgent(kinds: Registry, subject: Call | PlanTask): boolean {
  const call = 'work' in subject ? subject.work.type === 'call' && subject.work.call : subject
  return call && kinds.get(call.kind)?.runsAgent === true
}

export function agentOf({ definitions }: Plan, kinds: Registry, call: Call): AgentDefinition | undefined {
  return runsAgent(kinds, call) ? definitions.agents[call.name ?? ''] : undefined
}

export function actionOf({ definitions }: Plan, kinds: Registry, call: Call): ActionDefinition | undefined {
  return runsAgent(kinds, call) ? undefined : definitions.actions[call.name ?? '']
}
