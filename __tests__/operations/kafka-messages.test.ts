import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { folderWith } from '../support/bundle.js'
import { events, kafka, look, orders, run, topicWith } from './kafka-project.js'

describe('kafka produce', () => {
  test('other clients read what it wrote, digit for digit', async () => {
    const topic = await kafka.topic()
    const message = '{"id":9007199254740993,"price":1.10,"name":"Zoë"}'
    const { result } = await run([
      'produce',
      '--topic',
      topic,
      '--message',
      message,
      '--key',
      'k',
      '--header',
      'a=b=ü',
    ])
    const [seen, ...others] = await kafka.messages(topic)
    expect(others).toEqual([])
    expect(seen).toMatchObject({ key: 'k', payload: message, headers: ['a', 'b=ü'] })
    const timestamp = new Date(seen.ts).toISOString().replace(/\.\d+/, '')
    expect(result).toEqual({ topic, partition: seen.partition, offset: 0, key: 'k', timestamp })
    expect(await kafka.java.read(topic)).toMatchObject([
      { value: Buffer.from(message), headers: { a: 'b=ü' } },
    ])
  })

  test('a key chooses the partition that librdkafka would', async () => {
    const names = ['a', 'b', 'ord-789', 'ü', 'customer-42']
    const [ours, theirs] = [await kafka.topic(), await kafka.topic()]
    await kafka.produce(
      theirs,
      names.map((key) => `${key}|1`),
      '-K',
      '|',
    )
    for (const key of names) await run(['produce', '--topic', ours, '--message', '1', '--key', key])
    const places = async (topic: string) =>
      Object.fromEntries((await kafka.messages(topic)).map(({ key, partition }) => [key, partition]))
    const expected = await places(theirs)
    expect(new Set(Object.values(expected)).size).toBeGreaterThan(1)
    expect(await places(ours)).toEqual(expected)
  })

  test("with murmur2, a key lands where Java's producer puts it", async () => {
    const keys = ['', 'a', 'ab', 'abc', 'ord-789', 'üñí€', 'customer-42-😀']
    const topic = await kafka.topic(undefined, { partitions: 13 })
    const theirs = await kafka.java.send(
      topic,
      keys.map((key) => ({ key, value: 1 })),
    )
    const ours = []
    for (const key of keys) {
      const flags = ['--topic', topic, '--message', '2', '--key', key, '--partitioner', 'murmur2']
      ours.push((await run(['produce', ...flags])).result.partition)
    }
    expect(new Set(theirs).size).toBeGreaterThan(3)
    expect(ours).toEqual(theirs)
  })

  test("the flag's partitioner wins over the topic's, and that over the cluster's", async () => {
    const [usual, excepted] = [
      await kafka.topic(undefined, { partitions: 13 }),
      await kafka.topic(undefined, { partitions: 13 }),
    ]
    const clusters = { main: { brokers: kafka.brokers, partitioner: 'murmur2' } }
    const config = { version: '3', kafka: { clusters, topics: { [excepted]: { partitioner: 'crc32' } } } }
    const file = join(folderWith({ 'agctl.yaml': JSON.stringify(config) }), 'agctl.yaml')
    const send = (topic: string, ...flags: string[]) =>
      run(['produce', '--config', file, '--topic', topic, '--message', '1', '--key', 'ord-789', ...flags])
    const [javas] = await kafka.java.send(usual, [{ key: 'ord-789', value: 1 }])
    const sent = [await send(usual), await send(excepted), await send(excepted, '--partitioner', 'murmur2')]
    expect(sent.map(({ result }) => result.partition === javas)).toEqual([true, false, true])
    expect((await send(usual, '--partitioner', 'java')).error.message).toContain('murmur2')
  })

  test('null is a tombstone, which the string format tells from the text "null"', async () => {
    const topic = await kafka.topic()
    for (const message of ['null', '"null"'])
      await run(['produce', '--topic', topic, '--key', 'k', '--message', message, '--value-format', 'string'])
    expect(await kafka.messages(topic)).toMatchObject([{ payload: null }, { payload: 'null' }])
    const { result } = await look('consume', topic, '--value-format', 'string')
    expect(result.messages).toMatchObject([{ value: null }, { value: 'null' }])
  })

  test('it may create its topic, and can send plain text', async () => {
    const topic = `test-${randomUUID()}`
    await run(['produce', '--topic', topic, '--message', '"plain"', '--value-format', 'string'])
    expect(await kafka.messages(topic)).toMatchObject([{ key: null, payload: 'plain' }])
  })
})

describe('kafka consume', () => {
  test('a message has its key, value, place, time and headers', async () => {
    const topic = await topicWith(
      ['k|{"n":9007199254740993}', '|not json', 'gone|'],
      '-K',
      '|',
      '-Z',
      '-H',
      'h=1',
      '-H',
      'h=2',
      '-H',
      'bare',
    )
    const { result, stdout } = await look('consume', topic)
    expect(stdout).toContain('{"n":9007199254740993}')
    const shared = {
      partition: 0,
      timestamp: expect.stringMatching(/^\d{4}-.*T\d\d:\d\d:\d\dZ$/),
      headers: { h: '2', bare: null },
    }
    expect(result).toEqual({
      topic,
      messages: [
        { key: 'k', value: { n: expect.any(Number) }, offset: 0, ...shared },
        { key: null, value: 'not json', offset: 1, ...shared },
        { key: 'gone', value: null, offset: 2, ...shared },
      ],
      count: 3,
      timed_out: false,
      decode_errors: 0,
    })
  })

  test.each(['gzip', 'snappy', 'lz4', 'zstd'])('it reads %s', async (codec) => {
    const sent = Array.from({ length: 500 }, (_, n) => ({ n, text: 'é'.repeat(n) }))
    const { result } = await look('consume', await topicWith(sent, '-X', `compression.codec=${codec}`))
    expect(result.messages.map(({ value }) => value)).toEqual(sent)
  })

  test('it reads every partition', async () => {
    const topic = await kafka.topic()
    for (const partition of [0, 1, 2, 3]) await kafka.produce(topic, [partition], '-p', String(partition))
    const { messages } = (await look('consume', topic)).result
    expect(messages.map(({ partition, value }) => `${partition}:${value}`).sort()).toEqual([
      '0:0',
      '1:1',
      '2:2',
      '3:3',
    ])
  })

  test('a count is a minimum to stop at, and 0 asserts that there is none', async () => {
    const count = (type: string, expected: number) =>
      look('consume', orders, '--filter-key', `.value.type == "${type}"`, '--expect-count', String(expected))
    expect((await count('CREATED', 1)).result.messages).toMatchObject([{ value: events[0] }])
    expect(await count('CREATED', 3)).toMatchObject({
      exitCode: 1,
      error: { type: 'AssertionError', detail: { expected: 3, actual: 2, topic: orders } },
    })
    expect(await count('CANCELLED', 0)).toMatchObject({
      exitCode: 1,
      error: { detail: { expected: 0, actual: 1 } },
    })
    expect(await count('SHIPPED', 0)).toMatchObject({ exitCode: 0, result: { count: 0 } })
  })
})
