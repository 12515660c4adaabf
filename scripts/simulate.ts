// The long form of the re-run simulation: `npm run simulate -- [HISTORIES] [FIRST_SEED]`.
//   --json FILE         writes every history, with its faults, effects, questions and story, one a line
//   --sabotage NAME     breaks one rule of __tests__/simulation/sabotages.ts
//   --checkout FOLDER   plays the engine of another checkout on the same seeds
//   --without-new-keys  leaves out the workflow keys that 1.1.0 refuses
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { buildSimulation } from '../__tests__/simulation/build.js'
import { tally } from '../__tests__/simulation/tally.js'
import { removeFolders } from '../__tests__/support/bundle.js'

const text = { type: 'string' } as const
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { json: text, sabotage: text, checkout: text, 'without-new-keys': { type: 'boolean' } },
})
const [count = 10_000, first = 1] = positionals.map(Number)
const withAllStories = values.json !== undefined || count === 1
const histories = await buildSimulation(values)
  .then((play) =>
    play({ first, last: first + count - 1, withAllStories, withoutNewKeys: values['without-new-keys'] }),
  )
  .finally(removeFolders)
if (values.json)
  writeFileSync(values.json, histories.map((history) => `${JSON.stringify(history)}\n`).join(''))

const broken = histories
  .filter(({ ending }) => ending === 'broken')
  .sort((left, right) => left.story.length - right.story.length)
for (const { seed, story } of count === 1 ? histories : broken.slice(0, 1))
  console.log(`Seed ${seed}\n${story.join('\n')}\n`)
for (const promise of new Set(broken.map(({ faults }) => faults[0].promise))) {
  const all = broken.filter(({ faults }) => faults[0].promise === promise)
  console.log(
    `${promise}, shortest first: ${all
      .slice(0, 8)
      .map(({ seed }) => seed)
      .join(' ')}`,
  )
}
console.log(tally(histories))
process.exitCode = broken.length > 0 ? 1 : 0
