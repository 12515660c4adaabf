import { REDACTED } from '../kernel/secrets.js'
import { type Finding, matchesOf } from './finding.js'

const beginning = /-----BEGIN [A-Z\d ]{0,24}PRIVATE KEY(?: BLOCK)?-----/g
/** Room for the headers of an encrypted key, or for a short last line, and for what a logger puts before a line. */
const LONGEST_GAP = 300
const SHORTEST_LINE = 40
/** A marker, a masked line, a run of Base64, or an escape that is no part of one. JSON may write `/` and `+` as escapes. */
const piece = /-----(?:BEGIN|END) |\[REDACTED\]|\\+[nrt]|((?:[A-Za-z\d+/=]|\\{1,3}(?:\/|u002[Bb])){1,8192})/g
const lastLine = /(?:\s|\\{1,4}[nr]){1,40}[A-Za-z\d+/]{1,39}={0,2}(?=\s*$)/y

interface Key extends Finding {
  markerStart: number
  /** The text ended where more of the key could follow. */
  isOpen: boolean
}

/** What lies between the markers of each PEM, OpenSSH or PGP key. The markers alone are no secret. */
export function findPrivateKeys(text: string): Finding[] {
  return keysIn(text).filter(({ secrets }) => secrets.length > 0)
}

/** Where a key starts that `text` may hold only a part of, or else the text's length. */
export function startOfOpenKey(text: string): number {
  const last = keysIn(text).at(-1)
  return last?.isOpen ? last.markerStart : text.length
}

function keysIn(text: string): Key[] {
  if (!text.includes('PRIVATE KEY')) return []
  return Array.from(matchesOf(beginning, text), ({ index }) => keyAt(text, index, beginning.lastIndex))
}

function keyAt(text: string, markerStart: number, from: number): Key {
  const key: Key = { markerStart, start: from, end: from, secrets: [], isOpen: false }
  let wordEnd = from
  piece.lastIndex = from
  for (let match; (match = piece.exec(text)) && match.index - key.end <= LONGEST_GAP;) {
    const [written, run = ''] = match
    if (written === '-----BEGIN ') return key
    if (written === '-----END ') return { ...key, end: wordEnd }
    const isMasked = written === REDACTED
    if (isMasked || run !== '') wordEnd = piece.lastIndex
    if (!isMasked && run.length < SHORTEST_LINE) continue
    if (key.secrets.length === 0) key.start = match.index
    key.secrets.push(written.replace(/\\+u002b/gi, '+').replaceAll('\\', ''))
    key.end = wordEnd
  }
  key.isOpen = text.length - key.end <= LONGEST_GAP
  lastLine.lastIndex = key.end
  if (key.isOpen && lastLine.test(text)) key.end = lastLine.lastIndex
  return key
}
