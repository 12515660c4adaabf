import type { Call } from '../kernel/call.js'
import type { Registry } from '../kernel/capability.js'
import { type EffectClass, type EffectTraits, type Predictability, pureTraits } from '../kernel/effect.js'
import { runsAgent } from '../kernel/kinds.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import { needsApproval } from '../kernel/policy.js'
import { providerKinds } from './definitions/provider-kinds.js'

export function predictabilityOf({ work }: PlanTask, kinds: Registry): Predictability {
  if (work.type !== 'call') return 'fully_predictable'
  return kinds.get(work.call.kind)?.predictability ?? 'requires_execution'
}

/** What a plan may call on. An effect is listed with the worst that its kind can do. */
export function requirementsOf(plan: Plan, kinds: Registry): object {
  const { providers, agents, tools, actions } = plan.definitions
  const tasksByAction = new Map<string, Set<string>>()
  for (const { id, work, compensate } of plan.tasks) {
    for (const call of [work.type === 'call' ? work.call : undefined, compensate?.call]) {
      if (call?.name === undefined || runsAgent(kinds, call)) continue
      tasksByAction.set(call.name, (tasksByAction.get(call.name) ?? new Set<string>()).add(id))
    }
  }
  const processes = byName(actions)
    .filter(([name, { command }]) => command !== undefined && tasksByAction.has(name))
    .map(([action, { isolation, container }]) => ({
      action,
      tasks: [...(tasksByAction.get(action) ?? [])],
      isolation,
      container,
    }))
  return {
    providers: byName(providers).map(([name, { kind }]) => ({
      name,
      kind,
      agents: byName(agents).flatMap(([agent, { provider }]) => (provider === name ? [agent] : [])),
      capabilities: providerKinds[kind].capabilities,
    })),
    tools: byName(tools).map(([name, { capability, effectClass, risk, approval }]) => ({
      name,
      capability,
      effectClass,
      risk,
      approval,
    })),
    effects: plan.tasks.flatMap((task) => declaredEffectsOf(task, plan, kinds)),
    processes: processes.length > 0 ? processes : undefined,
  }
}

function byName<Value>(entries: Record<string, Value>): [string, Value][] {
  return Object.entries(entries).sort(([left], [right]) => (left < right ? -1 : 1))
}

interface DeclaredEffect {
  task: string
  operation: string
  effectClass: EffectClass
  approvalPossible: boolean
  predictability: Predictability
}

export function declaredEffectsOf(
  task: PlanTask,
  { policy, definitions }: Plan,
  kinds: Registry,
): DeclaredEffect[] {
  if (task.work.type !== 'call') return []
  const { call } = task.work
  const effect = (operation: string, traits: EffectTraits | undefined, gated = false) => ({
    task: task.id,
    operation,
    effectClass: (traits ?? pureTraits).effectClass,
    approvalPossible: gated || (traits !== undefined && needsApproval(policy.approval, traits)),
    predictability: predictabilityOf(task, kinds),
  })
  const traitsOf = ({ kind }: Call) => kinds.get(kind)?.traits
  const operationOf = ({ name, kind }: Call) => `action:${name ?? kind}`

  const effects: DeclaredEffect[] = []
  if (runsAgent(kinds, call)) {
    effects.push(effect(`agent:${call.name ?? ''}`, traitsOf(call), task.approval === 'always'))
    for (const { name, call: toolCall } of definitions.agents[call.name ?? '']?.tools ?? []) {
      const tool = toolCall ? undefined : definitions.tools[name]
      const traits = toolCall
        ? traitsOf(toolCall)
        : tool && { ...tool, scope: 'runner' as const, approval: undefined }
      effects.push(effect(`tool:${name}`, traits, tool?.approval === 'always'))
    }
  } else {
    const traits = traitsOf(call)
    effects.push(
      effect(
        operationOf(call),
        traits && { ...traits, scope: task.scope ?? traits.scope },
        task.approval === 'always',
      ),
    )
  }
  const undo = task.compensate?.call
  return undo ? [...effects, effect(`compensate:${operationOf(undo)}`, traitsOf(undo))] : effects
}
