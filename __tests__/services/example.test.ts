import { readFileSync, symlinkSync } from 'node:fs'
import { connect } from 'node:net'
import { once } from 'node:events'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { lineWith, useWorld } from '../action/world.js'
import { repositoryRoot } from '../support/bundle.js'
import { type Kafka, startKafka } from '../support/kafka/cluster.js'
import { type Postgres, startPostgres } from '../support/postgres.js'
import { freePort } from './project.js'

const read = (name: string) => readFileSync(join(repositoryRoot, 'examples', 'suite', name), 'utf8')
const path = 'tests/orders.test.yaml'
const names = [path, 'agctl.yaml', 'openapi.yaml', 'package.json', 'service.mjs']
const files = Object.fromEntries(names.map((name) => [name, read(name)]))
/** For the bugs, of which two are only found by waiting in vain. */
const impatientFiles = {
  ...files,
  [path]: files[path].replace('within: 10', 'within: 1'),
  'agctl.yaml': files['agctl.yaml'].replace('timeout_seconds: 10', 'timeout_seconds: 3'),
}
const world = useWorld()
let kafka: Kafka
let postgres: Postgres

beforeAll(async () => {
  ;[kafka, postgres] = await Promise.all([startKafka({ own: true }), startPostgres()])
  await kafka.topic('orders.created')
})
afterAll(() => Promise.all([kafka.stop(), postgres.stop()]))

/** Runs the Action as the example's job does, on a free port. */
async function runSuite(BUG = '') {
  const port = await freePort()
  const inputs = {
    ...parse(read('github-workflow.yml')).jobs.tests.steps.at(-1).with,
    inputs: `port: ${port}`,
  }
  const env = { DATABASE_URL: postgres.url, KAFKA_BROKERS: kafka.brokers.join(','), BUG }
  const job = world.github
    .workflowRun({ files: BUG ? impatientFiles : files, inputs, event: 'pull_request', env })
    .nextAttempt()
    .job()
  symlinkSync(join(repositoryRoot, 'node_modules'), join(job.workspace, 'node_modules'))
  const result = await job.step()
  await job.finish()
  await expect(once(connect(port, '127.0.0.1'), 'connect')).rejects.toMatchObject({ code: 'ECONNREFUSED' })
  const [check] = world.github.checks.runs
  expect(result.log + result.summary + JSON.stringify(check)).not.toContain(postgres.password)
  return { ...result, check }
}

test('it starts its service, and is green when that is right', async () => {
  expect(await runSuite()).toMatchObject({ exitCode: 0, check: { conclusion: 'success', annotations: [] } })
  const [{ id }, ...others] = await postgres.query('SELECT id FROM orders')
  expect(others).toEqual([])
  expect((await kafka.messages('orders.created')).filter(({ key }) => key === id)).toHaveLength(1)
})

test.each([
  ['status', 'status: 201', /201[^]*200|200[^]*201/],
  ['table', 'status: 201', /app logged[^]*relation "purchases" does not exist/],
  ['location', 'headers.Location', /\/order\/ord-/],
  ['price', 'body.lines', /price/],
  ['contract', 'http: POST /orders', /quantity must be of type integer.*openapi.yaml:\d+/],
  ['event', 'topic: orders.created', /order_id[^]*it has no orderId/],
  ['row', 'rows:', /REJECTED/],
  ['leak', 'body.margin', /margin[^]*0\.4/],
  ['validation', 'status: 422', /422[^]*201[^]*"quantity": ?0|201[^]*422[^]*"quantity": ?0/],
  ['crash', 'http: POST /orders', /TypeError[^]*service\.mjs:\d+/],
])('the bug "%s" is red on the line of "%s"', async (bug, text, cause) => {
  const { exitCode, check } = await runSuite(bug)
  expect(exitCode).toBe(1)
  const line = lineWith(files[path], text)
  expect(check.annotations).toContainEqual(
    expect.objectContaining({ path, start_line: line, message: expect.stringMatching(cause) }),
  )
})

test("the README's first example passes against this service, and is red on its line when a price is wrong", async () => {
  const readme = readFileSync(join(repositoryRoot, 'README.md'), 'utf8')
  const [suite, annotation] = [...readme.matchAll(/```\w*\n([^]*?)```/g)].map(([, block]) => block)
  const port = await freePort()
  const project = {
    files: { ...files, [path]: suite.replace('3000', String(port)) },
    inputs: { workflow: 'tests' },
    event: 'pull_request',
  }
  // The example names no variables, so the service's command holds them.
  const start = `PORT=${port} DATABASE_URL=${postgres.url} KAFKA_BROKERS=${kafka.brokers} node service.mjs`
  project.files['package.json'] = JSON.stringify({ scripts: { start } })
  for (const BUG of ['', 'price']) {
    const job = world.github
      .workflowRun({ ...project, env: { BUG } })
      .nextAttempt()
      .job()
    symlinkSync(join(repositoryRoot, 'node_modules'), join(job.workspace, 'node_modules'))
    await job.step()
    await job.finish()
  }
  expect(world.github.checks.runs).toMatchObject([
    { conclusion: 'success' },
    { conclusion: 'failure', annotations: [{ path, start_line: lineWith(suite, 'price') }] },
  ])
  expect(world.github.checks.runs[1].annotations[0].message).toContain(
    annotation.trim().replace('3000', String(port)),
  )
})
