import type { Outcome } from '../../kernel/failure.js'
import type { JsonObject } from '../../kernel/json.js'
import type { Statement } from './statement.js'

export interface Limits {
  /** For each statement. */
  timeoutMs: number
  maxRows: number
  /** Rows after this many are counted and dropped. */
  keptRows?: number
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
  /** All of the statements take effect, or none. */
  write(statements: Statement[], limits: Limits): Promise<Written>
  close(): void
}

interface FaultDetails {
  /** Waiting may cure it, so `within` tries again. */
  passing?: boolean
  outcome?: Outcome
  /** PostgreSQL's SQLSTATE. */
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
      throw new DatabaseFault(
        'statement',
        `the statement returns more than ${maxRows} rows (maxRows, --max-rows)`,
        {
          hint: 'Narrow the query, or raise the limit.',
        },
      )
    }
    if (this.rows.length >= keptRows) return
    if ((this.bytes += sizeBytes) > MAX_RESULT_BYTES) {
      throw new DatabaseFault('statement', 'the statement returns more than 128 MiB', {
        hint: 'Select fewer rows or columns.',
      })
    }
    this.rows.push(row)
  }
}

export function timeoutFault({ timeoutMs }: Limits, cause?: unknown): DatabaseFault {
  const message = `the statement did not end within ${timeoutMs / 1000} s (timeout, --timeout)`
  return new DatabaseFault('timeout', message, { passing: true, cause })
}

export function addCounts(total: number | null, count: number | null): number | null {
  return count === null ? total : (total ?? 0) + count
}
