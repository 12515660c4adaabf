import { AgentctlError } from '../kernel/errors.js'
import { poll } from '../kernel/poll.js'
import type { Hold, HoldOptions, StateStore } from './state-store.js'

/** Long enough for an attempt that was just cancelled to save its seal. */
const PATIENCE_SECONDS = 5

/** Waits briefly for a live holder. Undefined where the store has no holds. */
export async function takeHold(
  store: StateStore,
  stateId: string,
  options: HoldOptions,
): Promise<Hold | undefined> {
  const { signal } = options
  const { result } = await poll(
    async () => store.hold?.(stateId, options),
    (answer) => !answer || !('heldBy' in answer),
    { withinSeconds: PATIENCE_SECONDS, signal },
  ).catch((cause: unknown) => {
    if (!signal?.aborted) throw cause
    throw new AgentctlError('cancelled', 'the run was cancelled while it waited for another attempt', {
      cause,
    })
  })
  if (!result || !('heldBy' in result)) return result
  throw new AgentctlError('storage', `another attempt is still running on this state: ${result.heldBy}`, {
    hint: 'Nothing was executed. Try again when it has ended, or stop it. Jobs that run side by side each need their own state-key.',
  })
}

export async function assertHeld(hold: Hold | undefined): Promise<void> {
  if (!hold || (await hold.isHeld())) return
  throw new AgentctlError('storage', 'another attempt has taken this state over', {
    hint: 'This one was taken to have ended, and starts nothing more. The other goes on from its last checkpoint.',
  })
}
