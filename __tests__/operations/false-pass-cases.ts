import { ExactNumber } from '../../src/kernel/json.js'

/** `failure`: evaluated, and false. `error`: it could not be evaluated. `passed` shows that a family can pass. */
export type Case = [
  name: string,
  kind: string,
  args: Record<string, unknown>,
  verdict: 'passed' | 'failure' | 'error',
  message?: RegExp,
]

const order = (args: object) => ({ template: 'get', params: { id: '1' }, ...args })
const row = (sql: string, path: string, equals: unknown) => ({ sql, path, equals })
const read = (args: object) => ({ topic: 'TOPIC', fromBeginning: true, timeout: 0.05, ...args })
const exact = (digits: string) => new ExactNumber(digits)

export const cases: Case[] = [
  [
    'a response that is right',
    'http.call',
    order({ status: 200, contains: { n: 1 }, match: '.body.n == 1', jqPath: '.none', equals: null }),
    'passed',
  ],
  [
    'a param that climbs the path',
    'http.call',
    order({ params: { id: '../admin?x=1' }, status: 200 }),
    'failure',
    /404/,
  ],
  ['a param that is two dots', 'http.call', order({ params: { id: '..' } }), 'error', /another path/],
  [
    'a param that is a URL',
    'http.call',
    { template: 'anywhere', params: { where: 'SERVICE/admin' }, status: 200 },
    'failure',
    /404/,
  ],
  ['a path without its param', 'http.call', { template: 'get' }, 'error', /"id" has no value/],
  ['a broken jq path', 'http.call', order({ jqPath: '.a((', equals: null }), 'error', /not valid jq/],
  ['a misspelt field', 'http.call', order({ jqPath: '.typo', equals: null }), 'failure', /nothing at .typo/],
  [
    'a jq path that raises',
    'http.call',
    order({ jqPath: '.n.m', equals: null }),
    'error',
    /could not be evaluated/,
  ],
  ['a broken predicate', 'http.call', order({ match: '.a((' }), 'error', /not valid jq/],
  ['a predicate that is half true', 'http.call', order({ match: '.body.n, false' }), 'failure'],
  ['a predicate with no output', 'http.call', order({ match: 'empty' }), 'failure'],
  ['true for 1', 'http.call', order({ contains: { n: true } }), 'failure'],
  ['a neighbouring big integer', 'http.call', order({ jqPath: '.big', equals: 9007199254740992 }), 'failure'],
  ['a 500 that nothing expects', 'http.request', { service: 'api', path: '/health' }, 'failure', /500/],
  ['a service that is not ready', 'check.ready', {}, 'failure', /not ready/],

  [
    'a row that is right',
    'db.assert',
    row("select 9007199254740993 as n where 'a:b' like 'a%'", '.n', exact('9007199254740993')),
    'passed',
  ],
  [
    'a write after a read',
    'db.query',
    { sql: 'select 1; insert into notes values (1); commit' },
    'error',
    /one statement/,
  ],
  [
    'a write that returns its row',
    'db.query',
    { sql: 'insert into notes values (2) returning id' },
    'error',
    /only reads/,
  ],
  [
    'a write inside a read',
    'db.query',
    { sql: 'with a as (insert into notes values (3) returning id) table a' },
    'error',
    /read-only/,
  ],
  ['a sequence', 'db.query', { sql: "select nextval('tickets')" }, 'error', /read-only/],
  [
    'a write where none is allowed',
    'db.execute',
    { sql: 'insert into notes values (4)', connection: 'main', write: true },
    'error',
    /not writable/,
  ],
  [
    'SQL in a param',
    'db.assert',
    { sql: "select 1 where 'a' = :v", params: { v: "b' or 'a' = 'a" }, expectRows: 1 },
    'failure',
  ],
  [
    'SQL without its param',
    'db.assert',
    { sql: 'select 1 from notes where id = :id', expectRows: 0 },
    'error',
    /"id" has no value/,
  ],
  [
    'bad SQL',
    'db.assert',
    { sql: 'select * from nowhere', expectRows: 0 },
    'error',
    /"nowhere" does not exist/,
  ],
  [
    'a wrong password',
    'db.assert',
    { sql: 'table notes', connection: 'locked', expectRows: 0 },
    'error',
    /password authentication failed/,
  ],
  ['a broken path into a row', 'db.assert', row('select 1 as n', '.a((', null), 'error', /not valid jq/],
  ['a misspelt column', 'db.assert', row('select 1 as n', '.typo', null), 'error', /no column "typo"/],
  [
    'an interval beside the value',
    'db.assert',
    row("select 1 as n, interval '1 day' as i", '.["n"]', null),
    'failure',
  ],
  ['no row for null', 'db.assert', row('select null as n where false', '.n', null), 'failure', /no row/],
  ['1 for true', 'db.assert', row('select true as b', '.b', 1), 'failure'],
  [
    'a neighbouring bigint',
    'db.assert',
    row('select 9007199254740993 as n', '.["n"]', 9007199254740992),
    'failure',
  ],
  [
    'a neighbouring decimal',
    'db.assert',
    row('select 0.10000000000000000001 as n', '.["n"]', 0.1),
    'failure',
  ],

  [
    'a message that is right',
    'kafka.assert',
    read({ pattern: 'by-id', params: { id: 'ord-1' }, contains: { paid: true } }),
    'passed',
  ],
  [
    'jq in a param',
    'kafka.assert',
    read({ pattern: 'by-id', params: { id: 'nope" or true or "' } }),
    'failure',
  ],
  [
    'an interpolation in a param',
    'kafka.assert',
    read({ pattern: 'by-id', params: { id: '\\(.value.id)' } }),
    'failure',
  ],
  ['a pattern without its param', 'kafka.assert', read({ pattern: 'other' }), 'error', /"id" has no value/],
  ['null as the subset', 'kafka.assert', read({ contains: null }), 'failure'],
  ['a field that is not there for null', 'kafka.assert', read({ contains: null, path: '.typo' }), 'failure'],
  ['1 for true in a message', 'kafka.assert', read({ contains: { paid: 1 } }), 'failure'],
  ['a half true predicate on a message', 'kafka.assert', read({ match: '.value.id, false' }), 'failure'],
  [
    'a broken predicate on a message',
    'kafka.assert',
    read({ match: '.a((', absent: true }),
    'error',
    /not valid jq/,
  ],
  [
    'absence by a predicate that raises',
    'kafka.assert',
    read({ match: '.value.id.x', absent: true }),
    'error',
    /could not be evaluated/,
  ],
  [
    'absence from a missing topic',
    'kafka.assert',
    read({ topic: 'no-such-topic', match: 'true', absent: true }),
    'error',
    /does not exist/,
  ],
  ['a count of 0 beside a match', 'kafka.consume', read({ expectCount: 0 }), 'failure'],
  ['a broken filter', 'kafka.consume', read({ match: '.a((' }), 'error', /not valid jq/],
  ['a dead broker', 'kafka.consume', read({ cluster: 'dead' }), 'error', /connection refused/],
]
