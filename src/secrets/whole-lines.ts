import type { Secrets } from '../kernel/secrets.js'
import { plainText } from './plain-text.js'
import { startOfOpenKey } from './private-keys.js'

/** More than the largest private keys in use have. */
export const LONGEST_KEY_CHARS = 16 * 1024
/** Also the longest secret that a cut is sure to keep whole. */
const LINE_LIMIT_CHARS = 64 * 1024

/** Gathers text that arrives in pieces, and lets it go only where no secret can be cut in two. */
export class WholeLines {
  /** An unfinished line, after the lines of a private key whose end has not come. */
  private held = ''

  get unfinished(): string {
    return this.held
  }

  /** The lines that are complete now, with their line feeds. */
  add(text: string): string {
    const lineEnd = text.lastIndexOf('\n') + 1
    if (lineEnd === 0) {
      this.held += text
      return ''
    }
    const lines = this.held + text.slice(0, lineEnd)
    const end = startOfKeyLines(lines)
    this.held = lines.slice(end) + text.slice(lineEnd)
    return lines.slice(0, end)
  }

  /** The start of a line that has grown too long, redacted. Its end is held back, since a secret may have begun there. */
  breakLongLine(secrets: Secrets): string {
    const { held } = this
    if (held.length <= 2 * LINE_LIMIT_CHARS) return ''
    // To mask the half of a token that has come would hide that the other half is one.
    const settled = held.length - unsettledChars(held.slice(-LONGEST_KEY_CHARS))
    const line = secrets.redactText(held.slice(0, settled)) + held.slice(settled)
    this.held = line.slice(-LINE_LIMIT_CHARS)
    return line.slice(0, -LINE_LIMIT_CHARS)
  }

  flush(): string {
    const { held } = this
    this.held = ''
    return held
  }
}

/** Colours may stand inside the key's marker, so its place is carried over from the plain text as a count of lines. */
function startOfKeyLines(lines: string): number {
  const last = lines.slice(-LONGEST_KEY_CHARS)
  if (!last.includes('BEGIN')) return lines.length
  const plain = plainText(last)
  let start = lines.length
  for (let count = plain.slice(startOfOpenKey(plain)).split('\n').length - 1; count > 0; count--) {
    start = lines.lastIndexOf('\n', start - 2) + 1
  }
  return start
}

/** How many characters the last word has, or the private key that is not closed yet. */
function unsettledChars(last: string): number {
  const wordStart = Math.max(0, ...[' ', '"', '&', ',', '\r'].map((border) => last.lastIndexOf(border)))
  return last.length - Math.min(wordStart, startOfOpenKey(last))
}
