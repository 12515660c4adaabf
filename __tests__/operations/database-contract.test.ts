import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals'
import { configSchema } from '../../src/config/shape.js'
import { dialects } from '../../src/operations/database/target.js'
import { agctl } from '../support/agctl.js'
import { folderWith } from '../support/bundle.js'
import { failure } from './database-failure.js'
import type { DialectFixture } from './dialects/fixture.js'

const servers = [...dialects.map(({ name }) => [name, name]), ['mariadb', 'mysql']]

describe.each(servers)('%s', (server, name) => {
  let fixture: DialectFixture
  let database: Awaited<ReturnType<DialectFixture['start']>>
  let cwd: string

  beforeAll(async () => {
    // A dialect that has no fixture fails here.
    ;({ fixture } = await import(`./dialects/${server}.js`))
    cwd = folderWith({
      'seed.sql':
        "BEGIN;\ninsert into orders values (2, 'a;b');\ninsert into orders (id) values (:id);\nCOMMIT;\n",
    })
    database = await fixture.start(cwd)
    const connections = { main: { ...database.entry, default: true, writable: true } }
    writeFileSync(join(cwd, 'agctl.yaml'), JSON.stringify({ version: '3', database: { connections } }))
    await database.run('create table orders (id bigint not null primary key, status varchar(99))')
  })
  afterAll(() => database?.stop())
  beforeEach(() => database?.run("delete from orders; insert into orders values (1, 'PENDING')"))

  const db = (...args: string[]) => agctl(['db', ...args], { cwd })
  const query = (sql: string, ...more: string[]) => db('query', '--sql', sql, ...more)
  const execute = (...args: string[]) => db('execute', '--write', '--connection', 'main', ...args)
  const ids = () => database.run('select id from orders order by 1')

  test("the config's help names it", () => {
    const connection = configSchema.properties?.database?.properties?.connections?.additionalProperties
    expect(connection).toMatchObject({ properties: { type: { description: expect.stringContaining(name) } } })
  })

  test('binds params as values, however often each is used, and loses no digit', async () => {
    const status = "x\\'; drop table orders; -- :id %% $1 ?"
    const params = ['--param', 'id=9007199254740993', '--param', `status=${status}`]
    const { result } = await execute('--sql', 'insert into orders values (:id, :status)', ...params)
    expect(result.rows_affected).toBe(1)
    const sql = 'select *, null as z from orders where id >= :id and status = :status and id <= :id'
    expect((await query(sql, ...params)).stdout).toContain(
      `"rows":[{"id":9007199254740993,"status":${JSON.stringify(status)},"z":null}]`,
    )
  })

  test('finds no param and no end in a quote or a comment', async () => {
    expect((await query(fixture.quotingQuery)).result.rows).toEqual([{ 'a:b': ';:no' }])
  })

  test('a query cannot write', async () => {
    for (const sql of [
      'select 1; insert into orders values (9); commit',
      'commit; insert into orders values (9)',
      'insert into orders values (9) returning id',
      fixture.writingQuery,
    ])
      expect(await query(sql)).toMatchObject(failure('ConnectionError'))
    expect(await ids()).toEqual([1])
    // So it was refused for writing, and not for its syntax.
    await execute('--sql', fixture.writingQuery)
    expect(await ids()).toEqual([1, 9])
  })

  test('stops at the row limit and at the timeout', async () => {
    expect((await query(fixture.series('3'), '--max-rows', '3')).result.row_count).toBe(3)
    expect(await query(fixture.series('4'), '--max-rows', '3')).toMatchObject(
      failure('ConnectionError', 'more than 3 rows'),
    )
    expect(await query(fixture.series('1e12'))).toMatchObject(
      failure('ConnectionError', 'more than 100000 rows'),
    )
    expect(await query(fixture.slowQuery, '--timeout', '0.2')).toMatchObject(failure('TimeoutError', '0.2 s'))
  })

  test('a misspelt name fails an assertion at once, and does not pass for no rows', async () => {
    for (const sql of ['select * from order_s', `select * from orders where stauts = 'PENDING'`])
      expect(await db('assert', '--sql', sql, '--expect-rows', '0', '--within', '500')).toMatchObject(
        failure('ConnectionError'),
      )
  })

  test('runs a script whole or not at all', async () => {
    expect(await execute('--sql-file', 'seed.sql', '--param', 'id=1')).toMatchObject(
      failure('ConnectionError', `line 3 failed: ${fixture.duplicateKey}`),
    )
    expect(await ids()).toEqual([1])
    expect((await execute('--sql-file', 'seed.sql', '--param', 'id=3')).result.rows_affected).toBe(2)
    expect(await ids()).toEqual([1, 2, 3])
  })

  test('lists its tables, and describes one', async () => {
    expect((await db('schema')).result.items).toMatchObject([
      { name: 'orders', kind: 'table', column_count: 2 },
    ])
    expect((await db('schema', '--table', 'orders')).result).toMatchObject({
      columns: [
        { name: 'id', nullable: false },
        { name: 'status', nullable: true },
      ],
      primary_key: ['id'],
      foreign_keys: [],
    })
  })
})
