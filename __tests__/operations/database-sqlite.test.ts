import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { folderWith } from '../support/bundle.js'

const connections = { app: { type: 'sqlite', url: 'app.db', writable: true, default: true } }
const stops: (() => Promise<unknown>)[] = []
let cwd: string
let file: string

beforeEach(() => {
  cwd = folderWith({ 'agctl.yaml': JSON.stringify({ version: '3', database: { connections } }) })
  file = join(cwd, 'app.db')
})
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())))

const sqlite3 = (sql: string) => execFileSync('sqlite3', [file, sql], { encoding: 'utf8' }).trim()
const query = (sql: string, ...more: string[]) => agctl(['db', 'query', '--sql', sql, ...more], { cwd })
const execute = (sql: string, ...more: string[]) =>
  agctl(['db', 'execute', '--write', '--connection', 'app', '--sql', sql, ...more], { cwd })

/** The real SQLite, as a service that keeps the file open. */
function startService() {
  const child = spawn('sqlite3', [file], { stdio: ['pipe', 'pipe', 'inherit'] })
  const exited = once(child, 'exit')
  const kill = () => (child.kill('SIGKILL'), exited)
  stops.push(kill)
  async function run(sql: string) {
    child.stdin.write(`${sql}; select 'done';\n`)
    for (let output = ''; !output.includes('done');) output += (await once(child.stdout, 'data'))[0]
  }
  return { run, kill }
}

test('values keep their type and digits', async () => {
  sqlite3(
    "create table t (n integer, r real, s text, b blob); insert into t values (9007199254740993, 1.5, 'a:b', x'6869')",
  )
  const { stdout } = await query(
    "select *, null as z from t where n = :n and s like 'a:%';",
    '--param',
    'n=9007199254740993',
  )
  expect(stdout).toContain(`"rows":[{"n":9007199254740993,"r":1.5,"s":"a:b","b":"b'hi'","z":null}]`)
})

test('a query does not create a missing file', async () => {
  expect((await query('select 1')).error.message).toContain(`no SQLite database at ${file}`)
  expect(existsSync(file)).toBe(false)
})

test('a script is written whole or not at all, and the file keeps its modes', async () => {
  const created = await execute(`create table t (n unique); create table log (n);
    create trigger note after insert on t begin insert into log values (case when new.n then 1 end); end`)
  expect(created.result.rows_affected).toBeNull()
  sqlite3('pragma journal_mode = wal')
  chmodSync(file, 0o640)
  expect((await execute('insert into t values (1), (2) returning n')).result).toMatchObject({
    rows_affected: 2,
    returning: [{ n: 1 }, { n: 2 }],
  })
  const before = readFileSync(file)
  expect((await execute('insert into t values (3);\ninsert into t values (1)')).error.message).toContain(
    'line 2 failed: UNIQUE',
  )
  expect(readFileSync(file).equals(before)).toBe(true)
  expect(readdirSync(cwd).sort()).toEqual(['agctl.yaml', 'app.db'])
  expect(statSync(file).mode & 0o777).toBe(0o640)
  expect(sqlite3('pragma integrity_check; pragma journal_mode; select count(*) from log')).toBe('ok\nwal\n2')
})

test('writers at the same time lose nothing', async () => {
  sqlite3('create table t (n); insert into t values (0)')
  const results = await Promise.all([1, 2, 3, 4, 5].map(() => execute('update t set n = n + 1')))
  expect(results.map(({ error }) => error)).toEqual(Array(5).fill(null))
  expect(sqlite3('select n from t')).toBe('5')
})

test("a live service's write-ahead log is read up to its last commit, also once it is reused", async () => {
  const service = startService()
  const rows = 'insert into t select 1, randomblob(2000) from generate_series(1, 200)'
  const total = async () => (await query('select sum(n) as n from t')).result.rows[0].n
  await service.run(
    `pragma journal_mode = wal; pragma cache_size = 2; create table t (n, pad); ${rows}; begin; ${rows}`,
  )
  expect(await total()).toBe(200)
  await service.run('commit; pragma wal_checkpoint(restart); update t set n = 2 where rowid = 400')
  expect(await total()).toBe(401)
  expect((await execute('delete from t')).error.message).toContain('another program uses it')
  await service.kill()
  expect(await total()).toBe(401)
})

test('a hot journal is refused, not read half-written', async () => {
  sqlite3('create table t (n, pad); insert into t select 1, randomblob(2000) from generate_series(1, 200)')
  const service = startService()
  await service.run('pragma cache_size = 2; begin; update t set n = 2')
  await service.kill()
  expect((await query('select sum(n) as n from t')).error.message).toContain('-journal')
  expect(sqlite3('select sum(n) from t')).toBe('200')
  expect((await query('select sum(n) as n from t')).result.rows).toEqual([{ n: 200 }])
})

test('a file that is no database is named, and left alone', async () => {
  writeFileSync(file, 'these are my notes, and long enough for a header')
  expect((await execute('create table t (n)')).error.message).toBe(
    `cannot use ${file}: file is not a database`,
  )
  expect(readFileSync(file, 'utf8')).toContain('my notes')
})

test('db schema describes tables, whatever their names', async () => {
  sqlite3(`create table "the orders" (a, b, primary key (b, a));
    create table items (id integer primary key, x text not null default 'x' unique, y, foreign key (y, x) references "the orders")`)
  const schema = async (...args: string[]) => (await agctl(['db', 'schema', ...args], { cwd })).result
  expect((await schema()).items).toMatchObject([
    { name: 'items', kind: 'table', column_count: 3 },
    { name: 'the orders' },
  ])
  expect((await schema('--table', 'the orders')).primary_key).toEqual(['b', 'a'])
  expect(await schema('--table', 'items')).toMatchObject({
    columns: [
      { name: 'id' },
      { name: 'x', data_type: 'TEXT', nullable: false, default: "'x'" },
      { nullable: true },
    ],
    foreign_keys: [{ columns: ['y', 'x'], references_table: 'the orders', references_columns: ['b', 'a'] }],
    unique_constraints: [{ columns: ['x'] }],
  })
})
