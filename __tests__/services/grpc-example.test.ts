import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { lineWith, useWorld } from '../action/world.js'
import { repositoryRoot } from '../support/bundle.js'
import { type Kafka, startKafka } from '../support/kafka/cluster.js'
import { type Mysql, startMysql } from '../support/mysql.js'
import { type Registry, startRegistry } from '../support/registry/apicurio.js'
import { freePort } from './project.js'

const read = (name: string) => readFileSync(join(repositoryRoot, 'examples', 'orders-grpc', name), 'utf8')
const path = 'tests/orders.test.yaml'
const names = [path, 'agctl.yaml', 'order-placed.avsc', 'orders.proto', 'package.json', 'service.mjs']
const files = Object.fromEntries(names.map((name) => [name, read(name)]))
/** For the bugs, of which one is only found by waiting in vain. */
const impatientFiles = {
  ...files,
  'agctl.yaml': files['agctl.yaml'].replace('timeout_seconds: 10', 'timeout_seconds: 3'),
}
const world = useWorld()
let kafka: Kafka
let mysql: Mysql
let registry: Registry

beforeAll(async () => {
  ;[kafka, mysql, registry] = await Promise.all([startKafka({ own: true }), startMysql(), startRegistry()])
  await kafka.topic('orders.placed')
}, 180_000)
afterAll(() => Promise.all([kafka?.stop(), mysql?.stop(), registry?.stop()]))

/** Runs the Action as the example's job does, on free ports. */
async function runSuite(BUG = '') {
  const inputs = parse(read('github-workflow.yml')).jobs.tests.steps.at(-1).with
  const env = {
    BUG,
    DATABASE_URL: mysql.url,
    KAFKA_BROKERS: kafka.brokers.join(','),
    REGISTRY_URL: registry.url,
    ORDERS_PORT: String(await freePort()),
    PAYMENTS_PORT: String(await freePort()),
  }
  const job = world.github
    .workflowRun({ files: BUG ? impatientFiles : files, inputs, event: 'pull_request', env })
    .nextAttempt()
    .job()
  symlinkSync(join(repositoryRoot, 'node_modules'), join(job.workspace, 'node_modules'))
  const result = await job.step()
  await job.finish()
  const [check] = world.github.checks.runs
  expect(result.log + result.summary + JSON.stringify(check)).not.toContain(mysql.password)
  return { ...result, check }
}

test('it is green when the service is right', async () => {
  expect(await runSuite()).toMatchObject({ exitCode: 0, check: { conclusion: 'success', annotations: [] } })
  const [[id], ...others] = await mysql.query('SELECT id FROM orders')
  expect(others).toEqual([])
  expect((await kafka.messages('orders.placed')).map(({ key }) => key)).toEqual([id])
})

test.each([
  ['reply', 'message.status: PAID', /PAID[^]*PENDING/],
  ['charge', 'calls[0].body.amount', /2500[^]*1250/],
  ['row', 'rows:', /25[^]*2500/],
  ['event', 'contains:', /"quantity": ?1/],
])('the bug "%s" is red on the line of "%s", and on no other', async (bug, text, cause) => {
  expect(await runSuite(bug)).toMatchObject({
    exitCode: 1,
    check: {
      conclusion: 'failure',
      annotations: [{ path, start_line: lineWith(files[path], text), message: expect.stringMatching(cause) }],
    },
  })
})
