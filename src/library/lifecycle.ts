import { Budget, type Overrun, type Usage } from '../kernel/budget.js'
import { AgentctlError, messageOf } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'

export type TaskState =
  'created' | 'running' | 'completed' | 'failed' | 'cancelled' | 'denied' | 'rejected' | 'budget_exhausted'

/** Whoever dispatched the task: a control plane, or a workflow's run. */
export interface Owner {
  started?(): void
  ended?(): void
  /** Takes the usage from a wider budget, or says why it cannot. */
  claim?(usage: Usage): Overrun | undefined
}

/** A task's state, and the only moves that it can make. Its first end is final. */
export class Lifecycle {
  state: TaskState = 'created'
  result: unknown
  error: TaskError | undefined
  owner: Owner | undefined
  readonly budget: Budget
  readonly controller = new AbortController()

  constructor(
    private readonly id: string,
    limits: Usage,
  ) {
    this.budget = new Budget(limits)
  }

  get hasEnded(): boolean {
    return this.state !== 'created' && this.state !== 'running'
  }

  /** The task must have an owner. `ask` returns a denial's reason, or nothing. */
  async run(ask: () => unknown, work: () => unknown): Promise<void> {
    const denial = await denialFrom(ask)
    if (denial) this.end('denied', denial)
    if (this.hasEnded) return
    this.state = 'running'
    this.owner?.started?.()
    try {
      this.end('completed', undefined, await work())
    } catch (cause) {
      this.end('failed', new TaskError('error', messageOf(cause), { cause }))
    }
  }

  consume(usage: Usage): void {
    if (this.state !== 'running') throw this.error ?? this.refusal('consume anything')
    const overrun = this.budget.reserve(usage) ?? this.owner?.claim?.(usage)
    if (!overrun) return void this.budget.settle(usage, usage)
    const { dimension, attempted, limit } = overrun
    const message = `the ${dimension} budget is exhausted: ${attempted} would pass the limit of ${limit}`
    const error = new TaskError('budget', message)
    this.end('budget_exhausted', error)
    throw error
  }

  cancel(): void {
    this.end('cancelled', new TaskError('cancelled', 'the task was cancelled'))
  }

  end(state: TaskState, error?: TaskError, result?: unknown): void {
    if (this.hasEnded) return
    this.state = state
    this.error = error
    this.result = result
    this.owner?.ended?.()
    if (error) this.controller.abort(error)
  }

  refusal(action: string): AgentctlError {
    const state = this.state === 'created' && this.owner ? 'being dispatched' : this.state
    return new AgentctlError('usage', `the task ${this.id} cannot ${action}: it is ${state}`)
  }
}

/** Only "nothing" allows: a policy that throws, or answers `true` or `false`, denies. */
async function denialFrom(ask: () => unknown): Promise<TaskError | undefined> {
  try {
    const answer = await ask()
    if (answer === undefined || answer === null) return undefined
    if (typeof answer === 'string' && answer.trim() !== '') return new TaskError('policy', answer)
    return new TaskError(
      'policy',
      "the policy must return a denial's reason or nothing, and it returned neither",
    )
  } catch (cause) {
    return new TaskError('policy', `the policy failed: ${messageOf(cause)}`, { cause })
  }
}
