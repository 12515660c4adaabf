import { constants } from 'node:fs'
import { access, realpath } from 'node:fs/promises'
import { dirname } from 'node:path'
import { runInNewContext } from 'node:vm'
import type { Database, SqlJsStatic, SqlValue } from 'sql.js'
import { codeOf, messageOf } from '../../../kernel/errors.js'
import { type Json, type JsonObject, numberFromDigits } from '../../../kernel/json.js'
import { newSqlite } from '../../../store/sqlite.js'
import { bytesText, paramText } from '../cell-text.js'
import {
  addWritten,
  connectFault,
  DatabaseFault,
  type Driver,
  type Limits,
  limitsInScript,
  placeIn,
  RowCollector,
  rowOf,
  type Statement,
  statementFault,
  timeoutFault,
  type Written,
} from '../driver.js'
import { readCommitted, replaceIfUnchanged, unlessMissing } from './file.js'

/** Where the file's header says whether it uses a write-ahead log. */
const JOURNAL_MODE = { start: 18, end: 20 }
const MOST_CONFLICTS = 100
const COMMIT = { text: 'COMMIT', values: [], verb: 'commit' }

type Cell = SqlValue | bigint

/** The typings lack sql.js's option for 64-bit integers. */
type ExactStatement = Omit<ReturnType<Database['prepare']>, 'get'> & {
  get(params: null, options: { useBigInt: true }): Cell[]
}

/** A SQLite file, loaded afresh for each call. Without a path, an empty database that lasts for one call. */
export class SqliteDriver implements Driver {
  private engine: Promise<SqlJsStatic> | undefined

  constructor(private readonly path: string | undefined) {}

  read(statement: Statement, limits: Limits) {
    return this.explained(async (path) => {
      const bytes = path === undefined ? undefined : await readCommitted(path, limits.signal)
      if (path && !bytes) throw connectFault(`there is no SQLite database at ${path}`, { passing: true })
      return this.use(bytes, limits, (database) => {
        database.run('PRAGMA query_only = ON')
        const { rows, count, hasColumns } = run(database, statement, limits)
        if (!hasColumns) throw statementFault('the statement returns no result set')
        return { rows, count }
      })
    })
  }

  write(statements: Statement[], limits: Limits): Promise<Written> {
    return this.explained(async (path) => {
      // A rename would replace a file that is meant to be read-only.
      if (path) await access(dirname(path), constants.W_OK)
      if (path) await unlessMissing(access(path, constants.W_OK))
      for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
        const before = path === undefined ? undefined : await readCommitted(path, limits.signal)
        const { written, after } = await this.use(before, limits, (database) => ({
          written: transact(database, statements, limits),
          after: database.export(),
        }))
        if (before?.length)
          after.set(before.subarray(JOURNAL_MODE.start, JOURNAL_MODE.end), JOURNAL_MODE.start)
        // After a conflict only our copy has changed, so starting again repeats nothing.
        if (path === undefined || (await replaceIfUnchanged(path, before, after))) return written
      }
      throw connectFault(`cannot write ${String(path)}: others keep changing it`, { passing: true })
    })
  }

  close(): void {
    this.engine = undefined
  }

  private async explained<Result>(work: (realPath: string | undefined) => Promise<Result>): Promise<Result> {
    try {
      return await work(this.path && ((await unlessMissing(realpath(this.path))) ?? this.path))
    } catch (cause) {
      if (cause instanceof DatabaseFault) throw cause
      throw connectFault(`cannot use ${this.path ?? 'SQLite'}: ${messageOf(cause)}`, { cause })
    }
  }

  private async use<Result>(
    bytes: Buffer | undefined,
    limits: Limits,
    work: (database: Database) => Result,
  ): Promise<Result> {
    const engine = (this.engine ??= newSqlite())
    const sqlite = await engine
    if (this.engine !== engine) return this.use(bytes, limits, work)
    limits.signal?.throwIfAborted()
    const withoutLog = bytes && new Uint8Array(bytes).fill(1, JOURNAL_MODE.start, JOURNAL_MODE.end)
    const database = new sqlite.Database(withoutLog)
    try {
      database.run('SELECT count(*) FROM sqlite_schema')
      // sql.js is synchronous, and this is the one way to stop it.
      const timeout = Math.ceil(limits.timeoutMs)
      return runInNewContext('work()', { work: () => work(database) }, { timeout }) as Result
    } catch (error) {
      if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
      // It was stopped at any point, so its memory is not to be trusted again.
      this.engine = undefined
      throw timeoutFault(limits, error)
    } finally {
      if (this.engine === engine) database.close()
    }
  }
}

function transact(database: Database, statements: Statement[], limits: Limits): Written {
  // `PRAGMA foreign_keys` does nothing inside a transaction, so leading pragmas run before it.
  const firstChange = statements.findIndex(({ verb }) => verb !== 'pragma')
  let written: Written = { rowsAffected: null, returning: [] }
  for (const [i, statement] of statements.entries()) {
    refuseOtherFiles(statement)
    if (i === firstChange) database.run('BEGIN')
    // VACUUM cannot run in a transaction. The file still gets all or nothing, since this is a copy.
    if (statement.verb === 'vacuum') run(database, COMMIT, limits)
    const { rows, isChange } = run(
      database,
      statement,
      limitsInScript(statement, statements, limits),
      placeIn(statements, statement),
    )
    if (statement.verb === 'vacuum') database.run('BEGIN')
    const count = isChange ? database.getRowsModified() : null
    written = addWritten(written, count, rows)
  }
  if (firstChange >= 0) run(database, COMMIT, limits)
  return written
}

/** sql.js would make such a file in its own memory, and report success. */
function refuseOtherFiles({ verb, text, line }: Statement): void {
  const namesFile =
    verb === 'attach'
      ? !/^attach\s+(?:database\s+)?(['"])(?::memory:)?\1/i.test(text)
      : verb === 'vacuum' && /\binto\b/i.test(text)
  if (!namesFile) return
  throw statementFault(
    `${verb.toUpperCase()} on line ${line} names another file, and only the connection's own can be used`,
    {
      hint: 'Run it with the sqlite3 command.',
    },
  )
}

function run(database: Database, statement: Omit<Statement, 'params' | 'line'>, limits: Limits, place = '') {
  const { text, verb } = statement
  const collector = new RowCollector<JsonObject>(limits)
  try {
    const values = statement.values.map(boundValue)
    const prepared: ExactStatement = database.prepare(text, values)
    const columns = prepared.getColumnNames()
    while (prepared.step()) {
      const cells = prepared.get(null, { useBigInt: true })
      const size = cells.reduce<number>((sum, cell) => sum + bytesOf(cell), 0)
      collector.add(
        rowOf(
          columns.map((name, i) => [name, cellValue(cells[i] ?? null)]),
          limits,
        ),
        size,
      )
    }
    prepared.free()
    const isChange =
      /^(?:insert|update|delete|replace)$/.test(verb) || (verb === 'with' && columns.length === 0)
    return { rows: collector.rows, count: collector.count, hasColumns: columns.length > 0, isChange }
  } catch (cause) {
    if (cause instanceof DatabaseFault) throw cause
    throw statementFault(`${place}${messageOf(cause)}`, { cause })
  }
}

const bytesOf = (cell: Cell) => (typeof cell === 'string' || cell instanceof Uint8Array ? cell.length : 8)
const boundValue = (value: Json) => (typeof value === 'boolean' ? Number(value) : paramText(value))

function cellValue(cell: Cell): Json {
  if (typeof cell === 'bigint') return numberFromDigits(String(cell))
  if (typeof cell === 'number') return Number.isFinite(cell) ? cell : String(cell)
  return cell === null || typeof cell === 'string' ? cell : bytesText(cell)
}
