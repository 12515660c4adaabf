import { startPostgres } from '../../support/postgres.js'
import type { DialectFixture } from './fixture.js'

export const fixture: DialectFixture = {
  async start() {
    const { entry, query, stop } = await startPostgres()
    return { entry, stop, run: async (sql) => (await query(sql)).map((row) => Number(Object.values(row)[0])) }
  },
  series: (count) => `select generate_series(1, ${count})`,
  slowQuery: 'select pg_sleep(500)',
  writingQuery: 'with added as (insert into orders values (9) returning id) select * from added',
  quotingQuery: `select ';:no' as "a:b" /* /* ; */ :no */ where $x$;:no$x$ <> E'\\';:no' -- ;:no`,
  duplicateKey: 'duplicate key',
}
