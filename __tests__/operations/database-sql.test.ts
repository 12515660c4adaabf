import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { postgresql, sqlite } from '../../src/operations/database/dialects.js'
import { postgresSettings } from '../../src/operations/database/postgresql/settings.js'
import {
  readingStatement,
  sqlParamNames,
  writingStatements,
} from '../../src/operations/database/statement.js'

describe('params', () => {
  test.each([
    ["select :b, :a, :b::int, 'x:no', '12:30'", ['a', 'b']],
    ["select 'it''s :no', \"col:no\", :a", ['a']],
    ["select E'\\' :no', e'a''\\' :no', :a", ['a']],
    ["select '\\', :a, date'2024-01-01', :b", ['a', 'b']],
    ["select $$ :no ' $$, $tag$ $$ :no $tag$, a$b$c, :a", ['a']],
    ["select -- it's :no\n :a /* :no /* ' */ :no */, :b", ['a', 'b']],
    ['select tags[1:n], tags[lo:hi], array[:a,:b], f(x := 1)', ['a', 'b']],
  ])('%s', (sql, names) => {
    expect(sqlParamNames(sql, postgresql)).toEqual(names)
  })

  test('nothing inside a literal or comment is a param or ends the statement, and no value enters the text', () => {
    const piece = fc.constantFrom("'", '"', ':x', ';', '--', '/*', '*/', '$$', '\\', '\n', '?', 'a', ' ')
    fc.assert(
      fc.property(fc.string({ unit: piece }), fc.string(), (text, value) => {
        const start = `select '${text.replaceAll("'", "''")}' as "${text.replaceAll('"', '""')}" --${text.replaceAll('\n', '')}\n,`
        expect(readingStatement(`${start}:v;`, postgresql, { v: value })).toMatchObject({
          text: `${start} $1`,
          params: new Map([['v', value]]),
        })
        expect(readingStatement(`${start}:v;`, sqlite, { v: value }).text).toBe(`${start}?1`)
      }),
      { seed: 7, numRuns: 500 },
    )
  })

  test('one that is used twice is bound twice where placeholders have no number', () => {
    const placeholders = { areNumbered: false, allowsNative: false, text: () => '?' }
    expect(readingStatement('select :b, :a, :b', { ...sqlite, placeholders }, { a: 1, b: 2 })).toMatchObject({
      text: 'select ?, ?, ?',
      values: [2, 1, 2],
    })
  })

  test('one that is missing, inherited or null is an error in a read', () => {
    for (const [name, params] of [
      ['id', {}],
      ['constructor', {}],
      ['id', { id: null }],
    ] as const)
      expect(() => readingStatement(`select :${name}`, postgresql, params)).toThrow(`"${name}" has no value`)
  })

  test.each(['?', '?1', '@id', '$id'])('SQLite would read %s as NULL, so it is refused', (placeholder) => {
    expect(() => readingStatement(`select ${placeholder}`, sqlite, {})).toThrow('write it as :name')
  })
})

describe('a script', () => {
  const verbs = (sql: string) =>
    writingStatements(sql, postgresql, {}).map(({ verb, line }) => `${line} ${verb}`)

  test('splits at semicolons outside bodies, and drops its own BEGIN and COMMIT', () => {
    const sql = `BEGIN;
      create function f() returns int begin atomic select case when true then 1 end; select 2; end;
      create rule r as on insert to t do (select 1; select 2);;
      savepoint s; rollback to s;
      COMMIT; -- done`
    expect(verbs(sql)).toEqual(['2 create', '3 create', '4 savepoint', '4 rollback'])
  })

  test.each([
    'commit; select 1',
    'select 1; rollback',
    'select 1; commit and chain',
    "prepare transaction 'x'",
    '/**/ END; select 1',
  ])('cannot leave its transaction: %s', (sql) => expect(() => verbs(sql)).toThrow('runs as one transaction'))

  test('of comments alone is an error', () => expect(() => verbs('-- todo\n;')).toThrow('no statement'))
})

describe('connection settings', () => {
  test('fields win over the url, and the url over the variables', () => {
    const env = { PGHOST: 'env', PGPORT: '1', PGUSER: 'env', PGPASSWORD: 'env', PGSSLMODE: 'require' }
    expect(postgresSettings({ url: 'postgres://url@url/url', dbname: 'field' }, env)).toMatchObject({
      ...{ host: 'url', port: 1, user: 'url', password: 'env', dbname: 'field', sslmode: 'require' },
    })
  })

  test.each([
    [
      'postgresql://me:p%2F@s#s@[::1]:7/a%20b',
      { user: 'me', password: 'p/@s#s', host: '::1', port: 7, dbname: 'a b' },
    ],
    ['postgresql://me@/shop?host=%2Frun&ssl=true', { host: '/run', port: 5432, sslmode: 'require' }],
    ['postgresql://db:7/shop?user=me@corp', { host: 'db', user: 'me@corp' }],
  ])('%s', (url, settings) => expect(postgresSettings({ url }, {})).toMatchObject(settings))

  test.each([
    'mysql://me:hunter2@db',
    'postgres://me:12/hunter2@db/x',
    'postgres://me:hunter2@db?sslmod=x',
    'postgres://me:hunter2@db?sslmode=on',
  ])('%s is refused without quoting the password', (url) =>
    expect(() => postgresSettings({ url }, {})).toThrow(/^(?!.*hunter2)(?:the url|sslmode)/),
  )
})
