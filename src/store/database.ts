import type { Database as Connection, SqlJsStatic, SqlValue } from 'sql.js'
import { AgentctlError, messageOf } from '../kernel/errors.js'
import { onDisk } from './disk.js'
import { APPLICATION_ID, migrations, SCHEMA_VERSION } from './migrations.js'

/** A SQLite database in memory, checked and migrated. Every fault is a storage error that names it. */
export class Database {
  /** The schema version that the bytes had, before any migration. 0 for a new database. */
  readonly foundVersion: number
  private readonly connection: Connection

  /** It may change `bytes`. Without them it is empty. */
  constructor(
    sqlite: SqlJsStatic,
    readonly name: string,
    bytes?: Uint8Array,
  ) {
    this.connection = new sqlite.Database(bytes)
    try {
      this.foundVersion = bytes?.length ? this.check(bytes.length) : 0
      this.migrate()
    } catch (error) {
      this.close()
      throw error instanceof AgentctlError ? error : this.damaged(messageOf(error), error)
    }
  }

  /** The caller vouches that `Row` is the shape of the selected columns. */
  rows<Row extends object = Record<string, SqlValue>>(sql: string, parameters: SqlValue[] = []): Row[] {
    const [result] = onDisk(`use ${this.name}`, () => this.connection.exec(sql, parameters))
    if (!result) return []
    return result.values.map(
      (values) => Object.fromEntries(result.columns.map((column, i) => [column, values[i]])) as Row,
    )
  }

  /** Like `rows`, for more of them than are worth holding at once. A row is the list of its columns. */
  *eachRow<Row extends SqlValue[]>(sql: string, parameters: SqlValue[]): Generator<Row> {
    const use = `use ${this.name}`
    const statement = onDisk(use, () => this.connection.prepare(sql, parameters))
    const next = () => (statement.step() ? (statement.get() as Row) : undefined)
    try {
      for (let row = onDisk(use, next); row; row = onDisk(use, next)) yield row
    } finally {
      statement.free()
    }
  }

  /** The first column of the first row. */
  value(sql: string, parameters: SqlValue[] = []): SqlValue | undefined {
    return Object.values(this.rows(sql, parameters)[0] ?? {})[0]
  }

  /** Returns how many rows it changed. */
  run(sql: string, parameters?: SqlValue[]): number {
    return onDisk(`use ${this.name}`, () => this.connection.run(sql, parameters).getRowsModified())
  }

  /** Runs one statement once for each list of parameters. */
  runEach(sql: string, parameterLists: Iterable<SqlValue[]>): void {
    onDisk(`use ${this.name}`, () => {
      const statement = this.connection.prepare(sql)
      try {
        for (const parameters of parameterLists) statement.run(parameters)
      } finally {
        statement.free()
      }
    })
  }

  /** Rebuilds every page, which drops free space and any replaced text in it. Not inside a transaction. */
  compact(): void {
    this.run('PRAGMA secure_delete = ON; VACUUM')
  }

  export(): Uint8Array {
    return onDisk(`export ${this.name}`, () => this.connection.export())
  }

  close(): void {
    this.connection.close()
  }

  private check(sizeBytes: number): number {
    const pragma = (name: string) => this.connection.exec(`PRAGMA ${name}`)[0]?.values[0]?.[0]
    if (pragma('application_id') !== APPLICATION_ID) {
      throw new AgentctlError('storage', `${this.name} is a SQLite database of another program`, {
        hint: 'It was left as it is. Choose another file with --db.',
      })
    }
    const version = Number(pragma('user_version'))
    if (version > SCHEMA_VERSION) {
      throw new AgentctlError(
        'storage',
        `${this.name} has schema version ${version}, which is newer than this agentctl's ${SCHEMA_VERSION}`,
        { hint: 'Upgrade agentctl, or choose another file with --db.' },
      )
    }
    if (sizeBytes < Number(pragma('page_count')) * Number(pragma('page_size'))) {
      throw this.damaged('its end is missing')
    }
    const verdict = String(pragma('quick_check(1)'))
    if (verdict !== 'ok') throw this.damaged(verdict.replace(/^\*\*\*.*\n/, ''))
    return version
  }

  private migrate(): void {
    if (this.foundVersion === SCHEMA_VERSION) return
    this.connection.exec(
      `BEGIN; ${migrations.slice(this.foundVersion).join('\n')}
       PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${SCHEMA_VERSION}; COMMIT`,
    )
  }

  private damaged(reason: string, cause?: unknown): AgentctlError {
    return new AgentctlError('storage', `${this.name} is damaged or is no agentctl database: ${reason}`, {
      hint: 'It was left as it is. Restore it from a backup, move it away, or choose another file with --db.',
      cause,
    })
  }
}
