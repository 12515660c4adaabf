import { registry as builtIn } from '../capabilities/registry.js'
import type { Execution, RegisteredKind, Registry as Kinds } from '../kernel/capability.js'
import type { EffectTraits } from '../kernel/effect.js'
import { AgentctlError, messageOf } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'
import type { Json } from '../kernel/json.js'
import { validatorOf } from '../workflow/json-schema.js'
import { type ControlPlane, registryOf } from './control-plane.js'
import { jsonOf, plainJson } from './plain-json.js'
import type { CapabilityOptions, Handler, Registry } from './registry.js'
import { lifecycleOf, Task } from './task.js'

const traitsByEffect: Record<NonNullable<CapabilityOptions['effect']>, EffectTraits> = {
  mutation: { effectClass: 'external_mutate', risk: 'high', idempotency: 'at_most_once', scope: 'external' },
  idempotent: {
    effectClass: 'external_mutate',
    risk: 'medium',
    idempotency: 'idempotent',
    scope: 'external',
  },
  observation: { effectClass: 'observe', risk: 'low', idempotency: 'idempotent', scope: 'external' },
}

/** The built-in kinds, and one more for each capability of the plane. */
export async function kindsWith(plane: ControlPlane | undefined): Promise<Kinds> {
  if (plane === undefined) return builtIn
  const registry = registryOf(plane)
  const kinds = new Map(builtIn)
  for (const [name, { handler, ...options }] of registry.entries) {
    if (kinds.has(name) || name === 'router' || name.includes(':')) {
      throw new AgentctlError('usage', `in a workflow, "${name}" already means something else`, {
        hint: 'Register the capability under a name that is no built-in kind and has no colon.',
      })
    }
    kinds.set(name, await kindOf(registry, name, handler, options))
  }
  return kinds
}

async function kindOf(
  registry: Registry,
  name: string,
  handler: Handler,
  { effect = 'mutation', inputSchema = { type: 'object' } }: CapabilityOptions,
): Promise<RegisteredKind> {
  const traits = traitsByEffect[effect]
  const validate = await validatorOf(inputSchema).catch((cause: unknown) => {
    throw new AgentctlError('usage', `the inputSchema of "${name}" is faulty: ${messageOf(cause)}`, { cause })
  })
  return {
    kind: name,
    description: 'A custom capability.',
    inputSchema,
    validate,
    traits,
    policyName: name,
    predictability: 'requires_execution',
    load: () =>
      Promise.resolve({
        prepare: (input, { taskId }) => ({
          effect: { ...traits, operation: name, policyName: name, summary: name },
          execute(execution) {
            const task = new Task({ id: taskId, payload: plainJson(input) })
            return runHandler(task, execution, () => registry.run(name, handler, task))
          },
        }),
      }),
  }
}

async function runHandler(task: Task, execution: Execution, run: () => Promise<void>): Promise<Json> {
  const lifecycle = lifecycleOf(task)
  const cancel = () => lifecycle.cancel()
  lifecycle.owner = { claim: (usage) => execution.claim(usage) }
  execution.signal.addEventListener('abort', cancel)
  await run().finally(() => execution.signal.removeEventListener('abort', cancel))
  const { state, error, result } = lifecycle
  if (error) {
    const outcome = state === 'denied' ? 'not_applied' : undefined
    throw new TaskError(error.kind, error.message, { outcome, transient: state === 'failed' })
  }
  try {
    return jsonOf(result)
  } catch (cause) {
    const message = `its result is not JSON: ${messageOf(cause)}`
    throw new TaskError('error', message, { outcome: 'applied', cause })
  }
}
