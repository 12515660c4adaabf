import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { folderWith } from '../support/bundle.js'
import { type Kafka, startKafka } from '../support/kafka/cluster.js'
import type { Settings } from '../support/kafka/node.js'
import { keys, type Proxy } from '../support/kafka/proxy.js'

const HOUR_MS = 3_600_000
let kafka: Kafka
let proxy: Proxy
let topic: string
let cwd: string

const useTopic = async (config: Settings = {}, partitions = 1) =>
  void (topic = await kafka.topic(undefined, { partitions, config }))

beforeAll(async () => void (kafka = await startKafka()))
afterAll(() => kafka.stop())
beforeEach(async () => {
  await useTopic()
  proxy = await kafka.proxy()
  cwd = folderWith({ 'agctl.yaml': JSON.stringify({ version: '2', kafka: { brokers: proxy.brokers } }) })
})

const run = (command: string, flags: string[], nodeArguments: string[] = []) =>
  agctl(['kafka', command, '--topic', topic, ...flags], { cwd, nodeArguments })
const read = async (...flags: string[]) =>
  (await run('consume', ['--timeout', '0.001', ...flags])).result.messages
const valuesOf = (messages: { value: unknown }[]) => messages.map(({ value }) => value)
const values = async () => valuesOf(await read('--from-beginning'))
const absent = (value: string, timeout = '0.001') =>
  run('assert', ['--from-beginning', '--absent', '--contains', value, '--timeout', timeout])
const send = (...texts: string[]) =>
  kafka.java.send(
    topic,
    texts.map((value) => ({ value })),
  )
const inSeconds = (epochMs: number) => new Date(epochMs).toISOString().replace(/\.\d+/, '')

describe('a window by timestamp', () => {
  test.each(['none', 'zstd'])('it opens inside a batch, with compression %s', async (codec) => {
    const ago = (minutes: number) => ({ value: minutes, timestamp: Date.now() - minutes * 60_000 })
    await kafka.java.send(topic, [60, 11, 9, 1].map(ago), { 'linger.ms': 60_000, 'compression.type': codec })
    expect(valuesOf(await read('--lookback', '600'))).toEqual([9, 1])
  })

  test('a stamp in the future does not let the old messages after it pass an assertion', async () => {
    await kafka.java.send(topic, [
      { value: 'ahead', timestamp: Date.now() + HOUR_MS / 2 },
      { value: 'old', timestamp: Date.now() - HOUR_MS },
      { value: 'new' },
    ])
    const old = ['--contains', '"old"', '--lookback', '600', '--timeout', '0.001']
    expect(await run('assert', old)).toMatchObject({
      exitCode: 1,
      error: { detail: { messages_scanned: 2 } },
    })
    // It may as well be new and stamped by a slow clock, so it is not shown to be absent either.
    expect((await run('assert', [...old, '--absent'])).exitCode).toBe(1)
  })

  test('a message that comes during the wait counts, whatever its stamp', async () => {
    proxy.at(keys.fetch, 1, () => kafka.java.send(topic, [{ value: 'backdated', timestamp: 1 }]))
    expect((await run('assert', ['--contains', '"backdated"', '--timeout', '60'])).exitCode).toBe(0)
  })

  test("on a topic that stamps messages itself, the broker's time counts", async () => {
    await useTopic({ 'message.timestamp.type': 'LogAppendTime' })
    await kafka.java.send(topic, [{ value: 'backdated', timestamp: 1 }])
    const { result } = await run('produce', ['--message', '"ours"'])
    const stamps = (await kafka.java.read(topic)).map(({ timestamp }) => inSeconds(timestamp))
    expect(await read('--lookback', '600')).toMatchObject(stamps.map((timestamp) => ({ timestamp })))
    expect([stamps.length, result.timestamp]).toEqual([2, stamps[1]])
  })

  test('stamps that go back by years within a batch are read as they were sent', async () => {
    const stamps = [Date.now(), 1000, Date.now() - HOUR_MS]
    await kafka.java.send(
      topic,
      stamps.map((timestamp) => ({ value: 1, timestamp })),
      { 'linger.ms': 60_000 },
    )
    expect((await read('--from-beginning')).map(({ timestamp }) => timestamp)).toEqual(stamps.map(inSeconds))
  })
})

describe('transactions', () => {
  async function opened(value: string, timestamp?: number) {
    const producer = kafka.java.transactional(topic)
    await producer.send({ value, timestamp })
    return producer
  }

  /** Each entry of an ApiVersions response is a key, its oldest version and its newest. */
  const offerFetchUpTo = (version: number) => (key: number, response: Buffer) => {
    if (key !== keys.apiVersions) return
    for (let at = 6; at < response.length; at += 6)
      if (response.readInt16BE(at) === keys.fetch) response.writeInt16BE(version, at + 4)
  }

  test("only what was committed is read, as by Java's consumer, also in older versions of Fetch", async () => {
    const [one, two, three] = [
      await opened('aborted 1'),
      await opened('aborted 2'),
      await opened('committed 3'),
    ]
    await send('plain')
    await two.finish('abort')
    await one.send({ value: 'aborted 1 again' })
    await one.finish('abort')
    await one.send({ value: 'committed 1' })
    await three.finish('commit')
    await one.finish('commit')
    await two.send({ value: 'open' })
    const committed = ['committed 3', 'plain', 'committed 1']
    // The broker writes a transaction's marker after it has answered the producer.
    while ((await kafka.java.read(topic)).length < committed.length) await sleep(20)
    expect((await kafka.java.read(topic)).map(({ value }) => String(value))).toEqual(committed)
    for (const version of [4, 7, 11]) {
      proxy.edit = offerFetchUpTo(version)
      expect([version, await values()]).toEqual([version, committed])
    }
  })

  test('an aborted transaction stays hidden across fetches', async () => {
    const producer = kafka.java.transactional(topic)
    await producer.send(...Array(4).fill({ value: 'x'.repeat(400_000) }))
    await producer.finish('abort')
    await send('kept')
    const { result } = await run('consume', ['--from-beginning', '--expect-count', '1', '--timeout', '60'])
    expect(valuesOf(result.messages)).toEqual(['kept'])
  })

  test('absent does not pass while a transaction stays open', async () => {
    await opened('open')
    expect((await absent('"open"')).error).toMatchObject({
      type: 'TimeoutError',
      message: expect.stringContaining('a transaction is still open'),
    })
  })

  test('an old message that an open transaction held back is not in the window', async () => {
    const producer = await opened('open', Date.now() - HOUR_MS)
    await kafka.java.send(topic, [{ value: 'old', timestamp: Date.now() - HOUR_MS }, { value: 'new' }])
    proxy.at(keys.fetch, 1, () => producer.finish('commit'))
    const { result } = await run('consume', ['--lookback', '600', '--timeout', '60', '--expect-count', '1'])
    expect(valuesOf(result.messages)).toEqual(['new'])
  })

  test('absent waits for a message that an open transaction holds back', async () => {
    const producer = await opened('open')
    await send('behind')
    proxy.at(keys.fetch, 4, () => producer.finish('abort'))
    expect(await absent('"behind"')).toMatchObject({
      exitCode: 1,
      error: { detail: { matching_message: { offset: 1 } } },
    })
  })
})

describe('a log', () => {
  test("what compaction left is read as by Java's consumer", async () => {
    await useTopic({ 'cleanup.policy': 'compact', 'segment.ms': 1, 'min.cleanable.dirty.ratio': 0 })
    const records = [...'abcab'].map((key, value) => ({ key, value }))
    await kafka.java.send(topic, [...records, { key: 'c', value: null }], { 'linger.ms': 60_000 })
    const producer = kafka.java.transactional(topic)
    await producer.send({ key: 'a', value: 'aborted' })
    await producer.finish('abort')
    // Each of these producers leaves a batch that compaction empties and keeps.
    for (const value of [1, 2]) await kafka.java.send(topic, [{ key: 'd', value }])
    // The newest segment is never compacted.
    await kafka.java.send(topic, [{ key: 'e', value: 5, timestamp: Date.now() + 1000 }])
    let left
    while ((left = await kafka.java.read(topic)).length !== 5) await sleep(50)
    const messages = await read('--from-beginning')
    expect(messages.map(({ key, value }) => `${key}=${value}`)).toEqual([
      'a=3',
      'b=4',
      'c=null',
      'd=2',
      'e=5',
    ])
    expect(messages).toMatchObject(
      left.map(({ offset, timestamp }) => ({ offset, timestamp: inSeconds(timestamp) })),
    )
    expect((await absent('"aborted"')).exitCode).toBe(0)
  })

  test('a compacted topic refuses a message without a key, and the error says so', async () => {
    await useTopic({ 'cleanup.policy': 'compact' })
    const { error } = await run('produce', ['--message', '1'])
    expect(JSON.stringify(error)).toMatch(/INVALID_RECORD.*compacted topic needs a key/)
  })

  test('a batch beyond the fetch size is read', async () => {
    await useTopic({ 'max.message.bytes': 4_000_000 })
    const sent = ['first', 'x'.repeat(3_000_000), 'last']
    await kafka.java.send(
      topic,
      sent.map((value) => ({ value })),
      { 'max.request.size': 4_000_000 },
    )
    expect(await values()).toEqual(sent)
  })

  test.each(['gzip', 'snappy', 'lz4', 'zstd'])("%s from Java's producer is read", async (codec) => {
    // One batch of several blocks.
    const sent = Array.from({ length: 500 }, (_, n) => ({ n, text: 'é'.repeat(n) }))
    const settings = { 'compression.type': codec, 'batch.size': 500_000, 'linger.ms': 60_000 }
    await kafka.java.send(
      topic,
      sent.map((value) => ({ value })),
      settings,
    )
    expect(await values()).toEqual(sent)
  })

  // A broker checks what it stores, so the damage is done on the way.
  test.each([
    ['damaged gzip', (batch: Buffer) => (batch[22] |= 1)],
    ['an unknown codec', (batch: Buffer) => (batch[22] |= 7)],
    ['an old format', (batch: Buffer) => (batch[16] = 1)],
  ])('%s is an error, and not an empty window', async (_, damage) => {
    const FETCH_HEAD_BYTES = 62
    await send('hidden')
    proxy.edit = (key, response) =>
      key === keys.fetch && damage(response.subarray(FETCH_HEAD_BYTES + topic.length))
    expect(await absent('"other"')).toMatchObject({
      exitCode: 2,
      error: { message: expect.stringContaining('cannot read offset 0 of partition 0') },
    })
  })

  test("a schema registry's bytes are never judged as text", async () => {
    await send('\0\0\0\0\x07\x0aord-1')
    const notSupported = { exitCode: 2, error: { message: expect.stringContaining('such as Avro') } }
    expect(await absent('{"id":"ord-1"}')).toMatchObject(notSupported)
    expect(
      await run('assert', [
        '--from-beginning',
        '--match',
        '.value | contains("ord-1")',
        '--timeout',
        '0.001',
      ]),
    ).toMatchObject(notSupported)
  })

  test('messages that were dropped before they were read are an error', async () => {
    await send('dropped')
    proxy.at(keys.fetch, 1, () => kafka.java.deleteBefore(topic, 1))
    expect((await absent('"dropped"')).error.message).toContain('dropped messages of the window')
  })
})

describe('during the window', () => {
  test('reading goes on after a lost connection, with no message twice', async () => {
    await send('first')
    proxy.at(keys.fetch, 2, () => send('second').then(() => 'lose the answer'))
    const { result } = await run('consume', ['--expect-count', '2', '--timeout', '60'])
    expect(valuesOf(result.messages)).toEqual(['first', 'second'])
  })

  test('a partition that is added is read too', async () => {
    proxy.at(keys.listOffsets, 1, async () => {
      await kafka.java.growTo(topic, 2)
      await kafka.java.send(topic, [{ value: 'new', partition: 1 }])
    })
    expect((await absent('"new"', '1')).exitCode).toBe(1)
  })

  test('absent does not pass when the brokers go out of reach', async () => {
    proxy.at(keys.fetch, 2, proxy.close)
    expect(await absent('"x"', '3')).toMatchObject({ exitCode: 2, error: { type: 'ConnectionError' } })
  })
})

test('a backlog far beyond the heap is read to its end, past the timeout, from many partitions', async () => {
  await useTopic({}, 50)
  const padding = 'x'.repeat(600)
  const lines = Array.from({ length: 100_000 }, (_, n) => `${n}|{"n":${n},"padding":"${padding}"}`)
  await kafka.produce(topic, lines, '-K', '|', '-X', 'batch.num.messages=500')
  const { result } = await run(
    'assert',
    ['--from-beginning', '--absent', '--match', '.value.n == -1', '--timeout', '0.001'],
    ['--max-old-space-size=40'],
  )
  expect(result).toMatchObject({ matched: false, messages_scanned: 100_000 })
})
