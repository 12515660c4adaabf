import { copyFromStdin, letter, type Token, tokenAt, wordOrParam } from '../sql-tokens.js'

/** psql's commands that change nothing here. pg_dump puts the first two around every dump. */
const idleCommand = String.raw`\\(?:(?:un)?restrict|echo|set[ \t]+ON_ERROR_STOP)\b[^\n\r\\]*`

const pattern = new RegExp(
  String.raw`(?<blank>\s+|--[^\n\r]*|/\*|${idleCommand})|(?<quoted>[eE]'|'[^']*'?|"[^"]*"?|\$(?:[${letter}][${letter}\d]*)?\$)` +
    String.raw`|${wordOrParam}|(?<positional>\$\d+)|::`,
  'y',
)

export function* tokenise(sql: string): Generator<Token> {
  let bracketDepth = 0
  let words: string[] = []
  for (let offset = 0; offset < sql.length;) {
    const { kind, text: start } = tokenAt(sql, offset, pattern)
    const text = sql.slice(offset, endOfToken(sql, start, kind, offset + start.length))
    bracketDepth += Number(text === '[') - Number(text === ']')
    // As in `tags[1:n]`.
    const isSlice = kind === 'param' && bracketDepth > 0 && /[\w)\]]/.test(sql.charAt(offset - 1))
    offset += text.length
    if (kind === 'word') words.push(text)
    if (text === ';') {
      const data = copyFromStdin.test(words.join(' ')) ? inlineRows(sql, offset) : undefined
      if (data !== undefined) yield { kind: 'data', text: data }
      offset += data?.length ?? 0
      words = []
    }
    yield { kind: isSlice ? 'symbol' : kind, text }
  }
}

/** From the end of a `COPY` to the `\.` that closes its rows. Undefined if nothing does. */
function inlineRows(sql: string, from: number): string | undefined {
  const closing = /\n\\\.(?=\r?\n|$)/g
  closing.lastIndex = from
  return closing.test(sql) ? sql.slice(from, closing.lastIndex) : undefined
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
