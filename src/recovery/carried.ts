import type { Effect } from '../kernel/effect.js'
import type { Survey } from '../kernel/workspace.js'

/** What an earlier attempt's mutation, which this attempt does not do anew, found and left in the workspace. */
export interface Carried {
  id: string
  attempt: number
  effect: Pick<Effect, 'reads' | 'makesRefs'> | undefined
  /** It has executed again, and left the earlier work as it was. */
  isRepeated: boolean
  before?: Survey
  after?: Survey
  /** The survey that this attempt took at the mutation's place in the plan. */
  here?: Survey
}

/** How what a task is about to read disagrees with one such mutation. */
export interface Finding {
  reason: 'files' | 'refs'
  about: string[]
  isUnrecorded?: boolean
}
