import { once } from 'node:events'
import pg from 'pg'
import type { Connector } from '../../../net/connector.js'
import { paramText } from '../cell-text.js'
import { DatabaseFault, type Limits, RowCollector, rowOf, type Statement, timeoutFault } from '../driver.js'
import { openPostgres } from './client.js'
import type { PostgresSettings } from './settings.js'
import { plainSocket } from './socket.js'
import { cellValue, mayBeArray } from './values.js'

/** The server enforces the timeout. This much later it is taken for dead. */
const GRACE_MS = 2000
const CANCEL_REQUEST = 80877102

const arrayElements = `
  SELECT list.oid AS list, coalesce(nullif(element.typbasetype, 0), element.oid) AS element
  FROM pg_catalog.pg_type list JOIN pg_catalog.pg_type element ON element.typarray = list.oid
  WHERE list.oid = ANY ($1) AND element.typdelim = ','`

type TextRow = (string | null)[]

/** The typings of `pg` lack these. */
interface CopyingConnection {
  sendCopyFromChunk(chunk: Buffer): void
  endCopyFrom(): void
}

const sending = (data: string) => (connection: CopyingConnection) => {
  connection.sendCopyFromChunk(Buffer.from(data))
  connection.endCopyFrom()
}

/** One connection, on which every wait is bounded and can be aborted. */
export class PostgresSession {
  /** Why we hung up, which says more than the error that `pg` then reports. */
  private interruption: unknown

  static async open(connector: Connector, settings: PostgresSettings, signal?: AbortSignal) {
    return new PostgresSession(await openPostgres(connector, settings, signal), connector, settings)
  }

  private constructor(
    private readonly connection: Awaited<ReturnType<typeof openPostgres>>,
    private readonly connector: Connector,
    private readonly settings: PostgresSettings,
  ) {}

  /** Runs SQL of our own. */
  async control(sql: string, limits: Limits): Promise<void> {
    await this.bounded(() => this.connection.client.query(sql), limits)
  }

  async run(statement: Statement, limits: Limits) {
    const collector = new RowCollector<TextRow>(limits)
    const { fields, rowCount } = await this.bounded(() => this.stream(statement, collector), limits)
    const { rows: texts, count } = collector
    const unsure = fields.filter((field, i) => texts.some((row) => mayBeArray(field.dataTypeID, row[i])))
    const elementOids = await this.elementOids(unsure, limits)
    const cell = (row: TextRow, oid: number, i: number) => cellValue(row[i], oid, elementOids.get(oid))
    const rows = texts.map((row) =>
      rowOf(
        fields.map(({ name, dataTypeID }, i) => [name, cell(row, dataTypeID, i)]),
        limits,
      ),
    )
    return { rows, count, rowsAffected: rowCount, hasColumns: fields.length > 0 }
  }

  /** An idle session must not keep the process alive. */
  setIdle(isIdle: boolean): void {
    this.connection.socket[isIdle ? 'unref' : 'ref']()
  }

  /** Says goodbye without waiting for an answer. The server rolls back whatever is open. */
  close(): void {
    this.setIdle(true)
    void this.connection.client.end()
  }

  private stream(
    { text, values, data }: Statement,
    collector: RowCollector<TextRow>,
  ): Promise<pg.ResultBuilder> {
    // The extended protocol takes one statement and no more, whatever the text holds.
    const config = {
      text,
      values: values.map(paramText),
      // During a COPY the server ignores the message that ends an extended query.
      queryMode: data === undefined ? 'extended' : undefined,
      rowMode: 'array',
      types: { getTypeParser: () => String },
    }
    return new Promise((resolve, reject) => {
      const query = new pg.Query<TextRow>(config)
      if (data !== undefined) Object.assign(query, { handleCopyInResponse: sending(data) })
      this.connection.client.query(query)
      query.on('end', resolve).on('error', reject)
      query.on('row', (row) => {
        if (this.interruption) return
        try {
          const size = row.reduce((sum, cell) => sum + (cell?.length ?? 0), 0)
          collector.add(row, size)
        } catch (error) {
          this.interrupt(error)
        }
      })
    })
  }

  private async elementOids(fields: pg.FieldDef[], limits: Limits): Promise<Map<number, number>> {
    if (fields.length === 0) return new Map()
    const oids = fields.map(({ dataTypeID }) => dataTypeID)
    const ask = () => this.connection.client.query<{ list: number; element: number }>(arrayElements, [oids])
    return new Map((await this.bounded(ask, limits)).rows.map(({ list, element }) => [list, element]))
  }

  private async bounded<Result>(work: () => Promise<Result>, limits: Limits): Promise<Result> {
    const { signal } = limits
    signal?.throwIfAborted()
    const abort = () => this.interrupt(signal?.reason)
    const timer = setTimeout(() => this.interrupt(timeoutFault(limits)), limits.timeoutMs + GRACE_MS)
    signal?.addEventListener('abort', abort)
    try {
      const result = await work()
      // The last rows can share a packet with the one that broke a limit.
      if (this.interruption instanceof DatabaseFault) throw this.interruption
      return result
    } catch (error) {
      const isOverdue = this.interruption instanceof DatabaseFault && this.interruption.stage === 'timeout'
      if (isOverdue || signal?.aborted) await this.cancel()
      throw this.interruption ?? error
    } finally {
      clearTimeout(timer)
      signal?.removeEventListener('abort', abort)
    }
  }

  private interrupt(reason: unknown): void {
    this.interruption ??= reason
    this.connection.socket.destroy()
  }

  /** The server notices a closed socket only when it next writes, and holds its locks until then. */
  private async cancel(): Promise<void> {
    const { client } = this.connection
    if (!('processID' in client && 'secretKey' in client)) return
    const request = Buffer.alloc(16)
    ;[16, CANCEL_REQUEST, client.processID, client.secretKey].forEach((word, i) =>
      request.writeInt32BE(Number(word), i * 4),
    )
    const signal = AbortSignal.timeout(1000)
    await plainSocket(this.connector, this.settings, { signal })
      .then((socket) => once(socket.unref().end(request), 'finish', { signal }))
      // Then the statement's timeout ends it.
      .catch(() => undefined)
  }
}
