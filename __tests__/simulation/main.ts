// Plays the histories that its argument names, and prints each as a line of JSON. `build.ts` makes this runnable.
import './stand-ins/clock.js'
import { folderWith, removeFolders } from '../support/bundle.js'
import type { Play } from './build.js'
import { playHistory } from './history.js'

const {
  first,
  last,
  mostBroken = Infinity,
  withoutNewKeys,
  withAllStories,
}: Play = JSON.parse(process.argv[2])
const folder = folderWith()
for (let seed = first, broken = 0; seed <= last && broken < mostBroken; seed++) {
  const history = await playHistory(seed, folder, withoutNewKeys)
  if (history.ending === 'broken') broken++
  else if (!withAllStories) history.story = []
  console.log(JSON.stringify(history))
}
removeFolders()
