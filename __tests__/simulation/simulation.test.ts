import { expect, test } from '@jest/globals'
import { buildSimulation } from './build.js'
import { historyThatNotices } from './noticing.js'
import { sabotages } from './sabotages.js'
import { FIRST_LIST_SEED } from './scenario.js'
import { tally } from './tally.js'

test('every green run is one that could have been uninterrupted, and no ordinary one asks', async () => {
  const play = await buildSimulation()
  const histories = await play({ first: 1, last: 1000, mostBroken: 1 })
  expect(histories.find(({ ending }) => ending === 'broken')).toBeUndefined()
  const { endings, ordinary } = tally(histories)
  expect(ordinary).toBeGreaterThan(150)
  // An engine that leaves its runs red breaks no promise, and is of no use.
  expect(endings.green).toBeGreaterThan(950)
}, 300_000)

test('so it is with computed lists', async () => {
  const play = await buildSimulation()
  const histories = await play({ first: FIRST_LIST_SEED, last: FIRST_LIST_SEED + 399, mostBroken: 1 })
  expect(histories.find(({ ending }) => ending === 'broken')).toBeUndefined()
  const { endings, ordinary, questions } = tally(histories)
  expect([endings.green > 380, ordinary > 60, questions.list > 40]).toEqual([true, true, true])
}, 300_000)

test('rare histories that lie beyond the first thousand break no promise', async () => {
  const play = await buildSimulation()
  for (const seed of [
    46187, 49588, 57430, 60761, 61322, 68962, 1_001_203, 1_001_788, 1_003_633, 1_003_638, 1_003_693,
    1_003_765, 1_004_200, 1_005_237, 1_005_405, 2_000_197, 2_000_638, 2_000_806,
  ]) {
    const histories = await play({ first: seed, last: seed, mostBroken: 1 })
    expect([seed, tally(histories).endings]).toEqual([seed, { green: 1 }])
  }
}, 300_000)

test.each(Object.keys(sabotages))(
  'the simulation notices when this rule is broken: %s',
  async (sabotage) => {
    expect(await historyThatNotices(sabotage)).toMatchObject({ ending: 'broken' })
  },
  300_000,
)

test('a sabotage of an export that is gone fails loudly', async () => {
  sabotages['gone'] = { of: 'kernel/poll#noSuchExport', wrap: (real) => real, hint: 1 }
  await expect(buildSimulation({ sabotage: 'gone' })).rejects.toThrow('noSuchExport')
})
