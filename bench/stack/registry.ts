// Kafka with a schema registry: one-shot commands, and an assertion over a long Avro topic.
import avro from 'avsc'
import { folderWith } from '../../__tests__/support/bundle.js'
import { startKafka } from '../../__tests__/support/kafka/cluster.js'
import { frame, startRegistry } from '../../__tests__/support/registry/apicurio.js'
import { type Command, compareMemory, timeCommand } from '../commands.js'
import type { Bench } from '../measure.js'

const BATCH = 10_000
const schema: avro.Schema = {
  type: 'record',
  name: 'Order',
  fields: [
    { name: 'id', type: 'string' },
    { name: 'cents', type: 'long' },
    { name: 'note', type: ['null', 'string'] },
  ],
}
const orderOf = (n: number) => ({ id: `ord-${n}`, cents: n, note: 'n'.repeat(200) })
const proto = 'syntax = "proto3"; message Order { string id = 1; int64 cents = 2; string note = 3; }'
const registrations = { avro: { schema }, protobuf: { schemaType: 'PROTOBUF', schema: proto } } as const

export async function suite(bench: Bench): Promise<void> {
  const kafka = await startKafka()
  const registry = await startRegistry()
  try {
    const main = { brokers: kafka.brokers, schema_registry_url: registry.url, value_format: 'avro' }
    const cwd = folderWith({ 'agctl.yaml': JSON.stringify({ version: '3', kafka: { clusters: { main } } }) })
    const type = avro.Type.forSchema(schema)

    /** Finds the last of `count` messages. */
    async function assertionOver(count: number): Promise<Command> {
      const topic = await kafka.topic(undefined, { partitions: 1 })
      const id = await registry.register(`${topic}-value`, { schema })
      for (let sent = 0; sent < count; sent += BATCH) {
        const record = (_: unknown, i: number) => ({ value: frame(id, type.toBuffer(orderOf(sent + i))) })
        await kafka.java.send(topic, Array.from({ length: Math.min(BATCH, count - sent) }, record))
      }
      const match = `.value.id == "ord-${count - 1}"`
      return {
        cwd,
        args: ['kafka', 'assert', '--topic', topic, '--match', match, '--from-beginning', '--timeout', '60'],
        holds: (result) => result.messages_scanned === count,
      }
    }

    for (const [format, registration] of Object.entries(registrations)) {
      const topic = await kafka.topic(undefined, { partitions: 1 })
      await registry.register(`${topic}-value`, registration)
      const message = JSON.stringify(orderOf(1))
      await timeCommand(bench, `\`agctl kafka produce\`, ${format}`, {
        cwd,
        args: ['kafka', 'produce', '--topic', topic, '--value-format', format, '--message', message],
        holds: (result) => result.offset >= 0,
      })
    }
    await timeCommand(bench, '`agctl kafka assert`, avro', await assertionOver(1))
    await compareMemory(bench, '`agctl kafka assert` over 100,000 Avro messages', {
      small: await assertionOver(10_000),
      large: await assertionOver(100_000),
    })
  } finally {
    await Promise.all([kafka.stop(), registry.stop()])
  }
}
