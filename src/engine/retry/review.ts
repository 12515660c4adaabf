import type { PlanTask } from '../../kernel/plan.js'
import type { Run } from '../../kernel/run.js'
import type { Situation } from '../../recovery/situation.js'
import type { Obstacle } from '../../recovery/upstream-rules.js'
import type { OpenContext } from '../run-context.js'
import type { Values } from '../values.js'
import type { ReusedResult } from './takeover.js'

/** `takeover` is the source's result, if the new run starts with it. */
export type Disposition =
  | { disposition: 'reuse' | 'execute' | 'skip'; reason: string; takeover?: ReusedResult }
  | { disposition: 'blocked'; reason: string; obstacle: Obstacle }

/** What is known while the tasks of a retry or a repair are judged, in plan order. */
export interface Review {
  mode: 'retry' | 'repair'
  source: Run
  /** Its graph is of the workflow as it is now. */
  situation: Situation
  context: OpenContext
  /** Holds the results that are reused. */
  values: Values
  roots: ReadonlySet<string>
  restartSuccessful: boolean
  /** The tasks so far whose results may differ from the source's. */
  renewed: Set<string>
  /** Each task's definition in the source. */
  earlier: ReadonlyMap<string, PlanTask>
  /** What the source's tasks could read. It is absent if the file is the same. */
  earlierValues?: Values
  fingerprintsOf: (taskId: string) => { source?: string; target?: string }
}

export function blocked(obstacle: Obstacle): Disposition {
  return { disposition: 'blocked', reason: obstacle.message, obstacle }
}
