import type { Secrets } from '../../kernel/secrets.js'
import { shownLine } from './bounds.js'

const statuses: Partial<Record<string, string>> = { A: 'added', D: 'deleted', R: 'renamed' }

export interface Change {
  file: string
  status: string
  /** The name before a rename. */
  from?: string
}

/** Reads what `--name-status -z` prints. */
export function changesIn(printed: string): Change[] {
  const words = printed.split('\0').slice(0, -1).reverse()
  const changes: Change[] = []
  for (let code = words.pop(); code !== undefined; code = words.pop()) {
    const origin = code.startsWith('R') ? { from: words.pop() } : {}
    changes.push({ file: words.pop() ?? '', status: statuses[code.charAt(0)] ?? 'modified', ...origin })
  }
  return changes
}

/** Splits what `--patch` prints into one part for each change. */
export function patchesIn(printed: string): string[] {
  const patches: string[] = []
  let lastHeader: string | undefined
  for (const part of `\n${printed}`.split('\ndiff --git ').slice(1)) {
    const header = part.slice(0, part.indexOf('\n'))
    // A file that became a link is printed twice: as deleted, and as added.
    patches.push(header === lastHeader ? `${String(patches.pop())}\ndiff --git ${part}` : part)
    lastHeader = header
  }
  return patches
}

export function titleOf({ file, status, from }: Change): string {
  return `=== ${JSON.stringify(file)} (${status}${from === undefined ? '' : ` from ${JSON.stringify(from)}`})`
}

/** Each line that the new file has starts with its number there. */
export function* numberedLines(patch: string, secrets: Secrets): Generator<string> {
  let number: number | undefined
  for (const line of patch.split('\n').slice(1)) {
    const start = /^@@ -\S+ \+(\d+)/.exec(line)?.[1]
    if (start !== undefined) number = Number(start)
    else if (line.startsWith('diff --git ')) number = undefined

    if (number === undefined) {
      if (/^(?:old mode|new mode|new file mode (?!100644))/.test(line)) yield line
      if (line.startsWith('Binary files ')) yield 'A binary file, which is not shown.'
    } else if (/^[+ ]/.test(line)) yield `${number++}: ${shownLine(line, secrets)}`
    else if (line.startsWith('-')) yield `${' '.repeat(String(number).length)}  ${shownLine(line, secrets)}`
    else if (line) yield shownLine(line, secrets)
  }
}
