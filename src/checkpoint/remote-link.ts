import type { Remote } from '../engine/live-attempt.js'
import type { Checkpointer } from './checkpointer.js'
import { questionIdOf, type StateName } from './state-name.js'
import { keepsCommits, type StateTarget, withholdsValues } from './state-store.js'

/** An attempt's state, as the engine sees it. Without a checkpointer, nothing is saved. */
export function remoteOf(
  target: StateTarget,
  name: StateName,
  checkpointer: Checkpointer | undefined,
  hasFile: Remote['hasFile'],
): Remote {
  return {
    checkpoint: async () => checkpointer?.beforeEffect(),
    questionId: (inputDigest) => questionIdOf(name, inputDigest),
    hasFile,
    lossless: target.store.lossless,
    withholds: withholdsValues(target),
    keepsCommits: keepsCommits(target),
    refusal: target.ambiguous,
  }
}
