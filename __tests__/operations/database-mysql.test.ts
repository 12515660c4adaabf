import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { type AddressInfo, connect, createServer } from 'node:net'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals'
import { runWorkflow } from '../capabilities/process-workflow.js'
import { agctl } from '../support/agctl.js'
import { folderWith } from '../support/bundle.js'
import { makeCertificates } from '../support/certificates.js'
import { type Mysql, startMysql } from '../support/mysql.js'
import { failure } from './database-failure.js'
import { recordedIn } from './recorded.js'

const certificates = makeCertificates()

describe.each(['mysql', 'mariadb'] as const)('%s', (flavour) => {
  let server: Mysql

  beforeAll(async () => {
    // Only one has TLS, with a certificate that is good for `localhost` and not for its address.
    const tls =
      flavour === 'mysql' ? { ...certificates.issue('localhost'), caFile: certificates.caFile } : undefined
    server = await startMysql(flavour, { tls })
    await server.query('create table orders (id int primary key, total decimal(30, 2), paid bool)')
  })
  afterAll(() => server?.stop())
  beforeEach(() => server.query('delete from orders'))

  function db(args: string[], entry = {}, files = {}) {
    const connections = { main: { ...server.entry, default: true, writable: true, ...entry } }
    const cwd = folderWith({
      'agctl.yaml': JSON.stringify({ version: '3', database: { connections } }),
      ...files,
    })
    return agctl(['db', ...args], { cwd })
  }
  const query = (sql: string, ...more: string[]) => db(['query', '--sql', sql, ...more])
  const column = async (sql: string) => (await server.query(sql)).flat()

  /** Runs each as a task, and gives each one's outcome. */
  async function outcomes(cases: Record<string, object>) {
    const tasks = Object.entries(cases).map(([id, args]) => ({
      id,
      uses: 'db.execute',
      with: { url: server.url, ...args },
      failure: 'continue',
    }))
    const found: Record<string, unknown> = {}
    // A doubt stops a run, so each has its own.
    for (const task of tasks) {
      const { folder } = await runWorkflow({ policy: { ephemeralHosts: ['localhost'] }, tasks: [task] })
      found[task.id] = (await recordedIn(folder)).outcomes[task.id]
    }
    return found
  }

  test('gives each type as agctl does, with every digit, whether or not a param is bound', async () => {
    await server.query(`create table kinds (a bigint unsigned, b decimal(30, 4), c float, d double, e bool, f datetime(3),
        g timestamp null, h date, i time(2), j time, k json, l bit(3), m varbinary(9), n text, o bigint(5) zerofill, p year);
      insert into kinds values (18446744073709551615, 12345678901234567890.1200, 0.1, 0.1, true, '2024-01-02 03:04:05.12',
        '2024-01-02 00:00:00', '2024-01-02', '03:04:05', '-26:00:01', '{"n": 1}', 5, 'hi', _utf8mb4 x'C3A9F09F9880', 7, 2024)`)
    const row =
      '{"a":18446744073709551615,"b":12345678901234567890.12,"c":0.1,"d":0.1,"e":1,"f":"2024-01-02T03:04:05.120000",' +
      '"g":"2024-01-02T00:00:00","h":"2024-01-02","i":"3:04:05","j":"-2 days, 21:59:59","k":"{\\"n\\": 1}",' +
      `"l":"b'\\\\x05'","m":"b'hi'","n":"é😀","o":7,"p":2024}`
    expect((await query('select * from kinds')).stdout).toContain(row)
    const bound = 'select * from kinds where b = :b and a = :a limit :n'
    const find = (a: string, b: string) =>
      query(bound, '--param', `a=${a}`, '--param', `b=${b}`, '--param', 'n=1')
    expect((await find('18446744073709551615', '12345678901234567890.12')).stdout).toContain(row)
    expect((await find('18446744073709551614', '12345678901234567890.12')).result.rows).toEqual([])
    expect((await find('18446744073709551615', '12345678901234567890.13')).result.rows).toEqual([])
  })

  test('a param that is no number does not find the row whose number is 0', async () => {
    await server.query('insert into orders values (0, 0, false)')
    for (const name of ['id', 'paid', 'total'])
      expect(await query(`select * from orders where ${name} = :v`, '--param', 'v=true')).toMatchObject(
        failure('ConnectionError', 'true'),
      )
    const params = { id: 1, paid: true }
    expect(await outcomes({ flag: { sql: 'insert into orders values (:id, 0, :paid)', params } })).toEqual({
      flag: 'applied',
    })
    expect(await column('select paid from orders order by id')).toEqual(['0', '1'])
  })

  test('a query changes no definition, no table without transactions, no file and no setting', async () => {
    await server.query(`create table plain (n int) engine = MyISAM;\ndelimiter //
      create function note() returns int begin insert into plain values (1); return 1; end //
      create procedure escape() begin set session transaction read write; commit; insert into plain values (2); select 1; end //`)
    const file = join(server.folder, 'rows')
    for (const [sql, said] of [
      ['drop table plain', 'only reads'],
      ['select note()', 'READ ONLY'],
      ['call escape()', 'only reads'],
      [`select 1 into/**/outfile '${file}'`, 'INTO OUTFILE'],
      [`select 1 /*!50000into dumpfile '${file}' */`, 'executable comment'],
      ['/*!50000 create table made as */ select 1 as n', 'only reads'],
      ['select 1 into @n', 'no result set'],
    ])
      expect(await query(sql)).toMatchObject(failure('ConnectionError', said))
    expect([await column('select count(*) from plain'), existsSync(file)]).toEqual([['0'], false])
    expect(await column(`show tables like 'made'`)).toEqual([])
  })

  test('runs stored programs, with and without DELIMITER, and counts the rows that changed', async () => {
    const script = `/*M!999999\\- enable the sandbox mode */
/*!40101 SET NAMES utf8mb4 */;
create procedure fill(top int) begin
  declare n int default 0;
  again:loop set n = n + 1;
    if n > top then leave again; end if;
    begin insert into orders values (n, case when n = 1 then 5 else 6 end, 0); end;
  end loop;
end;
DELIMITER $$
/*!50003 CREATE*/ /*!50003 TRIGGER pay BEFORE INSERT ON orders FOR EACH ROW BEGIN set new.paid = 1; END */$$
create procedure idle() begin do 1; end$$
DELIMITER ;
call fill(2); drop trigger pay;`
    const execute = (...args: string[]) => ['execute', '--write', '--connection', 'main', ...args]
    expect(await db(execute('--sql-file', 's.sql'), {}, { 's.sql': script })).toMatchObject({ exitCode: 0 })
    expect(await column('select total, paid from orders')).toEqual(['5.00', '1', '6.00', '1'])
    expect((await db(execute('--sql', 'update orders set total = 5'))).result).toMatchObject({
      rows_affected: 1,
      returning: [],
    })
  })

  test('a failed write is in doubt exactly when part of it may have stayed', async () => {
    await server.query('create table kept (n int primary key) engine = MyISAM')
    const twice = 'insert into orders (id) values (1), (1)'
    expect(
      await outcomes({
        undone: { sql: `insert into orders (id) values (5); ${twice}` },
        refused: { sql: 'create table orders (n int)' },
        committed: { sql: 'insert into orders (id) values (6); create table orders (n int)' },
        myisam: { sql: 'insert into kept values (1), (1)' },
      }),
    ).toEqual({ undone: 'not_applied', refused: 'not_applied', committed: 'uncertain', myisam: 'uncertain' })
    expect(await column('select id from orders union all select n from kept')).toEqual(['6', '1'])
  })

  test('a number is a number beside JSON, and text beside text', async () => {
    await server.query(`create table docs (doc json, sku varchar(9), seen int default 0);
      insert into docs (doc, sku) values ('{"total":7,"paid":true}', '7up')`)
    const mark = (bit: number, where: string, v: unknown) => ({
      sql: `update docs set seen = seen + ${bit} where ${where}`,
      params: { v },
    })
    const { flag } = await outcomes({
      above: mark(1, `json_extract(doc, '$.total') > :v`, 5.5),
      same: mark(2, `json_extract(doc, '$.total') = :v`, 7),
      below: mark(4, `json_extract(doc, '$.total') < :v`, 5),
      text: mark(8, 'sku = :v', 7),
      flag: mark(0, `json_extract(doc, '$.paid') = :v`, true),
    })
    expect(await column('select seen from docs')).toEqual(['3'])
    expect(flag).toBe(flavour === 'mysql' ? 'not_applied' : 'applied')
  })

  test('a script that may have turned autocommit on is in doubt', async () => {
    const after = (value: string, id: number) => ({
      sql: `set autocommit = ${value}; insert into orders (id) values (${id}); insert into orders (id) values (${id})`,
    })
    expect(
      await outcomes({ off: after('0', 1), reset: after('default', 2), sum: after('0 + 1', 3) }),
    ).toEqual({
      off: 'not_applied',
      reset: 'uncertain',
      sum: 'uncertain',
    })
    expect(await column('select id from orders order by id')).toEqual(['2', '3'])
  })

  test('a connection that is lost leaves a doubt only where the write may have stayed', async () => {
    // Passes a statement that holds the word on, and hangs up in place of its answer.
    let word = ''
    const relay = createServer((client) => {
      const upstream = connect(server.port, '127.0.0.1')
      let isDoomed = false
      client.on('data', (bytes) => (isDoomed ||= bytes.includes(word))).pipe(upstream)
      upstream.on('data', (bytes) => (isDoomed ? client.destroy() : client.write(bytes)))
      client.on('error', () => undefined).on('close', () => upstream.destroy())
      upstream.on('error', () => undefined).on('close', () => client.destroy())
    })
    await once(relay.listen(0, '127.0.0.1'), 'listening')
    const url = `${server.url.replace(`:${server.port}`, `:${(relay.address() as AddressInfo).port}`)}?ssl-mode=DISABLED`
    const lose = async (at: string, sql: string) => (
      (word = at),
      (await outcomes({ write: { url, sql } })).write
    )
    try {
      await server.query('drop table if exists plain, kept')
      expect(await lose('insert', 'insert into orders (id) values (1)')).toBe('not_applied')
      expect(await lose('COMMIT', 'insert into orders (id) values (2)')).toBe('uncertain')
      expect(await lose('create', 'create table lost (n int) engine = MyISAM')).toBe('uncertain')
      expect(await lose('insert', 'insert into lost values (3)')).toBe('uncertain')
      expect(await column('select id from orders union all select n from lost')).toEqual(['2', '3'])
    } finally {
      relay.close()
    }
  })

  test('a statement that runs out of time is ended on the server', async () => {
    const sql = 'select benchmark(1e11, sha2(rand(), 256))'
    expect(await query(sql, '--timeout', '1')).toMatchObject(failure('TimeoutError'))
    const running = `select id from information_schema.processlist where info like 'select bench%' and command <> 'Killed'`
    expect(await column(running)).toEqual([])
  })

  test('a connection that the server ends is reported without waiting for the timeout', async () => {
    const result = query('select sleep(500)', '--timeout', '500')
    const sleeping = `select id from information_schema.processlist where info like 'select sleep%'`
    let ids: string[] = []
    while (ids.length === 0) ids = await column(sleeping)
    await server.query(`kill ${ids[0]}`)
    expect(await result).toMatchObject(failure('ConnectionError'))
  })

  test('a task does not reach a server that the policy leaves out', async () => {
    const write = { url: server.url, sql: 'insert into orders (id) values (1)' }
    const { folder } = await runWorkflow({ tasks: [{ id: 'write', uses: 'db.execute', with: write }] })
    expect((await recordedIn(folder)).failures).toMatchObject([['write', { kind: 'policy' }]])
    expect(await column('select id from orders')).toEqual([])
  })

  test('a wrong password is named at once, and is not shown', async () => {
    const result = await db(['query', '--sql', 'select 1', '--within', '500'], { password: 'not-th3-one' })
    expect(result).toMatchObject(failure('ConnectionError', 'the user or the password is wrong'))
    expect(result.stdout + result.stderr).not.toContain('not-th3-one')
  })

  test('TLS is used where it is offered, and checked as far as the options say', async () => {
    const cipher = (options: object, host = '127.0.0.1') =>
      db(['query', '--sql', `show session status like 'Ssl_cipher'`], { options, host })
    const encrypted = { result: { rows: [{ Value: expect.stringContaining('TLS') }] } }
    if (flavour === 'mariadb') {
      expect(await cipher({})).toMatchObject({ result: { rows: [{ Value: '' }] } })
      expect(await cipher({ ssl_mode: 'REQUIRED' })).toMatchObject(
        failure('ConnectionError', 'does not offer TLS'),
      )
      return
    }
    const ssl_ca = certificates.caFile
    expect(await cipher({})).toMatchObject(encrypted)
    expect(await cipher({ ssl_ca }, 'localhost')).toMatchObject(encrypted)
    expect(await cipher({ ssl_ca })).toMatchObject(failure('ConnectionError', 'does not match'))
    expect(await cipher({ ssl_ca, ssl_verify_identity: false })).toMatchObject(encrypted)
    expect(await cipher({ ssl_mode: 'verify_ca' }, 'localhost')).toMatchObject(
      failure('ConnectionError', 'certificate'),
    )
    expect(await cipher({ ssl_cs: ssl_ca })).toMatchObject(
      failure('ConfigError', '"ssl_cs" is not supported'),
    )
    await server.query(`create user holder require x509; create user fresh identified by 'p@ss/w0rd'`)
    const login = (user: string, entry: object) =>
      db(['query', '--sql', 'select 1'], { user, password: '', dbname: '', ...entry })
    const { certFile: ssl_cert, keyFile: ssl_key } = certificates.client
    expect(await login('holder', { options: { ssl_cert, ssl_key } })).toMatchObject({ exitCode: 0 })
    expect(
      await login('fresh', { url: 'mysql://x:p%40ss%2Fw0rd@h?sslMode=disabled&charset=utf8' }),
    ).toMatchObject({ exitCode: 0 })
  })

  test('describes keys, defaults and enums', async () => {
    await server.query(`create table parts (a int, b int, primary key (b, a));
      create table items (id int auto_increment primary key, size enum('s', 'it''s') comment 'how "big"', x int default 3,
        y int, twice int as (x * 2) stored, unique key pair (y, x), constraint part foreign key (y, x) references parts (b, a)) comment 'stock'`)
    const { result, error } = await db(['schema', '--table', 'items'])
    expect(error ?? result).toMatchObject({
      schema: 'shop',
      comment: 'stock',
      columns: [
        { name: 'id', generated: 'by_default_identity', nullable: false, enum_values: null },
        { name: 'size', enum_values: ['s', "it's"], comment: 'how "big"', default: null, generated: null },
        { name: 'x', default: '3' },
        { name: 'y', nullable: true },
        { name: 'twice', generated: 'stored' },
      ],
      primary_key: ['id'],
      foreign_keys: [
        { name: 'part', columns: ['y', 'x'], references_table: 'parts', references_columns: ['b', 'a'] },
      ],
      unique_constraints: [{ name: 'pair', columns: ['y', 'x'] }],
    })
  })
})
