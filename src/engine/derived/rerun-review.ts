import type { PlanTask } from '../../kernel/plan.js'
import type { EffectRecord, Run } from '../../kernel/run.js'
import type { TaskGraph } from '../../recovery/graph.js'
import type { Former } from '../../recovery/former-ids.js'
import type { OpenContext } from '../run-context.js'
import type { Values } from '../values.js'
import type { Family } from './family.js'
import type { ReusedResult } from './takeover.js'

/** Why a retry or a repair cannot start. `taskId` is `$workflow` for the whole run. */
export interface Block {
  taskId: string
  rule: string
  message: string
  /** Naming the task in `--from` lifts it. */
  needsRoot?: true
  /** It must be named with `--restart-successful`, although it has not succeeded under this id. */
  needsRestart?: true
  /** Only a fresh run can do what was asked. */
  needsFork?: true
  /** Ending this run lifts it. */
  openRunId?: string
  /** Reconciling this effect lifts it. */
  doubt?: { run: Run; effect: EffectRecord }
}

export type Obstacle = Omit<Block, 'taskId'>

export type Disposition =
  | { disposition: 'reuse'; reason: string; result: ReusedResult }
  | { disposition: 'execute' | 'skip'; reason: string }
  | { disposition: 'blocked'; reason: string; obstacle: Obstacle }

/** What is known while the tasks of a retry or a repair are judged, in plan order. */
export interface Review {
  mode: 'retry' | 'repair'
  source: Run
  family: Family
  /** Of the workflow as it is now. */
  graph: TaskGraph
  context: OpenContext
  /** Holds the results that are reused. */
  values: Values
  roots: ReadonlySet<string>
  restartSuccessful: boolean
  /** The tasks so far whose results may differ from the source's. */
  renewed: Set<string>
  /** Each task's definition in the source, and now. */
  earlier: ReadonlyMap<string, PlanTask>
  /** What the source's tasks could read. It is absent if the file is the same. */
  earlierValues?: Values
  formerOf: (task: PlanTask) => Former | undefined
  fingerprintsOf: (taskId: string) => { source?: string; target?: string }
}

export function doubtfulUndo(doubt: Block['doubt']): Obstacle {
  const message = 'nobody knows whether its last compensation was applied'
  return { rule: 'unreconciled_compensation_effect', message, doubt }
}

export function blocked(obstacle: Obstacle): Disposition {
  return { disposition: 'blocked', reason: obstacle.message, obstacle }
}
