import type { FieldPacket, Query, ResultSetHeader } from 'mysql2'
import type { Json } from '../../../kernel/json.js'
import { asText } from '../../../matching/params.js'
import type { Connector } from '../../../net/connector.js'
import { type Limits, RowCollector, rowOf, type Statement, statementFault, timeoutFault } from '../driver.js'
import { openMysql } from './client.js'
import type { MysqlSettings } from './settings.js'
import { boundValue, type Cell, cellValue } from './values.js'

/** "Truncated incorrect DOUBLE value", and its like for dates. */
const coercions = [1292, 1366, 1411, 1525]

/** One connection, on which every wait is bounded and can be aborted. */
export class MysqlSession {
  static async open(connector: Connector, settings: MysqlSettings, limits: Limits) {
    return new MysqlSession(await openMysql(connector, settings, limits.signal), limits)
  }

  private constructor(
    private readonly link: Awaited<ReturnType<typeof openMysql>>,
    private readonly limits: Limits,
  ) {}

  /** Runs SQL of our own. */
  async control(sql: string): Promise<Cell[][]> {
    const rows: Cell[][] = []
    await this.send(sql, [], (row) => rows.push(row))
    return rows
  }

  async run({ text, values }: Statement, limits: Limits) {
    const collector = new RowCollector<[Cell[], FieldPacket[]]>(limits)
    const size = (row: Cell[]) =>
      row.reduce<number>((sum, cell) => sum + (typeof cell === 'number' ? 8 : (cell?.length ?? 0)), 0)
    const ending = await this.send(text, values, (row, fields) => collector.add([row, fields], size(row)))
    if (values.length > 0) await this.refuseCoercedParams(values)
    const rows = collector.rows.map(([row, fields]) =>
      rowOf(
        fields.map((field, i) => [field.name, cellValue(row[i], field)]),
        limits,
      ),
    )
    return { ...ending, rows, count: collector.count }
  }

  /** Says goodbye without waiting for an answer. The server rolls back whatever is open. */
  close(): void {
    const { connection, socket } = this.link
    socket.unref()
    if (!socket.destroyed) connection.end(() => undefined)
  }

  /** MySQL reads `'abc'` as 0 beside a number and only warns, so the wrong rows would be found. */
  private async refuseCoercedParams(values: Json[]): Promise<void> {
    const quoted = values
      .map((value) => `'${asText(value).slice(0, 100)}`)
      .map((text) => (text.length > 100 ? text : `${text}'`))
    for (const [, code, message] of await this.control('SHOW WARNINGS')) {
      const text = String(message)
      if (!coercions.includes(Number(code)) || !quoted.some((value) => text.includes(value))) continue
      throw statementFault(`a parameter does not fit the type of its place: ${text}`, {
        hint: 'A BOOLEAN column holds 1 or 0.',
      })
    }
  }

  private send(sql: string, values: Json[], onRow: (row: Cell[], fields: FieldPacket[]) => void) {
    const { connection, socket } = this.link
    const { signal, timeoutMs } = this.limits
    signal?.throwIfAborted()
    const ending = { hasColumns: false, rowsAffected: 0 }
    let stopWatching: () => void
    return new Promise<typeof ending>((resolve, reject) => {
      const fail = (reason: unknown) => reject(reason instanceof Error ? reason : new Error(String(reason)))
      const interrupt = (reason: unknown) => {
        fail(reason)
        socket.destroy()
      }
      const abort = () => interrupt(signal?.reason)
      // A limit on the server would make SLEEP and its like return early, as if they had succeeded.
      const timer = setTimeout(() => interrupt(timeoutFault(this.limits)), timeoutMs)
      signal?.addEventListener('abort', abort)
      connection.on('error', interrupt)
      stopWatching = () => {
        clearTimeout(timer)
        signal?.removeEventListener('abort', abort)
        connection.off('error', interrupt)
      }
      if (socket.destroyed) throw new Error('the server closed the connection')
      const follow = (command: Query) => {
        let columns: FieldPacket[] = []
        command.on('error', reject).on('end', () => resolve(ending))
        command.on('fields', (fields?: FieldPacket[]) => {
          columns = fields ?? []
          ending.hasColumns ||= fields !== undefined
        })
        command.on('result', (result: Cell[] | ResultSetHeader) => {
          try {
            if (Array.isArray(result)) onRow(result, columns)
            else ending.rowsAffected = result.affectedRows
          } catch (error) {
            interrupt(error)
          }
        })
      }
      // Some statements, such as CREATE TRIGGER, cannot be prepared.
      if (values.length === 0) return follow(connection.query(sql))
      connection.prepare(sql, (error, prepared) => {
        try {
          if (error) throw error
          const { parameters } = prepared as unknown as { parameters: FieldPacket[] }
          follow(
            connection.execute(
              sql,
              values.map((value, i) => boundValue(value, parameters[i])),
            ),
          )
        } catch (cause) {
          fail(cause)
        }
      })
    }).finally(() => stopWatching())
  }
}
