import { Dice } from '../support/dice.js'
import { Draft } from './draft.js'
import type { Scenario, Setting } from './model.js'
import { addComputedList, addMotif } from './motifs.js'

/** From this seed on, every workflow has a computed list. */
export const FIRST_LIST_SEED = 1_000_001

/** It has dice of its own, so a seed means the same workflow whatever an engine does with it. */
export function scenarioOf(seed: number): Scenario {
  const dice = new Dice(seed)
  const setting = settingOf(dice)
  const draft = new Draft(dice, setting)
  const count = dice.pick([1, 2, 2, 3])
  const listAt = seed >= FIRST_LIST_SEED ? dice.between(1, count) : 0
  for (let place = 1; place <= count; place++) (place === listAt ? addComputedList : addMotif)(draft)
  if (!setting.isOrdinary && dice.chance(20)) {
    const { id: target } = dice.pick(draft.tasks.filter(({ role }) => role === 'change'))
    const needs = [...new Set([target, ...draft.someEarlier()])]
    draft.add('teardown', { needs, target, keys: dice.chance(50) ? { always: true } : { teardown: true } })
  }
  return { ...setting, tasks: draft.tasks, switches: draft.switches }
}

function settingOf(dice: Dice): Setting {
  const isOrdinary = dice.chance(20)
  const stores = ['cache', 'cache', 'cache', 'lossless', 'uncounted', 'local', 'local'] as const
  const store = !isOrdinary && dice.chance(8) ? 'read-only' : dice.pick(stores)
  const compensations = ['automatic', store === 'local' ? 'manual' : 'automatic'] as const
  return {
    store,
    isOrdinary,
    visibility: store === 'cache' ? dice.pick(['private', 'private', 'public', 'encrypted']) : 'private',
    compensation: !isOrdinary && dice.chance(30) ? dice.pick(compensations) : 'none',
    maxConcurrency: dice.pick([1, 1, 3]),
    stormyAttempts: dice.between(1, 6),
  }
}
