import { afterAll, beforeAll } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { folderWith } from '../support/bundle.js'
import { type Kafka, startKafka } from '../support/kafka/cluster.js'

// Importing this starts a Kafka for the test file.
export let kafka: Kafka
let cwd: string
/** Holds `events`, and nothing is added to it. */
export let orders: string

export const events = [
  { type: 'CREATED', order: { id: 'ord-1', total: 5, note: null } },
  { type: 'CANCELLED', order: { id: 'ord-2', total: 7 } },
  { type: 'CREATED', order: { id: 'ord-3', total: 9, paid: true } },
]

export const run = (args: string[], env = {}) => agctl(['kafka', ...args], { cwd, env })
export const look = (command: string, topic: string, ...flags: string[]) =>
  run([command, '--topic', topic, '--from-beginning', '--timeout', '0.1', ...flags])

export async function topicWith(messages: unknown[], ...flags: string[]) {
  const topic = await kafka.topic()
  await kafka.produce(topic, messages, '-p', '0', ...flags)
  return topic
}

beforeAll(async () => {
  kafka = await startKafka()
  orders = await topicWith(events)
  const brokers = `["\${BROKERS:-${kafka.brokers.join(',')}}"]`
  cwd = folderWith({
    'agctl.yaml': `version: "3"
kafka:
  default_cluster: main
  clusters: { main: { brokers: ${brokers} }, empty: { brokers: [] } }
  topics: { payments: { value_format: avro } }
  patterns:
    created: { topic: ${orders}, match: '.value.type == "CREATED" and .value.order.id == "{id}"' }
    other: { topic: ${orders}, match: '.value.order.id != "{id}"' }
    blank: { topic: ${orders}, match: }
    elsewhere: { topic: ${orders}, cluster: empty }
`,
    'v1.yaml': `version: "1"
kafka:
  brokers: ${brokers}
  patterns: { created: { topic: ${orders}, match: '.order.id == "{id}"' } }
`,
  })
})
afterAll(() => kafka.stop())
