import type { SourceSpan } from '../kernel/source.js'

/** A key with brackets in it, such as `body.lines[0].id` or `a[href]`. */
const bracketedKey = /(?<=^|[\s{,])(?:[^\s{},'"[\]]*\[[^\]]*\])+[^\s{},'"]*(?=:(?:\s|$))/g
const pattern = /\bmatches: +(?!')(.+)$/

/** The quoted form of the path or the pattern that YAML could not read, if the fault is in one. */
export function quotingHelp({ lineText, column }: SourceSpan): string | undefined {
  const position = column - 1
  for (const { 0: key, index } of lineText.slice(0, 1000).matchAll(bracketedKey)) {
    const start = key.startsWith('[') ? index : index + 1
    if (position >= start && position <= index + key.length + 1) return `quote it: ${quoted(key)}`
  }
  const match = pattern.exec(lineText)
  if (!match?.[1] || position < match.index + 'matches:'.length || match[1].includes('${{')) return undefined
  const before = lineText.slice(0, match.index)
  let text = match[1]
  for (let open = before.split('{').length - before.split('}').length; open > 0; open--)
    text = text.replace(/ *}$/, '')
  return `put the pattern in single quotes: matches: ${quoted(text.replace(/^"(.*)"$/, '$1'))}`
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`
}
