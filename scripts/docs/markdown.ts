export { page as blocks } from '../../src/cli/syntax/help.js'

export const code = (text: unknown) => `\`${text}\``
export const codes = (texts: readonly unknown[]) => texts.map(code).join(', ')
export const bullets = (lines: string[]) => lines.map((line) => `- ${line}`).join('\n')
export const fence = (language: string, text: string) => `\`\`\`${language}\n${text}\n\`\`\``
export const grouped = (value: number) => value.toLocaleString('en-US')

/** Links to headings of the same page. */
export function contents(titles: string[]): string {
  const anchorOf = (title: string) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-')
  return titles.map((title) => `[${title}](#${anchorOf(title)})`).join(' · ')
}

export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [head, head.map(() => '-'), ...rows].map(line).join('\n')
}

// What a description spells as plain text, since help and editors show it too: code, a placeholder, a flag, a path.
const literal = /`[^`]*`|\$?\{\{.*?\}\}|\{[^{}]*\}|(?<![\w-])--[a-z][\w-]*|https?:\/\/[^\s,]*[^\s,.]|[*<[\\]/g

/** A description as a sentence of Markdown. */
export function sentence(description = ''): string {
  const text = description
    .replace(/^[a-z]+(?=[ ,]|$)/, (word) => word[0].toUpperCase() + word.slice(1))
    .replace(literal, (part) => (part.length === 1 ? `\\${part}` : part[0] === '`' ? part : code(part)))
  return /[^.?]$/.test(text) ? `${text}.` : text
}

/** One entry of a list: a name, short notes in brackets, and what it means. */
export function entry(name: string, notes: unknown[], description?: string): string {
  const brackets = notes.filter(Boolean).join('; ')
  return `**${code(name)}**${brackets && ` (${brackets})`}${description ? `: ${sentence(description)}` : ''}`
}
