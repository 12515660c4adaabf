import type { AgentctlError } from '../../kernel/errors.js'
import type { LoadedWorkflow } from '../load.js'

export interface LoadedSuite extends Pick<LoadedWorkflow, 'plan' | 'warnings' | 'base' | 'screen'> {
  /** All that is wrong with the files that do not compile. In the plan, a task that fails stands for each. */
  fault?: AgentctlError
}
