import { newId } from '../kernel/digest.js'
import { AgentctlError } from '../kernel/errors.js'
import { type Amounts, amountsOf, ExecutionBudget, limitsOf, usageOf } from './budget.js'
import { Lifecycle, type TaskState } from './lifecycle.js'

export type { TaskState }

const lifecycles = new WeakMap<object, Lifecycle>()

/** One piece of work. It is dispatched at most once, and only the control plane changes its state. */
export class Task<Payload = unknown> {
  readonly id: string
  readonly payload: Payload
  readonly budget: ExecutionBudget | undefined

  constructor(options: { id?: string; payload?: Payload; budget?: ExecutionBudget } = {}) {
    const { id = newId('task'), payload, budget, ...unknown } = options
    refuseUnknown(unknown, 'a task')
    this.id = nameOf(id, "a task's id")
    this.payload = payload as Payload
    this.budget = budget === undefined ? undefined : new ExecutionBudget(budget)
    lifecycles.set(this, new Lifecycle(id, limitsOf(this.budget ?? {})))
    Object.freeze(this)
  }

  get state(): TaskState {
    return lifecycleOf(this).state
  }

  /** What the handler returned, once the task has completed. */
  get result(): unknown {
    return lifecycleOf(this).result
  }

  /** Why the task ended, unless it completed. */
  get error(): string | undefined {
    return lifecycleOf(this).error?.message
  }

  get usage(): Amounts {
    return amountsOf(lifecycleOf(this).budget.used)
  }

  /** Aborts when the task is cancelled or runs out of budget. */
  get signal(): AbortSignal {
    return lifecycleOf(this).controller.signal
  }

  /** Adds all of the amounts, or throws and adds none. An overrun ends the task, even if the error is caught. */
  consume(amounts: Partial<Amounts>): void {
    lifecycleOf(this).consume(usageOf(amounts))
  }
}

export function lifecycleOf(task: Task): Lifecycle {
  const lifecycle = lifecycles.get(task)
  if (!lifecycle) throw new AgentctlError('usage', 'a task must be made with new Task()')
  return lifecycle
}

export function nameOf(name: unknown, what: string): string {
  if (typeof name === 'string' && name.trim() !== '') return name
  throw new AgentctlError('usage', `${what} must be a string that is not empty`)
}

/** A misspelt `budget` or `policy` would otherwise be one that never applies. */
export function refuseUnknown(options: object, taker: string): void {
  const [name] = Object.keys(options)
  if (name !== undefined) throw new AgentctlError('usage', `${taker} has no option "${name}"`)
}
