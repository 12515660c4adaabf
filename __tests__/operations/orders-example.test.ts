import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { lineWith } from '../action/world.js'
import { repositoryRoot } from '../support/bundle.js'
import { GitHub } from '../support/github/emulator.js'
import { type Kafka, startKafka } from '../support/kafka/cluster.js'
import { type Postgres, startPostgres } from '../support/postgres.js'

const example = join(repositoryRoot, 'examples', 'orders')
const read = (name: string) => readFileSync(join(example, name), 'utf8')
const path = 'ci/workflow.yaml'
const files = { [path]: read('workflow.yaml'), 'ci/agctl.yaml': read('agctl.yaml') }
// The service's kafkajs sets a negative timeout, on which newer Nodes remark.
const quiet = '--disable-warning=TimeoutNegativeWarning'
let kafka: Kafka
let postgres: Postgres
let github: GitHub
let stopService = () => true

beforeAll(async () => {
  ;[kafka, postgres] = await Promise.all([startKafka({ own: true }), startPostgres()])
  await kafka.topic('orders.created')
})
afterAll(() => Promise.all([kafka.stop(), postgres.stop()]))
beforeEach(async () => {
  github = await GitHub.start()
  await postgres.query('DROP TABLE IF EXISTS orders')
})
afterEach(() => Promise.all([stopService(), github.close()]))

/** Starts the example's service, and runs the gate on a pull request. */
async function gate(bug?: string) {
  const backends = { DATABASE_URL: postgres.url, KAFKA_BROKERS: kafka.brokers.join(',') }
  const service = spawn(process.execPath, [quiet, join(example, 'service.mjs')], {
    env: { ...backends, PORT: '0', BUG: bug },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  stopService = () => service.kill()
  const [address] = await once(service.stdout, 'data')
  const env = { ...backends, ORDERS_URL: String(address).trim() }
  const job = github
    .workflowRun({ files, inputs: { workflow: path }, event: 'pull_request', env })
    .nextAttempt()
    .job()
  const result = await job.step()
  await job.finish()
  expect(result.log + result.summary + JSON.stringify(github.checks.runs)).not.toContain(postgres.password)

  /** The last step of the example's job, as it is written there. */
  function laterStep() {
    const { run, 'working-directory': folder } = parse(read('github-workflow.yml')).jobs.gate.steps.at(-1)
    return spawnSync('/bin/sh', ['-c', run], {
      cwd: join(job.workspace, folder),
      env: { ...job.env, ...env, PATH: job.path[0] },
      encoding: 'utf8',
    })
  }
  return { ...result, check: github.checks.runs[0], laterStep }
}

const failureAt = (text: string, message: RegExp) => ({
  exitCode: 1,
  status: 'failed',
  check: {
    conclusion: 'failure',
    annotations: [
      {
        path,
        start_line: lineWith(files[path], text),
        annotation_level: 'failure',
        message: expect.stringMatching(message),
      },
    ],
  },
})

test('it is green when the service is right', async () => {
  const result = await gate()
  expect(result).toMatchObject({
    exitCode: 0,
    status: 'succeeded',
    check: { conclusion: 'success', annotations: [] },
  })
  const [{ id }, ...others] = await postgres.query('SELECT id FROM orders')
  expect(others).toEqual([])
  expect((await kafka.messages('orders.created')).filter(({ key }) => key === id)).toHaveLength(1)
  expect(result.laterStep()).toMatchObject({ status: 0, stderr: '' })
})

test('a wrong status is red on the line of the status', async () => {
  expect(await gate('status')).toMatchObject(failureAt('status: 201', /expected.*201[^]*actual.*200/))
})

test('a missing event is red on the line of the pattern, although earlier orders had theirs', async () => {
  await kafka.produce('orders.created', [{ eventType: 'ORDER_CREATED', payload: { orderId: 'ord-earlier' } }])
  expect(await gate('event')).toMatchObject(failureAt('pattern: order-created', /0 messages/))
})

test('a wrong row is red on the line of equals, and a later agctl step annotates itself', async () => {
  const result = await gate('row')
  expect(result).toMatchObject(
    failureAt('equals: PENDING', /"PENDING"[^]*"REJECTED"[^]*find-order on main-db/),
  )
  expect(result.laterStep()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^::error title=agctl db.assert.*1 row, not 0/),
  })
})
