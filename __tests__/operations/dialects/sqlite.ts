import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import type { DialectFixture } from './fixture.js'

const endless = 'with recursive c(n) as (select 1 union all select n + 1 from c)'

export const fixture: DialectFixture = {
  start: async (folder) => ({
    entry: { type: 'sqlite', url: 'app.db' },
    run: async (sql) =>
      execFileSync('sqlite3', [join(folder, 'app.db'), sql], { encoding: 'utf8' })
        .split('\n')
        .filter(Boolean)
        .map(Number),
    stop: async () => undefined,
  }),
  series: (count) => `${endless} select n from c limit ${count}`,
  slowQuery: `${endless} select count(*) from c`,
  writingQuery: 'with x as (select 9, null) insert into orders select * from x returning id',
  quotingQuery: `select ';:no' as "a:b" /* ;:no */ from (select 1 as [;:no], 2 as \`:no;\`) -- ;:no`,
  duplicateKey: 'UNIQUE',
}
