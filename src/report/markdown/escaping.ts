import { defuse, defuseLine } from '../untrusted.js'
import { clip, splitAtCode } from '../wording.js'

const MAX_PROSE_LENGTH = 2000

/** One line of text in which only `code spans` keep their meaning. It links to nothing and mentions nobody. */
export function prose(text: string): string {
  return splitAtCode(defuseLine(clip(text, MAX_PROSE_LENGTH)).trim())
    .map((piece, index) => (index % 2 === 1 ? code(piece) : plain(piece)))
    .join('')
}

function plain(text: string): string {
  return unlinked(
    text
      .replace(/[\\`*_[\]|~$#]|^[-+=]|(?<=^\d+)[.)](?= |$)/g, '\\$&')
      .replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;')
      .replaceAll('>', '&gt;'),
  )
}

/** GitHub finds mentions, references and addresses in the rendered text, where only a character stops it. */
export function unlinked(escaped: string): string {
  return escaped.replace(/@|#(?=\d)|\bGH-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi, '$&&#8203;')
}

/** A code span. Not for a table's cell, where a `|` would end it. */
export function code(text: string): string {
  const line = defuseLine(text)
  const ticks = ticksAround(line, 1)
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line || ' '}\``
}

export function fenced(text: string, language = 'text'): string {
  const ticks = ticksAround(text, 3)
  return `${ticks}${language}\n${defuse(text)}\n${ticks}`
}

/** Longer than any run of backticks that the text can hold once it is defused. */
function ticksAround(text: string, least: number): string {
  const runs = defuse(text).match(/`+/g) ?? []
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least))
}
