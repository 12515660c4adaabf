import { folderWith, workflowText } from '../../__tests__/support/bundle.js'
import { startHttpServer } from '../../__tests__/support/http-server.js'
import { type Kafka, startKafka } from '../../__tests__/support/kafka/cluster.js'
import { startPostgres } from '../../__tests__/support/postgres.js'
import { assertSuccess, type Bench, cold, describe, type Output, program, type Work } from '../measure.js'

const HEAVY = { rounds: 3 }
const items = Array.from({ length: 50_000 }, (_, id) => ({ id, sku: `SKU-${id}`, note: 'x'.repeat(60) }))
const largeBody = JSON.stringify({ items })

export async function suite(bench: Bench) {
  const [service, postgres, kafka] = await Promise.all([
    startHttpServer(({ url }) => ({ body: url === '/large' ? largeBody : { status: 'PENDING' } })),
    startPostgres(),
    startKafka(),
  ])
  try {
    const topic = await kafka.topic()
    await kafka.produce(topic, [{ id: 'ord-1' }])
    const config = {
      version: '3',
      services: { api: { base_url: service.url } },
      kafka: {
        default_cluster: 'main',
        clusters: { main: { brokers: kafka.brokers } },
        patterns: { order: { topic, match: '.value.id == "{id}"' } },
      },
      database: { connections: { main: { ...postgres.entry, default: true } } },
    }
    const cwd = folderWith({ 'agctl.yaml': JSON.stringify(config) })
    const agctl: Agctl = (args, holds) => ({ args: program('agctl', ...args), cwd, check: resultThat(holds) })
    await singleCommands(bench, agctl)
    await httpWorkflows(bench, service)
    await largeAnswers(bench, agctl)
    await longTopics(bench, agctl, kafka)
  } finally {
    await Promise.all([service.close(), postgres.stop(), kafka.stop()])
  }
}

type Agctl = (args: string[], holds: (result) => boolean) => Work

function resultThat(holds: (result) => boolean) {
  return (output: Output) => {
    assertSuccess(output)
    if (!holds(JSON.parse(output.stdout).result))
      throw new Error(`unexpected: ${output.stdout.slice(0, 500)}`)
  }
}

async function singleCommands(bench: Bench, agctl: Agctl) {
  const request = ['http', 'request', '--service', 'api', '--path', '/order']
  const isOk = ({ status_code }) => status_code === 200
  await bench.time(
    '`agctl config validate`',
    agctl(['config', 'validate'], ({ valid }) => valid),
    { atMost: 3.5 },
  )
  await bench.time('`agctl http request`', agctl(request, isOk), { atMost: 5 })
  await bench.time(
    '`agctl http request` with a jq predicate',
    agctl([...request, '--match', '.body.status | test("^PEND")'], isOk),
  )
  await bench.time(
    '`agctl db query`',
    agctl(['db', 'query', '--sql', 'select 1'], ({ row_count }) => row_count === 1),
    { atMost: 5 },
  )
  const assert = ['kafka', 'assert', '--pattern', 'order', '--param', 'id=ord-1', '--timeout', '600']
  await bench.time(
    '`agctl kafka assert`, message already there',
    agctl(assert, ({ matched }) => matched),
    { atMost: 12 },
  )
}

async function httpWorkflows(bench: Bench, service: Awaited<ReturnType<typeof startHttpServer>>) {
  for (const count of [1, 200]) {
    const tasks = Array.from({ length: count }, (_, index) => ({
      id: `order-${index}`,
      uses: 'http.request',
      with: { url: `${service.url}/orders/${index}`, status: 200, jqPath: '.status', equals: 'PENDING' },
    }))
    const work: Work = {
      args: program('agentctl', 'run', 'workflow.yaml'),
      cwd() {
        service.requests.length = 0
        return folderWith({
          'workflow.yaml': workflowText({ policy: { ephemeralHosts: ['localhost'] }, tasks }),
        })
      },
      check(output) {
        assertSuccess(output)
        if (service.requests.length !== count) throw new Error(`${service.requests.length} requests came`)
      },
    }
    await bench.time(`a workflow of ${count} HTTP ${count === 1 ? 'assertion' : 'assertions'}`, work)
    if (count === 1) await bench.time('the same, with a cold code cache', cold(work))
  }
}

async function largeAnswers(bench: Bench, agctl: Agctl) {
  const large = ['http', 'request', '--service', 'api', '--path', '/large']
  const isWhole = ({ body }) => body.items.length === items.length
  const size = `a ${Math.round(largeBody.length / 1e6)} MB body`
  await bench.time(
    `${size}, with \`--contains\``,
    agctl([...large, '--contains', '{"items":[{"id":49999}]}'], isWhole),
    HEAVY,
  )
  await bench.time(
    `${size}, with \`--match\``,
    agctl([...large, '--match', '.body.items | all(.id >= 0)'], isWhole),
    HEAVY,
  )
  const rows = (count: number) => [
    '--sql',
    `select n, md5(n::text), now() from generate_series(1, ${count}) n`,
  ]
  await bench.time(
    '`db query` of 100,000 rows',
    agctl(['db', 'query', ...rows(1e5)], ({ rows }) => rows.length === 1e5),
    HEAVY,
  )
  await bench.time(
    '`db assert` counting 1,000,000 rows',
    agctl(['db', 'assert', ...rows(1e6), '--expect-rows', '1000000'], ({ passed }) => passed),
    HEAVY,
  )
}

async function longTopics(bench: Bench, agctl: Agctl, kafka: Kafka) {
  const lines = Array.from(
    { length: 100_000 },
    (_, n) => `${n}|{"id":"ord-${n}","note":"${'x'.repeat(280)}"}`,
  )
  async function filled(partitions: number, times = 1) {
    const topic = await kafka.topic(undefined, { partitions })
    for (let time = 0; time < times; time++)
      await kafka.produce(topic, lines, '-K', '|', '-X', 'batch.num.messages=100', '-X', 'linger.ms=500')
    return topic
  }
  const topics = { usual: await filled(4), long: await filled(40, 10), wide: await filled(1000) }
  function scan(topic: string, messages: number, match = '.value.id == "none"'): Work {
    const window = ['--from-beginning', '--timeout', '0.001']
    const args = ['kafka', 'assert', '--topic', topic, '--absent', '--match', match, ...window]
    return agctl(args, ({ messages_scanned }) => messages_scanned === messages)
  }
  const works = {
    usual: scan(topics.usual, 1e5),
    long: scan(topics.long, 1e6),
    wide: scan(topics.wide, 1e5),
    byJq: scan(topics.usual, 1e5, '.value.id | endswith("none")'),
  }
  const { usual, long, wide, byJq } = await bench.measure(works, HEAVY.rounds)
  bench.add({ work: '`kafka assert` over 100,000 messages of 300 bytes', result: describe(usual) })
  bench.add({
    work: 'over 1,000,000',
    result: describe(long),
    target: '≤ 1.5× the memory of 100,000',
    met: long.peakMiB <= 1.5 * usual.peakMiB,
  })
  bench.add({ work: 'over 100,000 in 1,000 partitions', result: describe(wide) })
  bench.add({ work: 'over 100,000, with a predicate that needs jq', result: describe(byJq) })
}
