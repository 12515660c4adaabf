import { type Flavour, startMysql } from '../../support/mysql.js'
import type { DialectFixture } from './fixture.js'

const hundred = 'with recursive c(n) as (select 1 union all select n + 1 from c where n < 100)'

export const fixtureOf = (flavour: Flavour): DialectFixture => ({
  async start() {
    const { entry, query, stop } = await startMysql(flavour)
    await query(`delimiter //
      create function add_order() returns int begin insert into orders values (9, null); return 9; end //`)
    return { entry, stop, run: async (sql) => (await query(sql)).map(([cell]) => Number(cell)) }
  },
  series: (count) => `${hundred} select c.n from c, c d, c e, c f, c g, c h limit ${Number(count)}`,
  slowQuery: 'select sleep(500)',
  writingQuery: 'select add_order()',
  quotingQuery: `select ';:no' as \`a:b\` /* ;:no */ from dual where "\\";:no" <> '\\';:no' # ;:no\n-- ;:no`,
  duplicateKey: 'Duplicate entry',
})

export const fixture = fixtureOf('mysql')
