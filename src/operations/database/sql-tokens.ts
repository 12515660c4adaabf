export type Dialect = 'postgresql' | 'sqlite'

export interface Token {
  /** `blank` covers comments. `positional` is a placeholder that is not `:name`. */
  kind: 'blank' | 'quoted' | 'word' | 'param' | 'positional' | 'symbol'
  text: string
  offset: number
}

const letter = String.raw`A-Za-z_\u0080-\uffff`
const word = `[${letter}\\d][${letter}\\d$]*`

// A doubled quote mostly reads as two adjacent tokens, which comes to the same. What is left open runs to
// the end, and the database then names the fault.
const patterns: Record<Dialect, RegExp> = {
  postgresql: new RegExp(
    String.raw`(?<blank>\s+|--[^\n\r]*|/\*)|(?<quoted>[eE]'|'[^']*'?|"[^"]*"?|\$(?:[${letter}][${letter}\d]*)?\$)` +
      String.raw`|(?<word>${word})|(?<param>:[A-Za-z_]\w*)|(?<positional>\$\d+)|::|[^]`,
    'y',
  ),
  sqlite: new RegExp(
    String.raw`(?<blank>\s+|--[^\n]*|/\*[^]*?(?:\*/|$))|(?<quoted>'[^']*'?|(?:"[^"]*"?)+|\x60[^\x60]*\x60?|\[[^\]]*\]?)` +
      String.raw`|(?<word>${word})|(?<param>:[A-Za-z_]\w*)|(?<positional>\?\d*|[:@$#]${word})|[^]`,
    'y',
  ),
}

const kinds = ['blank', 'quoted', 'word', 'param', 'positional'] as const

/** Just enough of SQL's lexical rules to tell code from literals and comments. */
export function* tokenise(sql: string, dialect: Dialect): Generator<Token> {
  const pattern = patterns[dialect]
  let bracketDepth = 0
  for (let offset = 0; offset < sql.length;) {
    pattern.lastIndex = offset
    const match = pattern.exec(sql)
    let text = match?.[0] ?? sql.slice(offset)
    let kind: Token['kind'] = kinds.find((name) => match?.groups?.[name]) ?? 'symbol'
    if (dialect === 'postgresql') text = sql.slice(offset, endOfToken(sql, text, kind, offset + text.length))
    if (text === '[') bracketDepth++
    if (text === ']') bracketDepth--
    // The slice in `tags[1:n]`.
    if (kind === 'param' && bracketDepth > 0 && /[\w)\]]/.test(sql.charAt(offset - 1))) kind = 'symbol'
    yield { kind, text, offset }
    offset += text.length
  }
}

/** PostgreSQL's nested comments, escape strings and dollar quotes, of which the pattern finds only the start. */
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

/** SQLite reads an unknown name in double quotes as a string, and never one in backticks. */
export function withStrictNames(sqlite: string): string {
  const texts = [...tokenise(sqlite, 'sqlite')].map(({ text }) =>
    /^"[^]*"$/.test(text) ? `\`${text.slice(1, -1).replaceAll('""', '"').replaceAll('`', '``')}\`` : text,
  )
  return texts.join('')
}
