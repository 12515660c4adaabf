// Features whose work grows with their data, at a usual size and at ten times that size.
import { deepStrictEqual, ok, strictEqual } from 'node:assert'
import { stringify } from 'yaml'
import { folderWith } from '../../__tests__/support/bundle.js'
import { commit, git, repositoryWith } from '../../__tests__/support/git-checkout.js'
import { startShop } from '../../__tests__/support/grpc/shop.cjs'
import { type HttpServer, startHttpServer } from '../../__tests__/support/http-server.js'
import { type Mysql, startMysql } from '../../__tests__/support/mysql.js'
import { freePort } from '../../__tests__/support/postgres.js'
import { assertSuccess, type Bench, program, type Work } from '../measure.js'
import { type SizedRow, timeGrowth, upTo } from '../sized.js'

const policy = {
  approval: 'never',
  networkAllowlist: ['127.0.0.1'],
  network: { allowPrivate: true, maxResponseBytes: 50_000_000 },
}
const run = program('agentctl', 'run', 'w.yaml')
const textOf = (spec: object) => stringify({ policy, ...spec }, { aliasDuplicateObjects: false })
const rowOf = (id: number) => ({ id, name: `row ${id}`, tags: ['a', 'b'] })

export async function suite(bench: Bench): Promise<void> {
  const [service, shop, mysql] = await Promise.all([
    startHttpServer(({ url }) => ({ body: upTo(Number(url.split('/').at(-1))).map(rowOf) })),
    startShop(),
    startMysql(),
  ])
  try {
    await timeGrowth(bench, [
      ...expectations(service),
      ...contracts(service),
      ...streams(shop.address),
      ...queries(mysql),
      ...local,
    ])
  } finally {
    await Promise.all([service.close(), shop.close(), mysql.stop()])
  }
}

/** A run that passes, and in which the placeholder `path` gives `expected`. */
function giving(path: string, expected: unknown, spec: object, files = {}): Work {
  const workflow = textOf({ ...spec, outputs: { result: `\${{ ${path} }}` } })
  return {
    args: [...run, '--output', 'json'],
    cwd: () => folderWith({ 'w.yaml': workflow, ...files }),
    check(output) {
      assertSuccess(output)
      deepStrictEqual(JSON.parse(output.stdout).data.output.result, expected)
    },
  }
}

function failing(words: string, spec: object, files = {}): Work {
  const workflow = textOf(spec)
  return {
    args: run,
    cwd: () => folderWith({ 'w.yaml': workflow, ...files }),
    check({ exitCode, stdout, stderr }) {
      ok(exitCode === 4 && (stdout + stderr).includes(words), `exit code ${exitCode}: ${stderr.slice(-2000)}`)
    },
  }
}

function expectations({ url }: HttpServer): SizedRow[] {
  const get = (size: number, expect: object) => ({
    steps: [{ id: 'get', http: `GET ${url}/${size}`, expect }],
  })
  const passing = (size: number, expect: object) =>
    giving('steps.get.body[-1].id', size - 1, get(size, expect))
  return [
    [
      '`expect` on every row of a response',
      10_000,
      (size) =>
        passing(size, {
          'body[*].id': { gte: 0 },
          'body[*].name': { matches: '^row' },
          body: { length: size, some: { where: { id: size - 1 } } },
        }),
    ],
    [
      '`expect` that every row fails',
      10_000,
      (size) => failing('body[0].id should be', get(size, { 'body[*].id': { lt: 0 } })),
    ],
    [
      '`contains` with every row, in another order',
      500,
      (size) => passing(size, { body: { contains: upTo(size).map(rowOf).reverse() } }),
    ],
    [
      '`contains` with a part of every row, in another order',
      500,
      (size) => {
        const parts = upTo(size).map((id) => ({ tags: ['b'], name: `row ${id}` }))
        return passing(size, { body: { contains: parts.reverse() } })
      },
    ],
  ]
}

function contracts({ url }: HttpServer): SizedRow[] {
  const contract = (operations: number, idType = 'integer') => {
    const schema = (i: number) => ({ type: 'array', items: { $ref: `#/components/schemas/Row${i}` } })
    const get = (i: number) => ({
      responses: { 200: { description: 'Rows', content: { 'application/json': { schema: schema(i) } } } },
    })
    const properties = { id: { type: idType }, name: { type: 'string' }, tags: { type: 'array' } }
    const each = (entry: (i: number) => unknown[]) => Object.fromEntries(upTo(operations).map(entry))
    const document = {
      openapi: '3.0.3',
      info: { title: 'Rows', version: '1' },
      paths: each((i) => [`/rows${i}/{size}`, { get: get(i) }]),
      components: { schemas: each((i) => [`Row${i}`, { type: 'object', required: ['id'], properties }]) },
    }
    return { 'openapi.yaml': stringify(document, { aliasDuplicateObjects: false }) }
  }
  const calls = (operations: number, rows: number) => ({
    services: { app: { baseUrl: url, openapi: 'openapi.yaml' } },
    steps: upTo(operations).map((i) => ({ id: `get${i}`, http: `GET /rows${i}/${rows}` })),
  })
  return [
    [
      'rows checked against an OpenAPI contract',
      10_000,
      (size) => giving('steps.get0.body[-1].id', size - 1, calls(1, size), contract(1)),
    ],
    [
      'rows that each break it',
      10_000,
      (size) => failing('must be of type string', calls(1, size), contract(1, 'string')),
    ],
    [
      'operations of a contract, each called once',
      100,
      (size) => giving(`steps.get${size - 1}.body[-1].id`, 1, calls(size, 2), contract(size)),
    ],
  ]
}

function streams(address: string): SizedRow[] {
  const call = (method: string, given: object) => ({
    steps: [
      { id: 'call', uses: 'grpc.call', with: { address, service: 'shop.v1.Orders', method, ...given } },
    ],
  })
  return [
    [
      'messages of a gRPC stream, received',
      5000,
      (count) =>
        giving(`steps.call.messages[${count - 1}].count`, count, call('List', { message: { count } })),
    ],
    [
      'messages of a gRPC stream, sent and echoed',
      1000,
      (size) => {
        const messages = upTo(size).map((count) => ({ count }))
        return giving('steps.call.messages[*].count', upTo(size), call('Echo', { messages }))
      },
    ],
  ]
}

function queries(mysql: Mysql): SizedRow[] {
  const sql = (size: number) =>
    `with recursive n(i) as (select 0 union all select i + 1 from n where i < 999)
     select a.i * 1000 + b.i as id, concat('row ', b.i) as name, 1.50 as price
     from n a, n b where a.i < ${size / 1000} order by id`
  return [
    [
      'MySQL rows in a task',
      10_000,
      (size) =>
        giving('steps.query.rows[-1].id', size - 1, {
          steps: [{ id: 'query', uses: 'db.query', with: { url: mysql.url, sql: sql(size) } }],
        }),
    ],
    [
      'MySQL rows in `agctl db query`',
      10_000,
      (size) => ({
        args: program('agctl', 'db', 'query', '--sql', sql(size)),
        cwd: folderWith({
          'agctl.yaml': stringify({
            version: '3',
            database: { connections: { main: { ...mysql.entry, default: true } } },
          }),
        }),
        check(output) {
          assertSuccess(output)
          strictEqual(JSON.parse(output.stdout).result.rows.length, size)
        },
      }),
    ],
  ]
}

async function mockCalls(size: number): Promise<Work> {
  const listen = `127.0.0.1:${await freePort()}`
  const stubs = { charge: { method: 'POST', path: '/charges/{id}', response: { body: { id: '{id}' } } } }
  const client = `import { request } from 'node:http'
    for (let id = 0; id < ${size}; id++)
      await new Promise((done) => request('http://${listen}/charges/' + id, { method: 'POST' },
        (response) => response.resume().on('end', done)).end(JSON.stringify({ id })))`
  const steps = [
    { run: `${process.execPath} client.mjs` },
    {
      id: 'seen',
      uses: 'mock.assert',
      with: { stub: 'charge', within: 0 },
      expect: { 'calls[*].body.id': { gte: 0 } },
    },
  ]
  const files = {
    'agctl.yaml': stringify({ version: '3', mocks: { http: { listen, stubs } } }),
    'client.mjs': client,
  }
  return giving('steps.seen.count', size, { steps }, files)
}

function changedFiles(size: number): Work {
  const files = (word: string) =>
    Object.fromEntries(upTo(size).map((i) => [`src/${i}.txt`, `${word} ${i}\n`.repeat(20)]))
  const cwd = repositoryWith(files('old'))
  git(cwd, 'checkout', '--quiet', '-b', 'change')
  const steps = [{ id: 'diff', uses: 'repo.diff', with: { base: 'main' } }]
  commit(cwd, {
    ...files('new'),
    'w.yaml': textOf({ steps, outputs: { result: '${{ steps.diff.total }}' } }),
  })
  return {
    ...giving('steps.diff.total', size + 1, { steps }),
    args: () => [...run, '--output', 'json', '--db', `${folderWith()}/runtime.db`],
    cwd,
  }
}

const local: SizedRow[] = [
  [
    'items of a CSV list',
    1000,
    (size) => {
      const each = { uses: 'builtin.assign', with: { id: '${{ vars.item.id }}' } }
      const tasks = [{ id: 'each', ...each, foreach: { file: 'items.csv', key: 'name' } }]
      const lines = upTo(size).map((id) => `${id},item-${id},1.10\n`)
      const files = { 'items.csv': `id,name,version\n${lines.join('')}` }
      return giving('tasks.each.output.items[*].output.output.id', upTo(size), { tasks }, files)
    },
  ],
  ['calls that a mock receives', 500, mockCalls],
  [
    'findings of `annotate`',
    500,
    (size) => {
      const findings = upTo(size).map((i) => ({ file: `${i % 10}.js`, line: i + 1, message: `Fault ${i}.` }))
      const files = Object.fromEntries(upTo(10).map((i) => [`${i}.js`, 'const a = 1\n'.repeat(size)]))
      const steps = [{ id: 'lint', uses: 'annotate', with: { findings } }]
      return giving('steps.lint.warnings', size, { steps }, files)
    },
  ],
  [
    'failures in `run.failures`',
    300,
    (size) => {
      const checks = upTo(size).map((i) => ({
        id: `check-${i}`,
        uses: 'builtin.assert',
        with: { that: false, message: `number ${i} is wrong` },
      }))
      const explain = {
        id: 'explain',
        always: true,
        needs: checks.map(({ id }) => id),
        uses: 'builtin.assign',
        with: { text: '${{ run.failures }}' },
        expect: { 'output.text': { contains: 'number 0 is wrong' } },
      }
      return failing(`${size} assertions failed`, { tasks: [...checks, explain] })
    },
  ],
  ['changed files in `repo.diff`', 300, changedFiles],
]
