import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { PostgresStore } from '../../src/checkpoint/stores/postgres.js'
import { agctl } from '../support/agctl.js'
import { cwd, postgres } from './postgres-project.js'

// Hosted runners drop a connection that has been idle for 4 minutes.
const MOST_IDLE_SECONDS = 60
const KEEP_ALIVE_TIMER = '02'

/** What the kernel says of the client's end of each connection: seconds until its first probe, or Infinity. */
async function secondsUntilProbes(application: string, connections: number): Promise<number[]> {
  const hex = (port: number) => port.toString(16).toUpperCase().padStart(4, '0')
  const sql = "select client_port from pg_stat_activity where application_name = $1 and query <> ''"
  let seconds: number[] = []
  // Until what was sent is acknowledged, the kernel shows another timer.
  for (let tries = 0; tries < 200; tries++) {
    const clients = await postgres.query(sql, [application])
    const sockets = readFileSync('/proc/net/tcp', 'utf8')
    seconds = clients.map(({ client_port }) => {
      const line = `:${hex(client_port)} \\w+:${hex(postgres.port)} 01 \\S+ ${KEEP_ALIVE_TIMER}:(\\w+)`
      const ticks = new RegExp(line).exec(sockets)?.[1]
      return ticks ? parseInt(ticks, 16) / 100 : Infinity
    })
    if (seconds.length === connections && seconds.every(Number.isFinite)) break
    await sleep(100)
  }
  expect(seconds).toHaveLength(connections)
  return seconds
}

test.each(['disable', 'require'])(
  'a query that waits sends keep-alive probes, with sslmode %s',
  async (PGSSLMODE) => {
    const PGAPPNAME = `waiting-${PGSSLMODE}`
    const finished = agctl(['db', 'query', '--sql', 'select pg_sleep(50)'], {
      cwd,
      env: { PGSSLMODE, PGAPPNAME },
    })
    const [seconds] = await secondsUntilProbes(PGAPPNAME, 1)
    await postgres.query(
      'select pg_terminate_backend(pid) from pg_stat_activity where application_name = $1',
      [PGAPPNAME],
    )
    await finished
    expect(seconds).toBeLessThanOrEqual(MOST_IDLE_SECONDS)
  },
)

test("the state store's connection sends them too", async () => {
  const store = new PostgresStore(`${postgres.url}?host=localhost`, { PGAPPNAME: 'state' })
  await store.get('some-key')
  const [seconds] = await secondsUntilProbes('state', 1).finally(() => store.close())
  expect(seconds).toBeLessThanOrEqual(MOST_IDLE_SECONDS)
})
