import type { History } from './history.js'

/** The figures of many histories. A history counts once for each promise that it breaks. */
export function tally(histories: History[]) {
  return {
    histories: histories.length,
    ordinary: histories.filter(({ isOrdinary }) => isOrdinary).length,
    attempts: histories.reduce((sum, { attempts }) => sum + attempts, 0),
    endings: count(histories.map(({ ending }) => ending)),
    questions: count(
      histories.flatMap(({ questions }) =>
        Object.entries(questions).flatMap(([reason, times]) => Array(times).fill(reason)),
      ),
    ),
    broken: count(histories.flatMap(({ faults }) => [...new Set(faults.map(({ promise }) => promise))])),
  }
}

function count(words: string[]): Record<string, number> {
  const counts = {}
  for (const word of words.toSorted()) counts[word] = (counts[word] ?? 0) + 1
  return counts
}
