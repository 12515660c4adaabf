import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { runTasks, task, useBackends } from './backends.js'
import { failure } from './database-failure.js'

const backends = useBackends()
let cwd: string
const project = () =>
  backends.project({ connections: { lite: { type: 'sqlite', url: 'app.db', writable: true } } })
beforeAll(() => void (cwd = project()))

const db = (...args: string[]) => agctl(['db', ...args], { cwd })
const query = (sql: string) => backends.postgres.query(sql)
function execute(script: string, connection = 'rw', ...more: string[]) {
  writeFileSync(join(cwd, 'script.sql'), script)
  return db('execute', '--write', '--connection', connection, '--sql-file', 'script.sql', ...more)
}
const succeeded = { exitCode: 0, error: null }

describe('what pg_dump writes', () => {
  const dump = (...flags: string[]) =>
    execFileSync('pg_dump', [backends.postgres.url, '--schema=shop', ...flags], { encoding: 'utf8' })
  const notes = () => query('select * from shop.notes order by id')
  beforeAll(() =>
    query(String.raw`create schema shop; create table shop.empty (n int);
      create table shop.notes (id serial primary key, body text, bytes bytea);
      create function shop.touch() returns trigger language plpgsql as $$ begin return new; end $$;
      create trigger touch before update on shop.notes for each row execute function shop.touch();
      create function shop.one() returns int begin atomic select case when true then 1 end; end;
      insert into shop.notes (body, bytes) values (E'it''s; :a %% "\r\n\\restrict x\n\\.\n\tZoë', '\x00ff'), (null, null)`),
  )

  test.each(['--inserts', '--format=plain'])(
    '%s restores every value, in a command and in a task',
    async (flag) => {
      const [before, script] = [await notes(), dump(flag)]
      await query('drop schema shop cascade')
      expect(await execute(script)).toMatchObject(succeeded)
      expect(await notes()).toEqual(before)
      await query('drop schema shop cascade')
      const folder = backends.project({ files: { 'dump.sql': script } })
      await runTasks([task('load', 'db.execute', { connection: 'rw', sqlFile: 'dump.sql' })], { folder })
      expect(await notes()).toEqual(before)
    },
  )

  test('a bad row undoes the whole file', async () => {
    const script = 'create table half (n int);\nCOPY half FROM stdin;\n1\nx\n\\.\n'
    expect(await execute(script)).toMatchObject(failure('ConnectionError', 'line 2 failed: invalid input'))
    expect(await query("select to_regclass('half') as found")).toEqual([{ found: null }])
  })

  test("psql's commands are skipped only if they change nothing", async () => {
    const script = '\\restrict k3y\n\\set ON_ERROR_STOP on\nselect 1;\n\\unrestrict k3y\n'
    expect(await execute(script)).toMatchObject(succeeded)
    expect(await execute(`${script}\\connect other\nselect 1;`)).toMatchObject(
      failure('ConnectionError', '\\connect on line 5 is a command of psql'),
    )
  })
})

describe('a statement that cannot run in a transaction', () => {
  const isValid = async (index: string) =>
    (await query(`select indisvalid from pg_index where indexrelid = to_regclass('${index}')`))[0]?.indisvalid
  beforeAll(() => query('create table items (n int); insert into items values (1), (1)'))

  test('runs alone, or after settings', async () => {
    expect(
      await execute("set lock_timeout = '5s'; create index concurrently by_n on items (n);"),
    ).toMatchObject(succeeded)
    expect(await isValid('by_n')).toBe(true)
    expect(await execute('create database fresh')).toMatchObject(succeeded)
    expect(await query("select 1 from pg_database where datname = 'fresh'")).toHaveLength(1)
  })

  test('is refused among others, which are undone', async () => {
    const refused = await execute('delete from items;\nvacuum items;')
    expect(refused).toMatchObject(failure('ConnectionError', 'line 2 failed: VACUUM cannot run'))
    expect(refused.stdout + refused.stderr).toContain('a db execute of its own')
    expect(await query('select * from items')).toHaveLength(2)
  })

  test('is uncertain when it fails, unless the server refused it at once', async () => {
    const scripts = {
      built: 'create index concurrently built on items (n)',
      broken: 'create unique index concurrently broken on items (n)',
      refused: 'create index concurrently refused on nowhere (n)',
      halfway: 'do $$ begin create table kept (); commit; perform from nowhere; end $$',
    }
    const tasks = Object.entries(scripts).map(([id, sql]) =>
      task(id, 'db.execute', { connection: 'rw', sql }),
    )
    const statuses = []
    for (const each of tasks)
      statuses.push((await runTasks([each], { folder: project() })).effects[each.id].status)
    expect(statuses).toEqual(['succeeded', 'uncertain', 'failed', 'uncertain'])
    expect([await isValid('built'), await isValid('broken')]).toEqual([true, false])
    expect(await query('select * from kept')).toEqual([])
  })

  test('is cancelled at its timeout', async () => {
    const slow = await execute('do $$ begin commit; perform pg_sleep(500); end $$', 'rw', '--timeout', '1')
    expect(slow).toMatchObject(failure('TimeoutError', 'part of it may have taken effect'))
    const sleepers = "select 1 from pg_stat_activity where wait_event = 'PgSleep'"
    expect(await db('assert', '--sql', sleepers, '--expect-rows', '0', '--within', '20')).toMatchObject(
      succeeded,
    )
  })
})

describe('SQLite', () => {
  const sqlite3 = (file: string, sql: string) =>
    execFileSync('sqlite3', [file, sql], { cwd, encoding: 'utf8' })

  test('what .dump writes restores the same database', async () => {
    sqlite3(
      'source.db',
      `create table spans (id integer primary key autoincrement, note text, bytes blob, begin int, end int);
      create trigger closing after insert on spans begin update spans set end = case when 1 then 2 end; select 1; end;
      insert into spans (note, bytes) values ('it''s; :a %%' || char(13, 10) || 'Zoë', x'00ff');
      create virtual table words using fts4(word); insert into words values ('kite')`,
    )
    const script = sqlite3('source.db', '.dump')
    expect(await execute(script, 'lite')).toMatchObject(succeeded)
    expect(sqlite3('app.db', '.dump')).toBe(script)
  })

  test('a comment ends with its line, in a file whose lines end in CR', async () => {
    const { result } = await execute('select 1 as n; -- one\rselect 2 as n;\r', 'lite')
    expect(result.returning).toEqual([{ n: 2 }])
  })

  test('a migration may vacuum after its COMMIT', async () => {
    const script = `begin; create table big as select zeroblob(99999); drop table big; commit; pragma foreign_keys = on; vacuum;`
    expect(await execute(script, 'lite')).toMatchObject(succeeded)
    expect(sqlite3('app.db', 'pragma freelist_count')).toBe('0\n')
  })

  test.each([
    ["vacuum into 'copy.db'", 'VACUUM on line 1 names another file'],
    ["attach 'other.db' as other; create table other.t (n)", 'ATTACH on line 1 names another file'],
    ['select 1;\n.import rows.csv t', '.import on line 2 is a command of sqlite3'],
  ])('%s is refused', async (script, message) => {
    expect(await execute(script, 'lite')).toMatchObject(failure('ConnectionError', message))
  })
})

describe.each(['rw', 'lite'])('two columns of one name on %s', (connection) => {
  const sql =
    "select * from (select 1 as id, 7 as n, 'NEW' as status) a join (select 1 as id, 'PAID' as status) b on a.id = b.id"
  const named = failure('ConnectionError', 'more than one column named "status"')
  beforeAll(() => execute('create table pairs (n int)', connection))

  test('are an error wherever one would hide the other', async () => {
    const run = (...args: string[]) => db(...args, '--connection', connection, '--sql', sql)
    expect(await run('query')).toMatchObject(named)
    expect(await run('assert', '--path', '.status', '--equals', 'PAID')).toMatchObject(named)
    expect(
      await execute('insert into pairs values (1) returning n as status, 2 as status', connection),
    ).toMatchObject(named)
    const { result } = await db('query', '--connection', connection, '--sql', 'select * from pairs')
    expect(result.rows).toEqual([])
  })

  test('do not stop a task that reads neither', async () => {
    const expecting = (id: string, expectation: object) =>
      task(id, 'db.assert', { connection, sql, ...expectation })
    const tasks = [
      expecting('counted', { expectRows: 1 }),
      expecting('other', { path: '.n', equals: 7 }),
      expecting('hidden', { path: '.status', equals: 'PAID' }),
    ]
    const { verdicts } = await runTasks(tasks, { folder: cwd })
    expect(verdicts).toEqual({ counted: 'passed', other: 'passed', hidden: 'error' })
  })
})

test("a connection's options may demand TLS", async () => {
  const connections = { strict: { ...backends.postgres.entry, options: { sslmode: 'require' } } }
  const args = ['db', 'query', '--connection', 'strict', '--sql', 'select 1']
  expect(await agctl(args, { cwd: backends.project({ connections }) })).toMatchObject(
    failure('ConnectionError', 'does not offer TLS'),
  )
})
