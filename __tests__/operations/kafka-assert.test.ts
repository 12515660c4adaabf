import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from '@jest/globals'
import { keys } from '../support/kafka/proxy.js'
import { events, kafka, look, orders, run, topicWith } from './kafka-project.js'

const assert = (...flags: string[]) => look('assert', orders, ...flags)

/** Runs a command through a proxy of its own, and calls `meanwhile` once the command is reading. */
async function whileReading(args: string[], meanwhile: () => Promise<unknown>, key = keys.fetch) {
  const { brokers, seen } = await kafka.proxy()
  let isRunning = true
  const running = run(args, { BROKERS: brokers.join(',') }).finally(() => (isRunning = false))
  while (isRunning && !seen.includes(key)) await sleep(10)
  await meanwhile()
  return running
}

describe('kafka assert', () => {
  test('all modes must hold on one message', async () => {
    const { result } = await assert(
      '--contains',
      '{"total":9}',
      '--path',
      '.order',
      '--match',
      '.offset > 0',
      '--pattern',
      'created',
      '--param',
      'id=ord-3',
    )
    expect(result).toEqual({
      topic: orders,
      matched: true,
      matching_message: expect.objectContaining({ value: events[2], offset: 2 }),
      messages_scanned: 3,
      elapsed_ms: expect.any(Number),
      decode_errors: 0,
    })
    expect(
      (await assert('--contains', '{"type":"CANCELLED"}', '--match', '.value.order.total == 9')).exitCode,
    ).toBe(1)
  })

  test('in version 1, predicates read the value', async () => {
    const { result } = await assert(
      '--config',
      'v1.yaml',
      '--pattern',
      'created',
      '--param',
      'id=ord-2',
      '--match',
      '.type',
    )
    expect(result.matching_message.value).toEqual(events[1])
  })

  test('a failure shows the nearest miss, and how many messages were read', async () => {
    const { exitCode, error, stderr } = await run(
      ['assert', '--pattern', 'created', '--param', 'id=ord-2', '--from-beginning', '--timeout', '0.1'],
      { GITHUB_ACTIONS: 'true' },
    )
    expect(exitCode).toBe(1)
    expect(error.detail).toEqual({
      topic: orders,
      timeout: 0.1,
      messages_scanned: 3,
      modes: [
        {
          mode: 'pattern',
          root: 'message envelope',
          pattern: 'created',
          expr: expect.stringContaining('"ord-2"'),
        },
      ],
      nearest_miss: expect.objectContaining({ value: events[1] }),
    })
    expect(stderr).toMatch(
      /^::error title=agctl kafka.assert.*3 messages read.*nearest: partition 0, offset 1: .*CANCELLED/,
    )
    const byValue = await assert('--contains', '{"type":"CREATED","order":{"id":"ord-1","total":6}}')
    expect(byValue.error.detail.nearest_miss.value).toEqual(events[0])
  })

  test('a null that is there can be asked for', async () => {
    expect((await assert('--contains', 'null', '--path', '.order.note')).result.matching_message.offset).toBe(
      0,
    )
  })

  test('absent passes only when the whole window has no match', async () => {
    expect((await assert('--absent', '--contains', '{"type":"SHIPPED"}')).result).toMatchObject({
      matched: false,
      matching_message: null,
      messages_scanned: 3,
    })
    expect(await assert('--absent', '--contains', '{"type":"CANCELLED"}')).toMatchObject({
      exitCode: 1,
      error: { detail: { matching_message: { offset: 1 } } },
    })
  })

  test('a message that cannot be judged is passed over in a search, and is an error for absent', async () => {
    const topic = await topicWith(['plain text', { n: 1 }])
    const unjudged = {
      exitCode: 2,
      error: { message: expect.stringMatching(/could not be evaluated.*offset 0/) },
    }
    expect((await look('assert', topic, '--match', '.value.n == 1')).exitCode).toBe(0)
    expect((await look('assert', topic, '--match', '.value.n == 2')).error.message).toContain(
      '1 could not be evaluated',
    )
    expect(await look('assert', topic, '--match', '.value.n == 2', '--absent')).toMatchObject(unjudged)
    expect(await look('consume', topic, '--match', '.value.n == 2', '--expect-count', '0')).toMatchObject(
      unjudged,
    )
    expect(await look('consume', topic, '--match', '.value.n.m')).toMatchObject(unjudged)
  })

  test('two at once both see the message', async () => {
    const both = await Promise.all(
      [1, 2].map(() => assert('--match', '.offset == 2', '--consumer-group', 'shared')),
    )
    expect(both.map(({ exitCode }) => exitCode)).toEqual([0, 0])
  })
})

describe('the window', () => {
  test('it reaches back by the lookback, which is the timeout unless it is given', async () => {
    const topic = await topicWith([{ old: true }])
    await sleep(400)
    const old = (...flags: string[]) =>
      run(['assert', '--topic', topic, '--contains', '{"old":true}', ...flags])
    expect(await old('--timeout', '0.2')).toMatchObject({
      exitCode: 1,
      error: { detail: { messages_scanned: 0 } },
    })
    expect((await old('--timeout', '0.2', '--lookback', '60')).exitCode).toBe(0)
    expect((await old('--timeout', '60')).exitCode).toBe(0)
  })

  test.each([
    [[], 0],
    [['--absent'], 1],
  ])('a message that comes during the wait counts, with %j', async (flags, exitCode) => {
    const topic = await kafka.topic()
    const args = [
      'assert',
      '--topic',
      topic,
      '--contains',
      '{"late":true}',
      '--timeout',
      '60',
      '--lookback',
      '0',
      ...flags,
    ]
    expect((await whileReading(args, () => kafka.produce(topic, [{ late: true }]))).exitCode).toBe(exitCode)
  })

  test('within waits for the topic too', async () => {
    const topic = `test-${randomUUID()}`
    const create = async () => kafka.produce(await kafka.topic(topic), [1])
    const { result } = await whileReading(
      ['assert', '--topic', topic, '--contains', '1', '--within', '60'],
      create,
      keys.metadata,
    )
    expect(result.matched).toBe(true)
  })
})

describe('a fault names its cause', () => {
  test('a missing topic is an error, long before the timeout, and reading does not create it', async () => {
    const topic = `test-${randomUUID()}`
    const missing = {
      exitCode: 2,
      error: { type: 'ConnectionError', message: `the topic "${topic}" does not exist` },
    }
    expect(
      await run(['assert', '--topic', topic, '--absent', '--match', 'true', '--timeout', '3600']),
    ).toMatchObject(missing)
    expect(await look('consume', topic)).toMatchObject(missing)
  })

  test.each([
    [[], 'give pattern, contains or match'],
    [['--path', '.order'], 'a path checks nothing'],
    [['--match', '.a(('], 'not valid jq'],
    [['--contains', '1', '--path', '.a(('], 'not valid jq'],
    [['--pattern', 'other'], '"id" has no value'],
    [['--pattern', 'craeted'], 'did you mean "created"'],
    [['--pattern', 'blank'], 'any message would pass'],
    [['--pattern', 'elsewhere'], '"empty" has no brokers'],
    [['--match', 'true', '--cluster', 'mian'], 'no Kafka cluster "mian"'],
    [['--match', 'true', '--value-format', 'protobuf'], 'has no schema_registry_url'],
    [['--match', 'true', '--key-format', 'xml'], 'no Kafka format "xml"'],
    [['--match', 'true', '--within', '1'], 'either timeout or within'],
    [['--assertion', 'custom'], 'no plug-in assertion'],
  ])('%j is refused before anything is sent', async (flags, message) => {
    const { brokers, seen } = await kafka.proxy()
    const { exitCode, error } = await run(['assert', '--topic', orders, '--timeout', '1', ...flags], {
      BROKERS: brokers[0],
    })
    expect([exitCode, error.message]).toEqual([2, expect.stringContaining(message)])
    expect(seen).toEqual([])
  })

  test.each([
    [['assert', '--topic', 't', '--match', 'true'], 'needs --timeout or --within'],
    [['consume', '--topic', 't', '--match', '.a(('], 'not valid jq'],
    [['consume', '--topic', 'payments'], 'has no schema_registry_url'],
    [['produce', '--topic', 'two words', '--message', '1'], "is not a topic's name"],
  ])('%j is a ConfigError', async (args, message) => {
    expect((await run(args)).error).toMatchObject({
      type: 'ConfigError',
      message: expect.stringContaining(message),
    })
  })
})
