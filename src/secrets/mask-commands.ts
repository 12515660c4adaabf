// The command by which a process asks GitHub's runner to mask a value.
import { endingAt, type Finding, isLiteral, matchesOf } from './finding.js'
import { plainText } from './plain-text.js'

const marker = String.raw`(?:::add-mask(?: [^:\r\n]{0,80})?::|##\[add-mask\])`
/** The runner reads the new form only at the start of a line, and the old one anywhere. */
const command = new RegExp(String.raw`^\s*(?=::)${marker}(.*)|##\[add-mask\](.*)`, 's')
const mention = new RegExp(String.raw`${marker}([^\s"'\x60;\\]+)`, 'g')

/** Takes the commands out of whole lines, and hands each one's value to `onValue`. */
export function withoutMaskCommands(lines: string, onValue?: (secret: string) => void): string {
  if (!mayHoldCommand(lines)) return lines
  return lines.replace(/[^\r\n]+(?:\r\n?|\n)?/g, (line) => {
    const [, current, old] = command.exec(plainText(line)) ?? []
    const value = current ?? old
    if (value === undefined) return line
    const escape = current === undefined ? /%(?:0[AD]|25|3B|5D)/g : /%(?:0[AD]|25)/g
    onValue?.(value.replace(escape, decodeURIComponent))
    return ''
  })
}

/** `set -x` shows the command before it is given, and a last line without a line feed may stand before it. */
export function findInMaskCommands(text: string): Finding[] {
  if (!mayHoldCommand(text)) return []
  return Array.from(matchesOf(mention, text), ([, value = '']) => endingAt(mention.lastIndex, value)).filter(
    ({ secrets }) => secrets.every(isLiteral),
  )
}

/** The signs are rarer than the letters, and so much quicker to rule out. */
function mayHoldCommand(text: string): boolean {
  return (text.includes('::') || text.includes('##[')) && text.includes('add-mask')
}
