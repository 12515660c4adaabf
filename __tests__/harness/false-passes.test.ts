// Ways in which an assertion could pass by accident, each tried as a command and as a task.
import { beforeAll, describe, expect, test } from '@jest/globals'
import { ExactNumber, stringifyJson } from '../../src/kernel/json.js'
import { agctl } from '../support/agctl.js'
import { agentctl, folderWith, runProgram, workflowText } from '../support/bundle.js'
import { runTasks, useBackends } from './backends.js'

const TOKEN = 'tok-0123456789abcdef'
const backends = useBackends()
let folder: string
let topic: string

/** `failure`: evaluated, and false. `error`: it could not be evaluated. `passed` shows that a family can pass. */
type Case = [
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

const cases: Case[] = [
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

const filled = (text: string) => text.replace('TOPIC', topic).replace('SERVICE', backends.service.url)

function commandLine(kind: string, args: Case[2]): string[] {
  const flags = Object.entries(args).flatMap(([key, value]) => {
    if (key === 'template' && kind === 'http.call') return [String(value)]
    if (key === 'params') return Object.entries(value!).flatMap((pair) => ['--param', pair.join('=')])
    const flag = `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`
    return value === true ? [flag] : [flag, typeof value === 'string' ? value : stringifyJson(value)]
  })
  return [...kind.split('.'), ...flags.map(filled)]
}

async function expectNothingChanged() {
  expect(
    await backends.postgres.query('select is_called, (select count(*)::int from notes) from tickets'),
  ).toEqual([{ is_called: false, count: 0 }])
  expect(backends.service.requests.filter(({ url }) => /^\/(?:admin|$)|[{}]|%7B/.test(url))).toEqual([])
}

beforeAll(async () => {
  const { kafka, postgres, routes } = backends
  topic = await kafka.topic()
  await kafka.produce(topic, [{ id: 'ord-1', paid: true }])
  await postgres.query('create table notes (id int); create sequence tickets')
  routes['/orders/1'] = () => ({ body: '{"n":1,"none":null,"big":9007199254740993}' })
  routes['/health'] = () => ({ status: 500, body: {} })
  routes['/admin'] = routes['/admin?x=1'] = routes['/'] = () => ({ body: {} })
  const closed = await kafka.proxy()
  await closed.close()
  const headers = { Authorization: `Bearer ${TOKEN}` }
  folder = backends.project({
    templates: {
      get: { method: 'GET', service: 'api', path: '/orders/{id}', headers },
      anywhere: { method: 'GET', service: 'api', path: '{where}', headers },
    },
    patterns: {
      'by-id': { topic, match: '.value.id == "{id}"' },
      other: { topic, match: '.value.id != "{id}"' },
    },
    clusters: { dead: { brokers: closed.brokers } },
    connections: { locked: { ...postgres.entry, password: 'not-the-password' } },
  })
})

const secrets = new RegExp(`${TOKEN}|not-the-password`)

describe('as a command', () => {
  test.each(cases.map((each) => [each[0], each] as const))(
    '%s',
    async (_, [, kind, args, verdict, message = /^/]) => {
      const { exitCode, error, stdout, stderr } = await agctl(commandLine(kind, args), { cwd: folder })
      expect([exitCode, error?.message ?? '']).toEqual([
        { passed: 0, failure: 1, error: 2 }[verdict],
        expect.stringMatching(message),
      ])
      expect(stdout + stderr).not.toMatch(secrets)
      await expectNothingChanged()
    },
  )
})

test('as tasks', async () => {
  const idOf = (name: string) => `case-${name.replaceAll(' ', '-')}`
  // The big integer goes through an input, because this test writes the workflow with plain JSON.
  const withOf = (args: object) =>
    JSON.parse(filled(stringifyJson(args)).replace(/:9007199254740993/, ':"${{ inputs.big }}"'))
  const tasks = cases.map(([name, uses, args]) => ({ id: idOf(name), uses, with: withOf(args) }))
  const run = await runTasks(tasks, { folder, inputs: { big: 0 }, args: ['--input', 'big=9007199254740993'] })
  expect(cases.map(([name]) => [name, run.verdicts[idOf(name)], run.tasks[idOf(name)].error ?? ''])).toEqual(
    cases.map(([name, , , verdict, message = /^/]) => [name, verdict, expect.stringMatching(message)]),
  )
  expect(run.exitCode).toBe(4)
  expect(run.stdout + run.stderr + run.inspection.stdout).not.toMatch(secrets)
  await expectNothingChanged()
})

test.each([
  ['kafka.assert', { topic: 't' }, 'give pattern, contains or match'],
  ['kafka.assert', { topic: 't', path: '.id' }, 'a path checks nothing'],
  ['kafka.assert', { topic: 't', match: 'true', abesnt: true }, 'absent'],
  ['db.assert', { sql: 'select 1' }, 'exactly one expectation'],
  ['db.assert', { sql: 'select 1', path: '.n' }, 'both path and equals'],
  ['http.request', { url: 'http://localhost/', jqPath: '.n' }, 'checks nothing'],
  ['http.request', { url: 'http://localhost/', method: 'POST', within: 5 }, 'would repeat a POST'],
])('%s with %j does not compile', async (uses, args, message) => {
  const cwd = folderWith({ 'workflow.yaml': workflowText({ tasks: [{ id: 'task', uses, with: args }] }) })
  const { exitCode, stderr } = await runProgram('agentctl', ['check', 'workflow.yaml'], { cwd })
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)])
})

test('a misspelt key in a pattern fails the task, and does not match everything', async () => {
  const task = { id: 'task', uses: 'kafka.assert', with: { pattern: 'typo', fromBeginning: true } }
  const files = {
    'workflow.yaml': workflowText({ policy: { ephemeralHosts: ['localhost'] }, tasks: [task] }),
  }
  const cwd = backends.project({ patterns: { typo: { topic, matches: 'false' } }, files })
  expect(await agentctl(['run', 'workflow.yaml'], { cwd })).toMatchObject({
    exitCode: 4,
    error: { message: expect.stringContaining('matches') },
  })
})
