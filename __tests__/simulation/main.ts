// Plays the histories FIRST to LAST, and prints what went wrong as JSON. `build.ts` makes this runnable.
import { folderWith, removeFolders } from '../support/bundle.js'
import { playHistory } from './history.js'

const [first, last, mostFailures] = process.argv.slice(2).map(Number)
const folder = folderWith()
const summary = { histories: 0, attempts: 0, failures: [] }
for (let seed = first; seed <= last && summary.failures.length < mostFailures; seed++) {
  const history = await playHistory(seed, folder)
  summary.histories++
  summary.attempts += history.attempts
  if (history.faults.length > 0) summary.failures.push(history)
}
removeFolders()
// Dead attempts have left their timers behind.
process.stdout.write(JSON.stringify(summary), () => process.exit())
