/** The lines that one hunk of a patch shows of the new file. Only they can take a comment. */
interface Hunk {
  start: number
  lines: string[]
}

export function hunksOf(patch: string): Hunk[] {
  const hunks: Hunk[] = []
  for (const line of patch.split('\n')) {
    const start = /^@@ -[\d,]+ \+(\d+)/.exec(line)?.[1]
    if (start) hunks.push({ start: Number(start), lines: [] })
    else if (/^[ +]/.test(line)) hunks.at(-1)?.lines.push(line.slice(1).replace(/^\uFEFF|\r$/g, ''))
  }
  return hunks
}

/**
 * What to add to the lines `first` to `last` of the checked-out file to get those of the pull request's head.
 * Nothing unless one hunk holds them all. A job checks out a merge, in which the base may have moved the lines,
 * so each hunk is found by its text.
 */
export function shiftToHead(hunks: Hunk[], file: string[], first: number, last: number): number | undefined {
  let drift = 0
  for (const { start, lines } of hunks) {
    const found = nearest(lines, file, start + drift)
    if (found === undefined) continue
    if (found <= first && last < found + lines.length) return start - found
    drift = found - start
  }
  return undefined
}

/** The line closest to `expected` at which the file has `lines`. */
function nearest(lines: string[], file: string[], expected: number): number | undefined {
  const isAt = (start: number) => lines.every((line, index) => file[start - 1 + index] === line)
  for (let distance = 0; distance <= Math.max(expected, file.length); distance++) {
    const found = [expected + distance, expected - distance].find(isAt)
    if (found !== undefined) return found
  }
  return undefined
}
