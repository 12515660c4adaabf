import type { Dice } from '../support/dice.js'

export const PROBE_WITHIN_SECONDS = 5

/** A random workflow of mutations, the checks around them, and teardowns. */
export function randomSpec(dice: Dice) {
  const tasks = []
  const changes: string[] = []
  const compensates = dice.chance(25)
  const earlier = () => tasks.filter((task) => !task.always && dice.chance(60)).map(({ id }) => id)

  for (let index = 0, count = dice.between(1, 4); index < count; index++) {
    const id = `change${index}`
    const needs = earlier()
    if (dice.chance(15)) {
      needs.push(`guard${index}`)
      tasks.push({ id: `guard${index}`, uses: 'sim.look', with: { name: id, status: 404 } })
    }
    const probe = { uses: 'sim.look', with: { name: id, status: 200 }, notApplied: { status: 404 } }
    tasks.push({
      id,
      needs,
      uses: 'sim.change',
      with: { name: id },
      ...(dice.chance(45) && { reconcile: { ...probe, within: PROBE_WITHIN_SECONDS } }),
      ...(dice.chance(15) && { idempotency: 'keyed' }),
      ...(dice.chance(10) && { approval: 'always' }),
      ...(dice.chance(15) && { failure: 'continue' }),
      ...(compensates &&
        dice.chance(70) && { compensate: { uses: 'sim.change', with: { name: id, undo: true } } }),
    })
    changes.push(id)
    if (dice.chance(50)) tasks.push({ id: `check${index}`, needs: [id], uses: 'sim.check', with: {} })
  }
  if (dice.chance(25)) {
    const target = dice.pick(changes)
    const needs = [...new Set([target, ...earlier()])]
    tasks.push({
      id: 'teardown',
      needs,
      always: true,
      uses: 'sim.change',
      with: { name: 'teardown', removes: target },
    })
  }
  return {
    policy: { approval: 'never' },
    runtime: { maxConcurrency: dice.pick([1, 1, 3]) },
    ...(compensates && { compensation: { onFailure: 'automatic' } }),
    tasks,
  }
}
