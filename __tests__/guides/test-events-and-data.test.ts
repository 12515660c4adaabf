import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { codeCache, distFolder, folderWith, repositoryRoot, runProgram } from '../support/bundle.js'
import { type Kafka, startKafka } from '../support/kafka/cluster.js'
import { freePort, type Postgres, startPostgres } from '../support/postgres.js'

const topics = `orders-${randomUUID()}`
const page = readFileSync(join(repositoryRoot, 'docs/guides/test-events-and-data.md'), 'utf8')
const blocks = [...page.replace(/orders(?=\.c)/g, topics).matchAll(/```\w+\n([^]*?)```/g)]
const [config, opening, ...checks] = blocks.map(([, text]) => text)
const commands = checks.pop()!
const suite = opening + checks.join('').replace(/^(?=.)/gm, '  ')
let kafka: Kafka
let postgres: Postgres

beforeAll(async () => {
  ;[kafka, postgres] = await Promise.all([startKafka(), startPostgres()])
  await Promise.all([
    ...['created', 'cancelled'].map((name) => kafka.topic(`${topics}.${name}`, { partitions: 1 })),
    postgres.query(
      'create table articles (sku text, cents int); create table orders (id text, status text, cents int)',
    ),
  ])
}, 180_000)
afterAll(() => Promise.all([kafka?.stop(), postgres?.stop()]))

/** The guide's project, on free ports. */
async function project(BUGGY = '') {
  const settings = { BUGGY, BROKER: kafka.brokers[0], PORT: String(await freePort()), TOPICS: topics }
  const shop = join(repositoryRoot, '__tests__/guides/shop.mjs')
  const cwd = folderWith({
    'agctl.yaml': config
      .replace(/:(3000|18080)\b/g, (_, port) => (port === '3000' ? `:${settings.PORT}` : ':${MOCK_PORT}'))
      .replace('localhost:9092', settings.BROKER.replace('127.0.0.1', 'localhost'))
      .replace('timeout_seconds: 10', `timeout_seconds: ${BUGGY ? 1 : 10}`),
    'server.mjs': `Object.assign(process.env, ${JSON.stringify(settings)})\nawait import(${JSON.stringify(shop)})`,
    'tests/orders.test.yaml': BUGGY ? suite.replace(/within: \d+/g, 'within: 0.2') : suite,
  })
  const DATABASE_URL = postgres.url.replace('127.0.0.1', 'localhost')
  return { cwd, env: { DATABASE_URL, MOCK_PORT: String(await freePort()) } }
}

test('the suite and the commands pass when the service is right', async () => {
  const { cwd, env } = await project()
  expect(await runProgram('agentctl', ['run', 'tests'], { cwd, env })).toMatchObject({ exitCode: 0 })
  expect(await postgres.query('select status, cents from orders')).toEqual([{ status: 'PAID', cents: 2500 }])

  const script = `agctl() { "$NODE" "$AGCTL" "$@"; }\n${commands}`
  const { stdout } = spawnSync('sh', ['-ec', script], {
    cwd,
    encoding: 'utf8',
    env: {
      ...env,
      ...codeCache,
      PATH: process.env.PATH,
      NODE: process.execPath,
      AGCTL: join(distFolder, 'agctl.js'),
    },
  })
  expect(stdout).toMatch(/^(\{"ok":true.*\n){2}$/)
})

test('each check fails when the service breaks its promise', async () => {
  const { exitCode, stdout, stderr } = await runProgram('agentctl', ['run', 'tests'], await project('yes'))
  expect(exitCode).toBe(4)
  for (const [, name] of checks.join('').matchAll(/name: (.*)/g))
    expect(stdout + stderr).toContain(`✗ ${name}`)
  expect(stdout + stderr).toContain('5 assertions failed, 2 assertions held')
})
