import { type Token, tokenAt, wordOrParam } from '../sql-tokens.js'

/** The server runs what is inside such a comment, so it is read as code. No server is of version 999999. */
export const executableComment = String.raw`/\*M?!(?!999999)\d*`

const pattern = new RegExp(
  String.raw`${executableComment}|(?<blank>\s+|(?:#|--(?![^\s]))[^\n]*|/\*[^]*?(?:\*/|$))` +
    String.raw`|(?<quoted>['"]|\x60[^\x60]*\x60?)|${wordOrParam}|(?<positional>\?)`,
  'y',
)
const delimiterCommand = /delimiter[ \t]+(\S+)/iy
const storedProgram =
  /^(?:create (?:or replace )?(?:definer (?:\S+ ){0,2})?(?:aggregate )?(?:procedure|function|trigger|event)|begin not atomic) /

/** Only a semicolon that ends a statement is the token `;`. */
const innerSemicolon: Token = { kind: 'symbol', text: '; ' }

/** Follows the `DELIMITER` lines of the mysql client, which dumps have around each trigger and routine. */
export function* tokenise(sql: string): Generator<Token> {
  let delimiter = ';'
  let body = new Body()
  for (let offset = 0; offset < sql.length;) {
    delimiterCommand.lastIndex = offset
    const command = body.isEmpty ? delimiterCommand.exec(sql) : null
    if (command) {
      delimiter = command[1] ?? delimiter
      offset += command[0].length
    } else if (sql.startsWith(delimiter, offset) && !(delimiter === ';' && body.isOpen)) {
      offset += delimiter.length
      body = new Body()
      yield { kind: 'symbol', text: ';' }
    } else {
      const token = nextToken(sql, offset, delimiter)
      offset += token.text.length
      body.add(token)
      yield token.text === ';' ? innerSemicolon : token
    }
  }
}

function nextToken(sql: string, offset: number, delimiter: string): Token {
  const { kind, text } = tokenAt(sql, offset, pattern)
  if (text === "'" || text === '"') return { kind, text: sql.slice(offset, endOfString(sql, offset)) }
  // As in `END$$`.
  if (kind === 'word' && text.indexOf(delimiter) > 0)
    return { kind, text: text.slice(0, text.indexOf(delimiter)) }
  // A label, as in `again:LOOP`.
  if (kind === 'param' && /^:(?:begin|loop|repeat|while)$/i.test(text) && /\w/.test(sql.charAt(offset - 1)))
    return { kind: 'symbol', text: ':' }
  return { kind, text }
}

function endOfString(sql: string, start: number): number {
  for (let i = start + 1; i < sql.length; i += sql[i] === '\\' ? 2 : 1)
    if (sql[i] === sql[start]) return i + 1
  return sql.length
}

/** Tells whether a statement has got to the inside of a stored program's `BEGIN … END`. */
class Body {
  private readonly opening: string[] = []
  private previous = ''
  private depth = 0
  private hasJustClosed = false

  get isEmpty(): boolean {
    return this.previous === ''
  }

  get isOpen(): boolean {
    return this.depth > 0 && storedProgram.test(`${this.opening.join(' ')} `)
  }

  add({ kind, text }: Token): void {
    if (kind === 'blank') return
    const word = kind === 'word' ? text.toLowerCase() : ''
    if (word && this.opening.length < 8) this.opening.push(word)
    // `END IF` and its like close something else.
    if (this.hasJustClosed && /^(?:if|case|loop|while|repeat|for)$/.test(word)) this.depth++
    this.hasJustClosed = word === 'end' && /^(?:;|begin)$/.test(this.previous)
    this.depth += Number(word === 'begin' && this.previous !== '.') - Number(this.hasJustClosed)
    this.previous = word || text
  }
}
