import type { Secrets } from '../../kernel/secrets.js'

export const MOST_CHARACTERS = 60_000
const LONGEST_LINE = 2000

/** A long line is masked before it is cut, since half of a secret would not be recognised. */
export function shownLine(line: string, secrets: Secrets, longest = LONGEST_LINE): string {
  const whole = line.replace(/\r$/, '')
  const text = whole.length > longest ? secrets.redactText(whole) : whole
  if (text.length <= longest) return text
  return `${Buffer.from(text.slice(0, longest)).toString()} [${text.length - longest} more characters]`
}

/** The first items whose sizes fit in `room`, with one character between them. */
export function fitting<Item>(
  items: Iterable<Item>,
  sizeOf: (item: Item) => number,
  room = MOST_CHARACTERS,
): Item[] {
  const kept: Item[] = []
  for (const item of items) {
    if ((room -= sizeOf(item) + 1) < 0) break
    kept.push(item)
  }
  return kept
}
