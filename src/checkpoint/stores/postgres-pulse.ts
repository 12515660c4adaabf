import { setTimeout as sleep } from 'node:timers/promises'
import type pg from 'pg'
import { sha256 } from '../../kernel/digest.js'
import { type Pulse, RENEWAL_MS } from './lease.js'

const ANSWER_TIMEOUT_MS = 5000

/** The server is to notice a host that has vanished, and never to end the transaction of one that is only idle. */
const SET_TIMEOUTS = `
  SELECT set_config(name, wanted, true)
  FROM pg_settings JOIN (VALUES
    ('tcp_keepalives_idle', '10'), ('tcp_keepalives_interval', '5'), ('tcp_keepalives_count', '3'),
    ('tcp_user_timeout', '25000'), ('idle_in_transaction_session_timeout', '0'), ('transaction_timeout', '0')
  ) AS timeouts (name, wanted) USING (name)`

/**
 * An advisory lock, on a connection of its own, which the server keeps for a process that is stopped or busy. It
 * belongs to a transaction, since a pooler would keep a session's lock after its client had died.
 */
export function postgresPulse(
  connect: () => Promise<pg.Client>,
  isLockFree: (key: string) => Promise<boolean>,
): Pulse {
  async function lock(name: string): Promise<pg.Client> {
    const client = await connect()
    try {
      // Read committed keeps no snapshot that would hold a vacuum back. A shared lock can be taken again while
      // the server still believes in a connection that was dropped.
      const statements = ['BEGIN ISOLATION LEVEL READ COMMITTED', SET_TIMEOUTS]
      await ask(client, [...statements, `SELECT pg_advisory_xact_lock_shared(${keyOf(name)})`].join(';'))
      return client
    } catch (error) {
      await client.end()
      throw error
    }
  }

  return {
    async start(name) {
      let client: pg.Client | undefined = await lock(name)
      const ending = new AbortController()
      const keepLocked = async () => {
        for (;;) {
          await sleep(RENEWAL_MS, undefined, { signal: ending.signal })
          try {
            if (client) await ask(client, 'SELECT 1')
            else client = await lock(name)
          } catch {
            // The next round connects anew. A server that stays away is reported by the next checkpoint.
            await client?.end()
            client = undefined
          }
        }
      }
      const kept = Promise.allSettled([keepLocked()])
      return async () => {
        ending.abort()
        await kept
        await client?.end()
      }
    },
    watch: (name) => async () => !(await isLockFree(keyOf(name))),
  }
}

function ask(client: pg.Client, text: string): Promise<unknown> {
  const statement = { text, query_timeout: ANSWER_TIMEOUT_MS }
  return client.query(statement)
}

/** A positive `bigint`. */
function keyOf(name: string): string {
  return BigInt(`0x${sha256(name).slice(0, 15)}`).toString()
}
