// The planner's rulings, under the rule names that `retry`, `repair` and `compensate` print.
import type { Verb } from '../kernel/decision.js'
import type { PlanTask } from '../kernel/plan.js'
import type { EffectRecord } from '../kernel/run.js'
import type { Doubt, Presence } from './presence.js'
import type { Ask } from './ruling.js'
import { earlierRunOf, type Situation } from './situation.js'

/** Why a retry, a repair or a compensation cannot start. `taskId` is `$workflow` for the whole run. */
export interface Block {
  taskId: string
  rule: string
  message: string
  /** Naming the task in `--from` lifts it. */
  needsRoot?: true
  /** Without a decision, only a fresh run can do what was asked. */
  needsFork?: true
  /** Each of these decisions lifts it. */
  verbs?: Verb[]
  /** Ending this run lifts it. */
  openRunId?: string
  /** Reconciling this effect lifts it. */
  doubt?: EffectRecord
}

export type Obstacle = Omit<Block, 'taskId'>

const either: Verb[] = ['reuse', 'rerun']

export const withheldOutput: Obstacle = {
  rule: 'withheld_output',
  message: 'a part of its output is needed, was not kept, and only repeating its effect would give it',
  needsFork: true,
  verbs: ['rerun'],
}

const appliedBut: Partial<Record<Ask['reason'], string>> = {
  'input-changed': 'with another input',
  expectations: 'but its expectations failed or were never evaluated',
  'torn-down': 'before a clean-up that may have undone it',
}

/** What stands in the way of a task about which the planner would ask. */
export function obstacleOf(
  situation: Situation,
  task: PlanTask,
  { reason, former, onlyCookies }: Ask,
  presence: Presence,
): Obstacle {
  if (former?.hadSameInput) {
    const message = `it has already run as ${former.name}, and is not safe to repeat`
    return { rule: 'unreconciled_effect', message, needsFork: true, verbs: ['applied', 'rerun'] }
  }
  if (former) {
    const message = `it is new, and ${former.name}, which the file no longer has, made the same sort of change`
    return { rule: 'possibly_renamed_effect', message, needsRoot: true, verbs: ['applied', 'rerun'] }
  }
  if (presence.state === 'doubt' && presence.undo) return doubtfulUndo(presence)
  const runId = presence.state === 'absent' ? undefined : earlierRunOf(situation, presence.attempt)?.runId
  const where = runId === undefined || runId === situation.run.created.sourceRunId ? '' : ` in ${runId}`
  if (presence.state === 'doubt') {
    const message = `it may already have run${where}, and is not safe to repeat`
    return { rule: 'unreconciled_effect', message, doubt: presence.effect }
  }
  if (onlyCookies) {
    const message = 'its cookies were not kept, and it is not safe to repeat'
    return { ...withheldOutput, message, verbs: ['reuse', 'rerun'] }
  }
  if (reason === 'withheld') return withheldOutput
  const how = appliedBut[reason] ? ` ${appliedBut[reason]}` : ''
  return {
    rule: 'unreconciled_effect',
    message: `it was applied${where}${how}, and is not safe to repeat`,
    ...(task.always ? { needsRoot: true } : { needsFork: true }),
    verbs: either,
  }
}

export function doubtfulUndo({ undo }: Doubt): Obstacle {
  const message = 'nobody knows whether its last compensation was applied'
  return { rule: 'unreconciled_compensation_effect', message, doubt: undo }
}
