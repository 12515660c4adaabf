/** Whole milliseconds since a `performance.now()`. */
export function msSince(startMs: number): number {
  return Math.trunc(performance.now() - startMs)
}
