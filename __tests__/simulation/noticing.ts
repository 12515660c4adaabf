import { buildSimulation } from './build.js'
import type { History } from './history.js'
import { sabotages } from './sabotages.js'

const MOST_HISTORIES = 10_000
let intact: ReturnType<typeof buildSimulation> | undefined

/** A history that breaks a promise with the sabotage, and none without it. */
export async function historyThatNotices(sabotage: string): Promise<History | undefined> {
  const [playBroken, playIntact] = await Promise.all([
    buildSimulation({ sabotage }),
    (intact ??= buildSimulation()),
  ])
  const { hint } = sabotages[sabotage]
  for (let first = hint, last = hint + MOST_HISTORIES; first <= last;) {
    const history = (await playBroken({ first, last, mostBroken: 1 })).at(-1)
    // A sabotage that no longer fits what it wraps makes the engine throw, which shows nothing.
    const thrown = history.faults.find(({ promise }) => promise === 'the engine threw')
    if (
      history.ending === 'broken' &&
      (await playIntact({ first: history.seed, last: history.seed }))[0].ending !== 'broken'
    ) {
      if (thrown) throw new Error(`with "${sabotage}" broken, seed ${history.seed} throws ${thrown.detail}`)
      return history
    }
    first = history.seed + 1
  }
  return undefined
}
