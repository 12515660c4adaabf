import { defuseLine } from './untrusted.js'

const codes = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, magenta: 35, cyan: 36, command: 0 }

export type Style = keyof typeof codes

/** Pieces of untrusted text. They are defused one by one, so white space must stand between two of them. */
export type Line = (string | [Style, string])[]

export function renderLines(lines: readonly Line[], colour = false): string {
  return lines
    .map((line) => line.reduce<string>((text, piece) => text + paint(piece, colour), '').trimEnd())
    .join('\n')
}

function paint(piece: Line[number], colour: boolean): string {
  if (typeof piece === 'string') return defuseLine(piece)
  const [style, text] = piece
  return colour ? `\u001b[${codes[style]}m${defuseLine(text)}\u001b[0m` : defuseLine(text)
}

export const LABEL_WIDTH = 8

export function labelled(label: string, ...pieces: Line): Line {
  return [['dim', `${label.padEnd(LABEL_WIDTH)}  `], ...pieces]
}

/** Somebody else's text, so that no line of it reads as the report's own. */
export function behindBar(lines: readonly string[]): Line[] {
  return lines.map((line) => [['dim', '│ '], line])
}

/** A command stays at the margin, where it is copied as it is. */
export function indented(lines: readonly Line[], width: number): Line[] {
  const isCommand = ([first]: Line) => Array.isArray(first) && first[0] === 'command'
  return lines.map((line) => (isCommand(line) ? line : [' '.repeat(width), ...line]))
}

/** The columns that a terminal gives the text: none to a combining mark, and two to a wide character. */
export function widthOf(text: string): number {
  const shown = defuseLine(text)
  if (!/[^ -~]/.test(shown)) return shown.length
  return shown
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[\p{sc=Han}\p{sc=Hangul}\u3000-\u30FF\uFF01-\uFF60\p{Emoji_Presentation}]/gu, '..')
    .replace(/[^\x20-\x7E]/gu, '.').length
}
