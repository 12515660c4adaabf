import { listIdOf } from '../../kernel/lists.js'
import type { Origin } from '../../kernel/source.js'
import { at, type Faults } from '../faults.js'
import type { StepSyntax, TaskListSyntax, TaskSyntax } from '../syntax.js'
import type { Draft } from './draft.js'

type Steps = (StepSyntax | null)[]

/** Gives each step without an id one that tells its place, such as `step-3`. */
export function withIds(steps: Steps): TaskListSyntax {
  const taken = new Set(steps.map((step) => step?.id))
  return steps.map((step, index) => {
    let id = `step-${index + 1}`
    while (taken.has(id)) id += '_'
    return step && { ...step, id: step.id ?? id }
  })
}

/** Chains the steps of one file through `needs`, so that all that reasons about `needs` also knows their order. */
export class StepOrder {
  private readonly later: Set<string>
  private previous: string | undefined
  /** An `always` step starts whatever came before it, so the step after it also follows the last ordinary one. */
  private lastOrdinary: string | undefined

  constructor(
    private readonly written: Steps,
    private readonly faults: Faults,
  ) {
    this.later = new Set(written.flatMap((step) => step?.id ?? []))
  }

  /** `drafts` are all the tasks that the step at `index` has become. */
  place(step: TaskSyntax, index: number, origin: Origin, drafts: Draft[]): void {
    const isUnnamed = this.written[index]?.id === undefined
    if (isUnnamed) this.refuseKnownMutation(step, origin)
    const earlier = new Set([this.lastOrdinary, this.previous].filter((id) => id !== undefined))
    const own = new Set(drafts.map(({ task }) => task.id))
    this.later.delete(step.id)
    for (const draft of drafts) {
      this.refuseLaterSteps(draft)
      const { task } = draft
      task.step = true
      if (isUnnamed) task.unnamed = true
      // A computed list's children are each a step, as written-out ones are.
      const listId = task.stamp && listIdOf(task.stamp.parent)
      if (task.needs.some((id) => own.has(id) && id !== listId)) continue
      task.follows = [...earlier].filter((id) => !task.needs.includes(id))
      task.needs = [...task.needs, ...task.follows]
    }
    this.previous = step.id
    if (!step.always && !step.teardown) this.lastOrdinary = step.id
  }

  /** Where a request goes is known only in a run, which checks the other steps before it starts any. */
  private refuseKnownMutation({ once, run, scope }: TaskSyntax, origin: Origin): void {
    const isExternal = once === undefined ? run !== undefined && scope === 'external' : scope !== 'runner'
    if (!isExternal || this.faults.isLost(at(origin, 'id'))) return
    this.faults.invalid(origin, NEEDS_ID, 'add one, such as "id: publish"')
  }

  private refuseLaterSteps(draft: Draft): void {
    draft.mentions = draft.mentions.filter(({ id, origin, as }) => {
      if (as === 'name' || !this.later.has(id)) return true
      this.faults.error('missing_reference', origin, `"${id}" is a later step`, 'move it above this one')
      return false
    })
    draft.task.needs = draft.task.needs.filter((id) => !this.later.has(id))
  }
}

export const NEEDS_ID = 'this step changes the outside world, so it needs an "id" for a re-run to know it by'
export const NEEDS_ID_HINT =
  'Add an id. If what it changes is thrown away with the runner, say "scope: runner" on the step or its service.'
