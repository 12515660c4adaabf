import { afterAll, beforeAll, beforeEach } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { folderWith } from '../support/bundle.js'
import { makeCertificates } from '../support/certificates.js'
import { freePort, type Postgres, startPostgres } from '../support/postgres.js'

// Importing this starts a PostgreSQL for the test file.
export const certificates = makeCertificates()
export let postgres: Postgres
export let cwd: string

beforeAll(async () => {
  postgres = await startPostgres({ tls: certificates.issue('db', { altNames: 'DNS:localhost' }) })
  await postgres.query(`
    create type mood as enum ('sad', 'glad'); create sequence tickets;
    create table orders (id int primary key, status text, note text unique deferrable initially deferred);
    create function sneak() returns int language sql as 'insert into orders values (9) returning id'`)
  const { entry } = postgres
  const connections = {
    main: { ...entry, default: true },
    rw: { type: 'postgresql', url: postgres.url, writable: true },
    wrong: { ...entry, url: 'postgresql://tester:url-s3cret@127.0.0.1', password: 'wrong-s3cret' },
    dead: { ...entry, port: await freePort() },
    variables: { type: 'postgresql' },
    my: { type: 'oracle' },
  }
  const templates = {
    find: { sql: 'select * from orders where id = :id' },
    add: { sql: "insert into orders values (:id, 'NEW') returning id", mode: 'write', connection: 'rw' },
  }
  cwd = folderWith({
    'agctl.yaml': JSON.stringify({ version: '3', database: { connections, templates } }),
    'saved.sql': "\uFEFF-- from Windows\r\nselect 'a\r\nb' as lines, '%%' as kept, :id::int as id;\r\n",
  })
})
afterAll(() => postgres.stop())
beforeEach(() => postgres.query("truncate orders; insert into orders values (1, 'PENDING')"))

export const db = (...args: string[]) => agctl(['db', ...args], { cwd })
export const ids = async () => (await postgres.query('select id from orders order by 1')).map(({ id }) => id)
export { failure } from './database-failure.js'
