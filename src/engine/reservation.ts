import type { Budget, Overrun, Usage } from '../kernel/budget.js'
import type { Tightening } from '../kernel/capability.js'

/** With an `overrun`, nothing was reserved. `obstacle` says why the step's bound could not be made smaller. */
export interface Reservation {
  reserved?: Usage
  overrun?: Overrun
  obstacle?: string
}

/** For a step whose first bound did not fit. Others' bounds are loose too, so it waits for them to be settled. */
export async function reserveTightly(
  budget: Budget,
  first: Usage,
  { reserve: reserved = first, obstacle }: Tightening,
  signal: AbortSignal,
): Promise<Reservation> {
  for (;;) {
    signal.throwIfAborted()
    const overrun = budget.overrunAlone(reserved)
    if (overrun) return { reserved, overrun, obstacle }
    if (!budget.reserve(reserved)) return { reserved }
    await new Promise<void>((resolve) => {
      const wake = () => {
        signal.removeEventListener('abort', wake)
        resolve()
      }
      signal.addEventListener('abort', wake)
      budget.onNextSettlement(wake)
    })
  }
}
