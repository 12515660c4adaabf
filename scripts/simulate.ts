// The long form of the re-run simulation: `npm run simulate -- [HISTORIES] [FIRST_SEED]`.
import { simulate } from '../__tests__/simulation/build.js'
import { removeFolders } from '../__tests__/support/bundle.js'

const MOST_FAILURES = 200
const [count = 10_000, first = 1] = process.argv.slice(2).map(Number)
const { histories, attempts, failures } = await simulate(first, first + count - 1, MOST_FAILURES).finally(
  removeFolders,
)
for (const { seed, faults, story } of failures
  .toSorted((left, right) => left.story.length - right.story.length)
  .slice(0, 3)) {
  console.log(`Seed ${seed}: ${faults.join('; ')}\n${story.join('\n')}\n`)
}
console.log(`${histories} histories, ${attempts} attempts, ${failures.length} with a broken promise`)
process.exitCode = failures.length > 0 ? 1 : 0
