import type pg from 'pg'
import type { Environment } from '../../kernel/capability.js'
import { codeOf } from '../../kernel/errors.js'
import { connectPostgres } from '../../operations/database/postgresql/client.js'
import type { HoldOptions, StateEntry, StateStore } from '../state-store.js'
import { takeLease } from './lease.js'
import { postgresPulse } from './postgres-pulse.js'

const QUERY_TIMEOUT_MS = 60_000
const UNDEFINED_TABLE = '42P01'
/** `pg` reads a value as one string of hex digits, and crashes on one of 256 MiB. */
const SLICE_BYTES = 16 * 2 ** 20

const SELECT_LAST = `
  SELECT key, substring(bytes FROM start FOR ${SLICE_BYTES}) AS bytes
  FROM (SELECT key, bytes FROM agentctl_state WHERE key BETWEEN $1 AND $2 ORDER BY key DESC LIMIT 1) AS entry,
    generate_series(1, greatest(length(bytes), 1), ${SLICE_BYTES}) AS start
  ORDER BY start`

// Without the lock, jobs that start together would race to create the table.
const CREATE_TABLE = `
  SELECT pg_advisory_xact_lock(hashtext('agentctl_state'));
  CREATE TABLE IF NOT EXISTS agentctl_state (
    key text COLLATE "C" PRIMARY KEY,
    bytes bytea NOT NULL,
    saved_at timestamptz NOT NULL DEFAULT now()
  )`

/** One row for each entry, in the table `agentctl_state`. */
export class PostgresStore implements StateStore {
  readonly name = 'PostgreSQL'
  readonly lossless = true
  readonly remedy = 'Check state-url, and that its user may create and write the table agentctl_state.'
  private connection: Promise<pg.Client> | undefined

  constructor(
    private readonly url: string,
    private readonly env: Environment,
    private readonly leaseSeconds?: number,
  ) {}

  get(key: string): Promise<StateEntry | undefined> {
    return this.lastBetween(key, key)
  }

  newest(prefix: string): Promise<StateEntry | undefined> {
    return this.lastBetween(prefix, `${prefix}~`)
  }

  async create({ key, bytes }: StateEntry): Promise<'created' | 'taken'> {
    // The same bytes are there when only the reply to an earlier try was lost.
    const { rowCount } = await this.query(
      `INSERT INTO agentctl_state AS entry (key, bytes) VALUES ($1, $2)
       ON CONFLICT (key) DO UPDATE SET saved_at = entry.saved_at WHERE entry.bytes = excluded.bytes`,
      [key, bytes],
    )
    return rowCount === 1 ? 'created' : 'taken'
  }

  async discard(firstKey: string, lastKey: string): Promise<void> {
    await this.query("UPDATE agentctl_state SET bytes = '' WHERE key BETWEEN $1 AND $2", [firstKey, lastKey])
  }

  hold(stateId: string, options: HoldOptions) {
    const isLockFree = async (key: string) => {
      const { rows } = await this.query<{ free: boolean }>('SELECT pg_try_advisory_xact_lock($1) AS free', [
        key,
      ])
      return rows[0]?.free === true
    }
    const pulse = postgresPulse(() => connectPostgres(this.url, this.env), isLockFree)
    return takeLease(this, pulse, stateId, options, this.leaseSeconds)
  }

  async close(): Promise<void> {
    const closing = this.connection?.then((client) => client.end())
    this.connection = undefined
    await Promise.allSettled([closing])
  }

  private async lastBetween(firstKey: string, lastKey: string): Promise<StateEntry | undefined> {
    const { rows } = await this.query<StateEntry>(SELECT_LAST, [firstKey, lastKey])
    return rows[0] && { key: rows[0].key, bytes: Buffer.concat(rows.map(({ bytes }) => bytes)) }
  }

  private async query<Row extends pg.QueryResultRow>(
    text: string,
    values: unknown[],
  ): Promise<pg.QueryResult<Row>> {
    const statement = { text, values, query_timeout: QUERY_TIMEOUT_MS }
    try {
      const client = await (this.connection ??= connectPostgres(this.url, this.env))
      return await client.query<Row>(statement).catch(async (error: unknown) => {
        if (codeOf(error) !== UNDEFINED_TABLE) throw error
        await client.query(CREATE_TABLE)
        return client.query<Row>(statement)
      })
    } catch (error) {
      // The next try connects anew: a long task outlasts many an idle connection.
      await this.close()
      throw error
    }
  }
}
