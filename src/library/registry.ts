import { AgentctlError } from '../kernel/errors.js'
import { lifecycleOf, nameOf, refuseUnknown, type Task } from './task.js'

export type Handler<Payload = unknown> = (task: Task<Payload>) => unknown

type Denial = string | null | undefined

/** Returns a denial's reason, or nothing. */
export type Policy = (name: string, task: Task) => Denial | Promise<Denial>

const effects = ['mutation', 'idempotent', 'observation'] as const

/** What a workflow's engine needs to know of a capability. */
export interface CapabilityOptions {
  /** By default it is a `mutation` of the outside world: it needs approval, and is never silently repeated. */
  effect?: (typeof effects)[number]
  /** The JSON Schema of a task's `with`. By default any map fits. */
  inputSchema?: Record<string, unknown>
}

/** Capabilities by name, behind one policy. */
export class Registry {
  readonly entries = new Map<string, CapabilityOptions & { handler: Handler }>()

  constructor(private readonly policy: Policy | undefined) {
    if (policy !== undefined) assertFunction(policy, 'a policy')
  }

  add(name: string, handler: Handler, { effect, inputSchema, ...unknown }: CapabilityOptions): void {
    nameOf(name, "a capability's name")
    assertFunction(handler, `the handler of "${name}"`)
    refuseUnknown(unknown, 'a capability')
    if (effect !== undefined && !effects.includes(effect)) {
      throw new AgentctlError('usage', `the effect of "${name}" must be one of ${effects.join(', ')}`)
    }
    if (this.entries.has(name)) throw new AgentctlError('usage', `"${name}" is already registered`)
    this.entries.set(name, { handler, effect, inputSchema })
  }

  /** Takes the task to its end. */
  run(name: string, handler: Handler, task: Task): Promise<void> {
    return lifecycleOf(task).run(
      () => this.policy?.(name, task),
      () => handler(task),
    )
  }
}

function assertFunction(value: unknown, what: string): void {
  if (typeof value !== 'function') throw new AgentctlError('usage', `${what} must be a function`)
}
