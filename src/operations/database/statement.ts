import { isJsonNumber, type Json, valueAt } from '../../kernel/json.js'
import { OperationError } from '../../kernel/operation-error.js'
import { missingParam, type Params } from '../../matching/params.js'
import { DatabaseFault } from './driver.js'
import { type Dialect, type Token, tokenise } from './sql-tokens.js'

export interface Statement {
  /** With the driver's own placeholders. Values never become part of it. */
  text: string
  params: Map<string, Json>
  /** Its first word, in lower case. */
  verb: string
  /** Where it starts in the SQL that the user wrote. */
  line: number
}

const readingVerbs = new Set(['select', 'with', 'values', 'table', 'show', 'explain', 'call', 'pragma'])
const plainBegin = /^(?:begin|start)(?: (?:work|transaction|deferred|immediate|exclusive))*$/
const plainCommit = /^(?:commit|end)(?: work| transaction)?$/
const transactionControl = /^(?:begin|start|commit|end|abort|prepare transaction|rollback(?!(?: \w+)? to))\b/
const hasBody = /^create (?:or replace |temp |temporary )?(?:function|procedure|trigger)\b/

/** The one statement of a read. The read-only transaction around it refuses what this lets through. */
export function readingStatement(sql: string, dialect: Dialect, params: Params): Statement {
  const [first, ...rest] = split(sql, dialect)
  const hint = 'To change data, use db execute.'
  if (rest.length > 0) {
    throw new DatabaseFault('statement', `a query is one statement, and this SQL holds ${rest.length + 1}`, {
      hint,
    })
  }
  const statement = bind(first, dialect, params)
  // Nothing equals NULL, so an id that a service left empty would find no row, and pass `expectRows: 0`.
  for (const [name, value] of statement.params) if (value === null) throw missing(name, {})
  if (readingVerbs.has(statement.verb)) return statement
  const message = `a query only reads, so it starts with SELECT or the like, not with "${statement.verb.toUpperCase()}"`
  throw new DatabaseFault('statement', message, { hint })
}

/** The statements of a write, less a `BEGIN` and a final `COMMIT` of its own: it is one transaction anyway. */
export function writingStatements(sql: string, dialect: Dialect, params: Params): Statement[] {
  return split(sql, dialect).flatMap((source, i, all) => {
    const opening = openingWords(source.tokens)
    if (plainBegin.test(opening) || (plainCommit.test(opening) && i === all.length - 1)) return []
    if (opening.startsWith('copy ')) refuseInlineData(source)
    if (!transactionControl.test(opening)) return [bind(source, dialect, params)]
    const message = `"${opening.toUpperCase()}" on line ${source.line} is refused: the SQL runs as one transaction`
    throw new DatabaseFault('statement', message, { hint: 'Use one db execute for each transaction.' })
  })
}

/** The rows that follow it in a dump are for psql to send. `pg` would leave the server waiting until the timeout. */
function refuseInlineData({ tokens, line }: Source): void {
  if (!/\bfrom stdin\b/.test(openingWords(tokens, Infinity))) return
  throw new DatabaseFault('statement', `COPY FROM STDIN on line ${line} is not supported`, {
    hint: 'Write the rows as INSERT statements, as pg_dump --inserts does.',
  })
}

/** The names of the `:name` params, sorted. */
export function sqlParamNames(sql: string): string[] {
  const params = [...tokenise(sql, 'postgresql')].filter(({ kind }) => kind === 'param')
  return [...new Set(params.map(({ text }) => text.slice(1)))].sort()
}

interface Source {
  tokens: Token[]
  line: number
}

function split(sql: string, dialect: Dialect): [Source, ...Source[]] {
  if (sql.includes('\0')) throw new DatabaseFault('statement', 'the SQL holds a NUL character')
  const sources: Source[] = []
  let current: Source | undefined
  let line = 1
  let depth = 0
  for (const token of tokenise(sql, dialect)) {
    if (token.text === ';' && depth <= 0) {
      current = undefined
      depth = 0
    } else if (current ?? token.kind !== 'blank') {
      if (!current) sources.push((current = { tokens: [], line }))
      depth += nesting(token, current.tokens, depth)
      current.tokens.push(token)
    }
    if (token.text.includes('\n')) line += token.text.split('\n').length - 1
  }
  const [first, ...rest] = sources
  if (!first) throw new DatabaseFault('statement', 'the SQL holds no statement')
  return [first, ...rest]
}

/** A semicolon inside parentheses, or in the `BEGIN … END` of a trigger or function, ends nothing. */
function nesting({ kind, text }: Token, before: Token[], depth: number): number {
  if (kind === 'symbol') return Number(text === '(') - Number(text === ')')
  if (kind !== 'word' || !/^(?:begin|case|end)$/i.test(text) || !hasBody.test(openingWords(before))) return 0
  if (before.at(-1)?.text === '.') return 0
  return /^end$/i.test(text) ? -1 : Number(depth === 0 || /^case$/i.test(text))
}

function openingWords(tokens: Token[], count = 4): string {
  const words: string[] = []
  for (const { kind, text } of tokens) if (kind === 'word' && words.push(text) === count) break
  return words.join(' ').toLowerCase()
}

function bind({ tokens, line }: Source, dialect: Dialect, given: Params): Statement {
  const names = [...new Set(tokens.filter(({ kind }) => kind === 'param').map(({ text }) => text.slice(1)))]
  const positional = tokens.find(({ kind }) => kind === 'positional')
  // PostgreSQL refuses an unbound `$1` itself, and allows one in a function's body. SQLite would read NULL.
  if (positional && (dialect === 'sqlite' || names.length > 0)) {
    throw new DatabaseFault(
      'statement',
      `the placeholder ${positional.text} is not supported: write it as :name`,
    )
  }
  const params = new Map(names.map((name) => [name, valueOf(name, given)]))
  const placeholder = (name: string) => {
    const position = names.indexOf(name) + 1
    if (dialect === 'postgresql') return ` $${position}`
    // sql.js would bind a large integer as a double.
    return isJsonNumber(params.get(name)) ? ` +CAST(?${position} AS NUMERIC)` : `?${position}`
  }
  const text = tokens.map((token) => (token.kind === 'param' ? placeholder(token.text.slice(1)) : token.text))
  return { text: text.join(''), params, verb: openingWords(tokens).replace(/ .*/, ''), line }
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
