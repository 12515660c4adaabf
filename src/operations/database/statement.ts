import { type Json, valueAt } from '../../kernel/json.js'
import { OperationError } from '../../kernel/operation-error.js'
import { missingParam, type Params } from '../../matching/params.js'
import { type Statement, statementFault } from './driver.js'
import { copyFromStdin, type Token } from './sql-tokens.js'

/** How a dialect's SQL is read. */
export interface Syntax {
  /** Just enough of the lexical rules to tell code from literals and comments. */
  tokenise(sql: string): Iterable<Token>
  statements: typeof commonStatements
  placeholders: {
    /** Whether a param that is used twice is bound once, as with `$1` and unlike with `?`. */
    areNumbered: boolean
    /** Whether the database's own placeholders may stand in SQL that has no `:name`. */
    allowsNative: boolean
    text(position: number, value: Json | undefined): string
  }
}

/** Each is matched with a statement's first four words, in lower case. */
export const commonStatements = {
  reading: /^(?:select|with|values|table|show|explain|call|pragma)(?: |$)/,
  plainBegin: /^(?:begin|start)(?: (?:work|transaction|deferred|immediate|exclusive))*$/,
  plainCommit: /^(?:commit|end)(?: work| transaction)?$/,
  transactionControl: /^(?:begin|start|commit|end|abort|prepare transaction|rollback(?!(?: \w+)? to))\b/,
  hasBody: /^create (?:or replace |temp |temporary )?(?:function|procedure|trigger)\b/,
}

/** The one statement of a read. The read-only transaction around it refuses what this lets through. */
export function readingStatement(sql: string, syntax: Syntax, params: Params): Statement {
  const [first, ...rest] = split(sql, syntax)
  const hint = 'To change data, use db execute.'
  const count = rest.length + 1
  if (count > 1) throw statementFault(`a query is one statement, and this SQL holds ${count}`, { hint })
  const statement = bind(first, syntax, params)
  // Nothing equals NULL, so an id that a service left empty would find no row, and pass `expectRows: 0`.
  for (const [name, value] of statement.params) if (value === null) throw missing(name, {})
  if (syntax.statements.reading.test(openingWords(first.tokens))) return statement
  const message = `a query only reads, so it starts with SELECT or the like, not with "${statement.verb.toUpperCase()}"`
  throw statementFault(message, { hint })
}

/** The statements of a write, less a `BEGIN` and a final `COMMIT` of its own: it is one transaction anyway. */
export function writingStatements(sql: string, syntax: Syntax, params: Params): Statement[] {
  const { plainBegin, plainCommit, transactionControl } = syntax.statements
  return split(sql, syntax).flatMap((source, i, all) => {
    const opening = openingWords(source.tokens)
    if (plainBegin.test(opening) || (plainCommit.test(opening) && all.slice(i + 1).every(isUpkeep))) return []
    if (opening.startsWith('copy ')) refuseMissingRows(source)
    if (!transactionControl.test(opening)) return [bind(source, syntax, params)]
    const message = `"${opening.toUpperCase()}" on line ${source.line} is refused: the SQL runs as one transaction`
    throw statementFault(message, { hint: 'Use one db execute for each transaction.' })
  })
}

/** SQLite's migrations often turn foreign keys on again, or vacuum, after their `COMMIT`. */
function isUpkeep({ tokens }: Source): boolean {
  return /^(?:pragma|vacuum)$/.test(openingWords(tokens, 1))
}

function refuseMissingRows({ tokens, line, data }: Source): void {
  if (data !== undefined || !copyFromStdin.test(openingWords(tokens, Infinity))) return
  throw statementFault(`the rows of COPY FROM STDIN on line ${line} do not end with a line that holds \\.`, {
    hint: 'If this is a dump, it was cut short.',
  })
}

/** The names of the `:name` params, sorted. */
export function sqlParamNames(sql: string, syntax: Syntax): string[] {
  return [...new Set(paramsUsed([...syntax.tokenise(sql)]))].sort()
}

function paramsUsed(tokens: Token[]): string[] {
  return tokens.filter(({ kind }) => kind === 'param').map(({ text }) => text.slice(1))
}

interface Source {
  tokens: Token[]
  line: number
  data?: string
}

function split(sql: string, syntax: Syntax): [Source, ...Source[]] {
  if (sql.includes('\0')) throw statementFault('the SQL holds a NUL character')
  const sources: Source[] = []
  let current: Source | undefined
  let line = 1
  let depth = 0
  for (const token of syntax.tokenise(sql)) {
    if (token.text === ';' && depth <= 0) {
      current = undefined
      depth = 0
    } else if (current && token.kind === 'data') {
      current.data = token.text.slice(token.text.indexOf('\n') + 1, -'\\.'.length)
    } else if (current ?? token.kind !== 'blank') {
      if (!current) sources.push((current = { tokens: [], line }))
      depth += nesting(token, current.tokens, depth, syntax.statements.hasBody)
      current.tokens.push(token)
    }
    if (token.text.includes('\n')) line += token.text.split('\n').length - 1
  }
  sources.forEach(refuseClientCommand)
  const [first, ...rest] = sources
  if (!first) throw statementFault('the SQL holds no statement')
  return [first, ...rest]
}

function refuseClientCommand({ tokens: [mark, name], line }: Source): void {
  if (mark?.text !== '\\' && mark?.text !== '.') return
  const client = mark.text === '.' ? 'sqlite3' : 'psql'
  throw statementFault(`${mark.text}${name?.text ?? ''} on line ${line} is a command of ${client}, not SQL`, {
    hint: `Remove the line, or run the file with ${client}.`,
  })
}

/** A semicolon inside parentheses, or in the `BEGIN … END` of a trigger or function, ends nothing. */
function nesting({ kind, text }: Token, before: Token[], depth: number, hasBody: RegExp): number {
  if (kind === 'symbol') return Number(text === '(') - Number(text === ')')
  if (kind !== 'word' || !/^(?:begin|end)$/i.test(text) || !hasBody.test(openingWords(before))) return 0
  const previous = before.findLast((token) => token.kind !== 'blank')?.text ?? ''
  if (/^begin$/i.test(text)) return Number(depth === 0 && previous !== '.')
  // Any other END closes a CASE, or is the name of a column.
  return /^(?:;|atomic)$/i.test(previous) ? -1 : 0
}

function openingWords(tokens: Token[], count = 4): string {
  const words: string[] = []
  for (const { kind, text } of tokens) if (kind === 'word' && words.push(text) === count) break
  return words.join(' ').toLowerCase()
}

function bind({ tokens, line, data }: Source, { placeholders }: Syntax, given: Params): Statement {
  const used = paramsUsed(tokens)
  const native = tokens.find(({ kind }) => kind === 'positional')
  if (native && (!placeholders.allowsNative || used.length > 0))
    throw statementFault(`the placeholder ${native.text} is not supported: write it as :name`)
  const params = new Map(used.map((name) => [name, valueOf(name, given)]))
  const bound = placeholders.areNumbered ? [...params.keys()] : used
  const placeholder = (name: string) => placeholders.text(bound.indexOf(name) + 1, params.get(name))
  const text = tokens.map((token) => (token.kind === 'param' ? placeholder(token.text.slice(1)) : token.text))
  const values = bound.map((name) => valueOf(name, given))
  return { text: text.join(''), params, values, verb: openingWords(tokens, 1), line, data }
}

function valueOf(name: string, given: Params): Json {
  const value = valueAt(given, [name])
  if (value === undefined) throw missing(name, given)
  return value
}

/** agctl gives every fault in SQL this one type. */
function missing(name: string, given: Params): OperationError {
  const { message, details } = missingParam(name, given)
  return new OperationError('ConnectionError', message, details)
}
