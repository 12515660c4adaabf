import { diffArrays } from 'diff'

const CONTEXT_LINES = 3
/** The search takes the square of this many steps. Two texts that differ more are shown whole. */
const MOST_EDITS = 2000

/** The lines that were removed and added, with a few unchanged ones around them. */
export function lineDiff(before: string | null, after: string): string {
  const [old, now] = [before?.split('\n') ?? [], after.split('\n')]
  const changes = diffArrays(old, now, { maxEditLength: MOST_EDITS }) ?? [
    { removed: true, added: false, value: old },
    { removed: false, added: true, value: now },
  ]
  const lines = changes.flatMap(({ added, removed, value }, index) => {
    if (added || removed) return value.map((line) => (added ? '+' : '-') + line)
    const isLast = index === changes.length - 1
    // The line break that ends both texts starts no line.
    const same = (isLast && value.at(-1) === '' ? value.slice(0, -1) : value).map((line) => ` ${line}`)
    const [head, tail] = [index === 0 ? 0 : CONTEXT_LINES, isLast ? 0 : CONTEXT_LINES]
    const hidden = same.length - head - tail
    return hidden > 1 ? same.toSpliced(head, hidden, `@@ ${hidden} unchanged lines @@`) : same
  })
  return ['--- before', '+++ after', ...lines].join('\n')
}
