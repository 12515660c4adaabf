import { describe, expect, test } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { cwd, db, failure, ids, postgres } from './postgres-project.js'

describe('db query', () => {
  test('uses the connection marked default, and binds params as values', async () => {
    const { envelope } = await db('query', '--template', 'find', '--param', 'id=1')
    expect(envelope).toMatchObject({ command: 'db.query', ok: true })
    expect(envelope.result).toEqual({
      rows: [{ id: 1, status: 'PENDING', note: null }],
      row_count: 1,
      connection: 'main',
    })
    const value = "x'; drop table orders; -- :v %% $1"
    const sql =
      "select :v::text as v, 'a:b' as colon, 'ab' like 'a%' as lone, '5%%' as doubled, 7 % 4 as modulo"
    expect((await db('query', '--sql', sql, '--param', `v=${value}`)).result.rows).toEqual([
      { v: value, colon: 'a:b', lone: true, doubled: '5%', modulo: 3 },
    ])
  })

  test('gives each type its documented form, whatever the session prefers', async () => {
    const cases: [string, string][] = [
      ['9007199254740993::bigint', '9007199254740993'],
      ['0.10000000000000000001', '0.10000000000000000001'],
      ['200.00', '200'],
      ['1.50', '1.5'],
      ['1e40::numeric', `1${'0'.repeat(40)}`],
      ['0.1::float8 + 0.2::float8', '0.30000000000000004'],
      ["'NaN'::float8", '"NaN"'],
      [`'{"n": 9007199254740993}'::jsonb`, '{"n":9007199254740993}'],
      ["timestamp '2024-01-02 03:04:05.12'", '"2024-01-02T03:04:05.120000"'],
      ["timestamptz '2024-01-02 03:04:05+02'", '"2024-01-02T01:04:05+00:00"'],
      ["date '2024-01-02'", '"2024-01-02"'],
      ["timetz '03:04:05+05:30'", '"03:04:05+05:30"'],
      ["'glad'::mood", '"glad"'],
      ["array['glad']::mood[]", '["glad"]'],
      ['array[[1, null], [3, 9007199254740993]]', '[[1,null],[3,9007199254740993]]'],
      ["array['a,\"b', 'NULL']", '["a,\\"b","NULL"]'],
      ['array[1.50]', '["1.50"]'],
      ["array[timestamp '2024-01-02 03:04:05']", '["2024-01-02 03:04:05"]'],
      ["'{not an array}'::text", '"{not an array}"'],
      ["interval '26 hours'", '"1 day, 2:00:00"'],
      ["interval '-0.5 seconds'", '"-1 day, 23:59:59.500000"'],
      ["'hi\\000'::bytea", `"b'hi\\\\x00'"`],
      ['int4range(1, 3)', '"[1, 3)"'],
    ]
    const sql = `select ${cases.map(([expression], i) => `${expression} as c${i}`).join(', ')}`
    const PGOPTIONS =
      '-c DateStyle=German -c IntervalStyle=iso_8601 -c bytea_output=escape -c extra_float_digits=0'
    const { stdout } = await agctl(['db', 'query', '--sql', sql], {
      cwd,
      env: { PGOPTIONS, TZ: 'Asia/Tokyo' },
    })
    expect(stdout).toContain(`"rows":[{${cases.map(([, json], i) => `"c${i}":${json}`).join(',')}}]`)
  })

  test.each([
    'select sneak()',
    "select nextval('tickets')",
    "select set_config('transaction_read_only', 'off', true), sneak()",
  ])('cannot write: %s', async (sql) => {
    expect(await db('query', '--connection', 'rw', '--sql', sql)).toMatchObject(failure('ConnectionError'))
    expect(await ids()).toEqual([1])
    expect(await postgres.query('select is_called from tickets')).toEqual([{ is_called: false }])
  })

  test('reads a file as an editor saves it', async () => {
    const { result } = await db('query', '--sql-file', 'saved.sql', '--param', 'id=4')
    expect(result.rows).toEqual([{ lines: 'a\nb', kept: '%%', id: 4 }])
  })
})

describe('a fault names its cause', () => {
  const waiting = ['--expect-rows', '0', '--within', '500']

  test('a wrong password, at once under --within, and without the password', async () => {
    const finished = await db('assert', '--connection', 'wrong', '--sql', 'select 1', ...waiting)
    expect(finished).toMatchObject(
      failure('ConnectionError', 'password authentication failed', {
        driver: 'postgresql',
        config: { password: '***' },
      }),
    )
    expect(finished.stdout + finished.stderr).not.toContain('s3cret')
  })

  test.each([
    [['--sql', 'select * form orders'], failure('ConnectionError', 'syntax error at or near "form"')],
    [
      ['--sql', 'select * from order_s'],
      failure('ConnectionError', '"order_s" does not exist', { sqlstate: '42P01' }),
    ],
    [['--template', 'find', '--param', 'ID=1'], failure('ConnectionError', '"id" has no value')],
    [['--template', 'fnd'], failure('TemplateNotFound', 'find', { path: 'database.templates.fnd' })],
    [['--template', 'add'], failure('ConfigError', '', { template: 'add', mode: 'write' })],
    [['--template', 'find', '--sql', 'select 1'], failure('ConfigError', 'exactly one')],
    [['--sql', 'select 1', '--connection', 'my'], failure('ConfigError', 'is unknown', { type: 'oracle' })],
    [['--sql', 'select 1', '--connection', 'x'], failure('ConfigError', '', { connection: 'x' })],
  ])('%j, at once under --within', async (args, expected) => {
    expect(await db('assert', ...args, ...waiting)).toMatchObject(expected)
  })

  test('an unbound $1, at once under --within', async () => {
    expect(await db('query', '--sql', 'select $1::int', '--within', '3600')).toMatchObject(
      failure('ConnectionError', 'requires 1'),
    )
  })

  test('a dump that is cut short, before anything is sent', async () => {
    const sql = 'select 1;\nCOPY orders (id, status, note) FROM stdin;\n2\tNEW\ta\n'
    expect(await db('execute', '--write', '--connection', 'rw', '--sql', sql)).toMatchObject(
      failure('ConnectionError', 'COPY FROM STDIN on line 2'),
    )
  })

  test('a dead server', async () => {
    expect(await db('query', '--connection', 'dead', '--sql', 'select 1')).toMatchObject(
      failure('ConnectionError', 'connection refused'),
    )
  })
})

describe('db assert', () => {
  const value = (sql: string, path: string, equals: string, ...more: string[]) =>
    db('assert', '--sql', sql, '--expect-value', '--path', path, '--equals', equals, ...more)

  test('counts rows, past the row limit too', async () => {
    const sql = 'select generate_series(1, 100001) as n'
    expect((await db('assert', '--sql', sql, '--expect-rows', '100001')).result).toEqual({
      ...{
        assertion_type: 'expect_rows',
        expected: 100001,
        actual: 100001,
        passed: true,
        sql,
        connection: 'main',
      },
    })
    const rows = [1, 2, 3, 4, 5].map((n) => ({ n }))
    expect(await db('assert', '--sql', sql, '--expect-rows', '0')).toMatchObject(
      failure('AssertionError', '', { actual: 100001, rows }),
    )
  })

  test.each([
    ['9007199254740993', '.v', '9007199254740993', '9007199254740992'],
    ['0.10000000000000000001', '.["v"]', '0.10000000000000000001', '0.1'],
    ['true', '.v', 'true', '1'],
    ["interval '1 day'", '.v', '1 day, 0:00:00', 'null'],
    [
      "timestamptz '2024-01-02 03:04:05.000001Z'",
      '.v',
      '2024-01-02T04:04:05.000001+01:00',
      '2024-01-02T03:04:05Z',
    ],
    [`'{"a": null}'::jsonb`, '.v.a', 'null', '"null"'],
  ])('%s at %s equals %s, not %s', async (expression, path, right, wrong) => {
    const sql = `select ${expression} as v`
    expect((await value(sql, path, right)).result).toMatchObject({
      assertion_type: 'expect_value',
      passed: true,
    })
    expect(await value(sql, path, wrong)).toMatchObject(
      failure('AssertionError', '', { path, root: 'first row' }),
    )
  })

  test.each([
    ['.stauts', 'null', failure('ConfigError', 'status')],
    ['.stauts | length', '0', failure('ConfigError', 'no column "stauts"')],
    ['.a((', 'null', failure('ConfigError', 'not valid jq')],
    ['.doc.typo', 'null', failure('AssertionError', 'nothing there')],
  ])('%s never equals %s', async (path, equals, expected) => {
    expect(await value("select *, '{}'::jsonb as doc from orders", path, equals)).toMatchObject(expected)
  })

  test('no row does not equal null, and half an expectation is refused', async () => {
    expect(await value('select 1 as v where false', '.v', 'null')).toMatchObject(
      failure('AssertionError', 'no row', { rows: [] }),
    )
    for (const flags of [[], ['--expect-value', '--path', '.v'], ['--expect-rows', '1', '--equals', '2']])
      expect(await db('assert', '--sql', 'select 1 as v', ...flags)).toMatchObject(failure('ConfigError'))
  })

  test('--within sees a later commit', async () => {
    const waiting = value('select * from orders', '.status', 'PAID', '--within', '60')
    const seen = "select 1 from pg_stat_activity where application_name = 'agctl' and query = 'DISCARD ALL'"
    while ((await postgres.query(seen)).length === 0);
    await postgres.query("update orders set status = 'PAID'")
    expect((await waiting).result.actual).toBe('PAID')
  })
})

describe('db execute', () => {
  const execute = (...args: string[]) => db('execute', '--write', '--connection', 'rw', ...args)

  test('passes four gates first', async () => {
    const sql = ['--sql', 'delete from orders']
    expect(await db('execute', ...sql, '--write')).toMatchObject(
      failure('ConfigError', 'name its connection'),
    )
    expect(await db('execute', ...sql, '--connection', 'rw')).toMatchObject(failure('ConfigError', '--write'))
    expect(await execute('--template', 'find')).toMatchObject(
      failure('ConfigError', '', { template: 'find', mode: 'read' }),
    )
    expect(await db('execute', ...sql, '--write', '--connection', 'main')).toMatchObject(
      failure('ConfigError', '', { connection: 'main' }),
    )
    expect(await ids()).toEqual([1])
  })

  test('commits, and reports what it did', async () => {
    const { result } = await db('execute', '--write', '--template', 'add', '--param', 'id=2')
    expect(result).toEqual({
      rows_affected: 1,
      returning: [{ id: 2 }],
      connection: 'rw',
      sql: expect.stringContaining(':id'),
    })
    expect((await execute('--sql', 'create table extra ()')).result).toMatchObject({
      rows_affected: null,
      returning: [],
    })
    expect(await ids()).toEqual([1, 2])
  })

  test('is rolled back when it returns too many rows', async () => {
    expect(await execute('--sql', 'delete from orders returning id', '--max-rows', '0')).toMatchObject(
      failure('ConnectionError'),
    )
    expect(await ids()).toEqual([1])
  })
})

test('db schema lists tables, and describes one', async () => {
  await postgres.query(`
    create schema shop; create table shop.orders (a int, b int, primary key (b, a));
    create table shop.items (id int generated always as identity, m mood not null default 'sad', x int, y int,
      constraint fk foreign key (y, x) references shop.orders (b, a), constraint uq unique (x) include (y));
    comment on column shop.items.m is 'how it feels'`)
  expect((await db('schema', '--schema', 'shop')).envelope).toMatchObject({
    command: 'db.schema.tables',
    result: {
      schema_filter: 'shop',
      count: 2,
      items: [{ schema: 'shop', name: 'items', kind: 'table', column_count: 4 }, { name: 'orders' }],
    },
  })
  expect((await db('schema', '--table', 'items')).result).toMatchObject({
    columns: [
      { name: 'id', data_type: 'integer', generated: 'always_identity', enum_values: null },
      { nullable: false, default: "'sad'::mood", enum_values: ['sad', 'glad'], comment: 'how it feels' },
      { name: 'x', nullable: true },
      { name: 'y' },
    ],
    primary_key: [],
    foreign_keys: [
      { name: 'fk', columns: ['y', 'x'], references_table: 'orders', references_columns: ['b', 'a'] },
    ],
    unique_constraints: [{ name: 'uq', columns: ['x'] }],
  })
  expect((await db('schema', '--table', 'orders', '--schema', 'shop')).result.primary_key).toEqual(['b', 'a'])
  expect(await db('schema', '--table', 'orders')).toMatchObject(failure('ConfigError', '--schema'))
  expect(await db('schema', '--table', 'itmes')).toMatchObject(
    failure('ConfigError', 'items', { table: 'itmes' }),
  )
})
