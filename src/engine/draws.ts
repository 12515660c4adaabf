import { generatorsIn, keptDraws } from '../recovery/draws.js'
import type { LiveAttempt } from './live-attempt.js'
import { newDraw } from './values.js'

/** Settles what each generator in `vars` gives in this attempt, before a task can use it. */
export function drawGenerators({ situation, ledger, remote }: LiveAttempt): void {
  const generators = generatorsIn(situation.graph)
  if (generators.length === 0) return
  const kept = keptDraws(situation)
  const drawsOfThose = (areSecret: boolean) => {
    const places = new Set(
      generators.filter(({ isSecret }) => isSecret === areSecret).map(({ place }) => place),
    )
    return [...places].map((place) => kept.get(place) ?? newDraw(place))
  }
  // Whoever has the seed has the value, so that of a credential never leaves the machine.
  ledger.record({
    kind: 'generators.drawn',
    facts: { draws: drawsOfThose(false) },
    values: { secretDraws: remote ? [] : drawsOfThose(true) },
  })
}
