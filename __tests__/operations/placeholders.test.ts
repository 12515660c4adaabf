import { expect, test } from '@jest/globals'
import { projectWith, startWorld } from '../cli/project.js'

const value = '${{ inputs.value }}'
const policy = { ephemeralHosts: ['localhost'] }

/** Runs each `[kind, with]` as a task, and gives its output or its error. */
async function results(given: unknown, calls: [string, object][], { base = 'http://localhost' } = {}) {
  const connections = { app: { type: 'sqlite', default: true } }
  const config = { version: '3', services: { shop: { base_url: base } }, database: { connections } }
  const tasks = calls.map(([uses, input], i) => ({ id: `t${i}`, uses, with: input }))
  const project = projectWith(
    { policy, inputs: { value: given, base }, tasks },
    { 'agctl.yaml': JSON.stringify(config) },
  )
  await project.json('run w.yaml')
  return (await project.json('inspect latest')).data.tasks.map(({ error, output }) => error ?? output)
}

test.concurrent('a value inside a URL stays in its segment or its query field', async () => {
  const world = await startWorld()
  const get = (input) => ['http.request', input] as [string, object]
  const calls = [
    get({ url: `\${{ inputs.base }}/orders/${value}?q=${value}` }),
    get({ service: 'shop', path: `orders/${value}` }),
  ]
  await results('../a?b=1&c', calls, { base: `${world.url}/v1` })
  const encoded = '..%2Fa%3Fb%3D1%26c'
  expect(world.requests.map(({ url }) => url).sort()).toEqual([
    `/v1/orders/${encoded}`,
    `/v1/orders/${encoded}?q=${encoded}`,
  ])
  for (const given of ['..', '', null]) {
    const refusal = expect.stringMatching(/^inputs.value (would ask for another path|is null)/)
    expect(await results(given, calls, { base: world.url })).toEqual([refusal, refusal])
  }
  expect(world.requests).toHaveLength(2)
})

test.concurrent('a value inside jq or SQL never becomes code', async () => {
  const given = `x" or true or "' or ''='`
  const world = await startWorld(({ url }) => ({ body: { id: url === '/same' ? given : 'other' } }))
  const matching = (path, match) => ['http.request', { url: world.url + path, match }] as [string, object]
  expect(
    await results(given, [
      matching('/', `.body.id == "${value}"`),
      matching('/same', `.body.id == "${value}" and .body.id == ${value}`),
      ['db.assert', { sql: `select 1 where 'a' = '${value}'`, expectRows: 1 }],
    ]),
  ).toMatchObject([
    expect.stringContaining('does not hold'),
    { status_code: 200 },
    expect.stringContaining('inputs.value cannot stand inside SQL'),
  ])
  expect(await results('total', [['db.query', { sql: `select 1 as ${value}` }]])).toMatchObject([
    { rows: [{ total: 1 }] },
  ])
})

test.concurrent("a task's path cannot leave its service", async () => {
  const [shop, other] = [await startWorld(), await startWorld()]
  const paths = [`${other.url}/v1/x`, '../admin', `${shop.url}/v10`, `${shop.url}/v1/next`]
  const refusal = expect.stringContaining('leads outside the service "shop"')
  expect(
    await results(
      '',
      paths.map((path) => ['http.request', { service: 'shop', path }]),
      { base: `${shop.url}/v1` },
    ),
  ).toMatchObject([refusal, refusal, refusal, { status_code: 200 }])
  expect([shop.requests.length, other.requests.length]).toEqual([1, 0])
})

test.concurrent('a match excuses a 500 only if its verdict turns on the status', async () => {
  const { url } = await startWorld(() => ({ status: 500, body: { items: [] } }))
  const blind = [
    '.body.status_code != "BAD"',
    '.body | .status_code != "BAD"',
    '.body | (.status_code != 500)',
    '[.body.items[] | select(.status_code == 500)] == []',
    '.status_code == 200 or .body.state != "BAD"',
    '.body.text != " .status_code"',
    '.body.items == [] # and .status_code == 200',
  ]
  const judging = [
    '.status_code == 500',
    '.["status_code"] | IN(200, 500)',
    '.status_code <= 503',
    '.status_code > 0',
    '.status_code / 100 | floor == 5',
  ]
  expect(
    await results(
      '',
      [...blind, ...judging].map((match) => ['http.request', { url, match }]),
    ),
  ).toMatchObject([...blind.map(() => 'the status is 500'), ...judging.map(() => ({ status_code: 500 }))])
})

test.concurrent(
  'a body in another charset is decoded, and one that nests too deeply stays text',
  async () => {
    const deep = '['.repeat(50_000) + ']'.repeat(50_000)
    const bodies = { '/latin1': Buffer.from('café', 'latin1'), '/utf8': 'café', '/deep': deep }
    const { url } = await startWorld((request, response) => {
      response.setHeader('content-type', 'text/plain;charset=ISO-8859-1').end(bodies[request.url])
    })
    expect(
      await results(
        '',
        Object.keys(bodies).map((path) => ['http.request', { url: url + path }]),
      ),
    ).toMatchObject([{ body: 'café' }, { body: 'café' }, { body: deep }])
  },
)

test.concurrent('in an assertion on SQLite, a misspelt name in double quotes is no string', async () => {
  const where = (condition) =>
    ['db.assert', { sql: `select * from (select 'BAD' as "a""b") where ${condition}`, expectRows: 0 }] as [
      string,
      object,
    ]
  expect(await results('', [where(`"ab" = 'BAD'`), where(`"a""b" = 'GOOD'`)])).toMatchObject([
    expect.stringContaining('no such column: ab'),
    { passed: true },
  ])
})
