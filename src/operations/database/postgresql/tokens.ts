import { letter, type Token, tokenAt, wordOrParam } from '../sql-tokens.js'

const pattern = new RegExp(
  String.raw`(?<blank>\s+|--[^\n\r]*|/\*)|(?<quoted>[eE]'|'[^']*'?|"[^"]*"?|\$(?:[${letter}][${letter}\d]*)?\$)` +
    String.raw`|${wordOrParam}|(?<positional>\$\d+)|::`,
  'y',
)

export function* tokenise(sql: string): Generator<Token> {
  let bracketDepth = 0
  for (let offset = 0; offset < sql.length;) {
    const { kind, text: start } = tokenAt(sql, offset, pattern)
    const text = sql.slice(offset, endOfToken(sql, start, kind, offset + start.length))
    bracketDepth += Number(text === '[') - Number(text === ']')
    // As in `tags[1:n]`.
    const isSlice = kind === 'param' && bracketDepth > 0 && /[\w)\]]/.test(sql.charAt(offset - 1))
    yield { kind: isSlice ? 'symbol' : kind, text }
    offset += text.length
  }
}

/** Nested comments, escape strings and dollar quotes, of which the pattern finds only the start. */
function endOfToken(sql: string, start: string, kind: Token['kind'], from: number): number {
  if (start === '/*') {
    let depth = 1
    return scan(sql, /\/\*|\*\//g, from, (mark) => (depth += mark === '/*' ? 1 : -1) === 0)
  }
  if (kind !== 'quoted') return from
  if (/^e/i.test(start)) return scan(sql, /\\[^]|''|'/g, from, (mark) => mark === "'")
  if (!start.startsWith('$')) return from
  const closing = sql.indexOf(start, from)
  return closing < 0 ? sql.length : closing + start.length
}

function scan(sql: string, marks: RegExp, from: number, isLast: (mark: string) => boolean): number {
  marks.lastIndex = from
  for (let match = marks.exec(sql); match; match = marks.exec(sql))
    if (isLast(match[0])) return marks.lastIndex
  return sql.length
}
