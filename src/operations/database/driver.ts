import type { Outcome } from '../../kernel/failure.js'
import { type Json, jsonEqual, type JsonObject } from '../../kernel/json.js'
import { causeOf } from '../../net/errors.js'

export interface Statement {
  /** With the driver's own placeholders. Values never become part of it. */
  text: string
  params: Map<string, Json>
  /** What to bind, in order. */
  values: Json[]
  /** Its first word, in lower case. */
  verb: string
  /** Where it starts in the SQL that the user wrote. */
  line: number
  /** The rows that follow `COPY … FROM STDIN` in a dump. */
  data?: string
}

export interface Limits {
  /** For each statement. */
  timeoutMs: number
  maxRows: number
  /** Rows after this many are counted and dropped. */
  keptRows?: number
  /** Whether anything looks at this column. The default is that every column counts. */
  usesColumn?: (name: string) => boolean
  signal?: AbortSignal
}

export interface Rows {
  rows: JsonObject[]
  count: number
}

export interface Written {
  /** Null when no statement reports a count, as with DDL. */
  rowsAffected: number | null
  /** The last statement's rows. */
  returning: JsonObject[]
}

/** One database. Its methods throw `DatabaseFault`, or the policy's `TaskError`. */
export interface Driver {
  read(statement: Statement, limits: Limits): Promise<Rows>
  /** All of the statements take effect, or none, unless the fault's outcome is uncertain. */
  write(statements: Statement[], limits: Limits): Promise<Written>
  close(): void
}

interface FaultDetails {
  /** Waiting may cure it, so `within` tries again. */
  passing?: boolean
  outcome?: Outcome
  /** The SQLSTATE. */
  code?: string
  hint?: string
  cause?: unknown
}

export class DatabaseFault extends Error {
  /** `settings`: the connection's entry is at fault, and nothing was tried. */
  constructor(
    readonly stage: 'settings' | 'connect' | 'statement' | 'timeout',
    message: string,
    readonly details: FaultDetails = {},
  ) {
    super(message, { cause: details.cause })
  }
}

const faultAt = (stage: DatabaseFault['stage']) => (message: string, details?: FaultDetails) =>
  new DatabaseFault(stage, message, details)
export const settingsFault = faultAt('settings')
export const connectFault = faultAt('connect')
export const statementFault = faultAt('statement')

export const READ_ONLY_HINT = 'Queries and assertions only read. To change data, use db execute.'

const MAX_RESULT_BYTES = 128 * 1024 * 1024

/** Collects a statement's rows as they arrive, and throws before they outgrow the limits. */
export class RowCollector<Row> {
  readonly rows: Row[] = []
  count = 0
  private bytes = 0

  constructor(private readonly limits: Limits) {}

  add(row: Row, sizeBytes: number): void {
    const { maxRows, keptRows = Infinity } = this.limits
    if (++this.count > maxRows) {
      const hint = 'Narrow the query, or raise the limit.'
      throw statementFault(`the statement returns more than ${maxRows} rows (maxRows, --max-rows)`, { hint })
    }
    if (this.rows.length >= keptRows) return
    if ((this.bytes += sizeBytes) > MAX_RESULT_BYTES)
      throw statementFault('the statement returns more than 128 MiB', {
        hint: 'Select fewer rows or columns.',
      })
    this.rows.push(row)
  }
}

/** A row has one value for each name, so columns that share a name must agree. */
export function rowOf(cells: [name: string, value: Json][], { usesColumn }: Limits): JsonObject {
  const row = Object.fromEntries(cells)
  for (const [name, value] of cells) {
    if (value === row[name] || jsonEqual(value, row[name]) || usesColumn?.(name) === false) continue
    throw statementFault(
      `the statement returns more than one column named "${name}", with different values`,
      {
        hint: 'Give each column a name of its own with AS.',
      },
    )
  }
  return row
}

/** Of a script's rows, only those of the last statement are reported. */
export function limitsInScript(statement: Statement, script: Statement[], limits: Limits): Limits {
  return statement === script.at(-1) ? limits : { ...limits, usesColumn: () => false }
}

export function timeoutFault({ timeoutMs }: Limits, cause?: unknown): DatabaseFault {
  const message = `the statement did not end within ${timeoutMs / 1000} s (timeout, --timeout)`
  return new DatabaseFault('timeout', message, { passing: true, cause })
}

export function lostConnection(cause: unknown): DatabaseFault {
  return statementFault(`the connection to the database was lost: ${causeOf(cause)}`, {
    passing: true,
    cause,
  })
}

/** What goes before the database's own words about one statement of several. */
export function placeIn(script: Statement[], { line }: Statement): string {
  return script.length > 1 ? `the statement on line ${line} failed: ` : ''
}

/** What a script has written after one more statement. */
export function addWritten(
  { rowsAffected }: Written,
  count: number | null,
  returning: JsonObject[],
): Written {
  return { rowsAffected: count === null ? rowsAffected : (rowsAffected ?? 0) + count, returning }
}
