import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { folderWith } from '../support/bundle.js'
import { Partition, type ScriptedBrokers, startScriptedBrokers } from '../support/kafka/scripted.js'
import { keys } from '../support/kafka/wire.js'
import { freePort } from '../support/postgres.js'

let cluster: ScriptedBrokers
let log: Partition
let cwd: string

beforeEach(async () => {
  cluster = await startScriptedBrokers()
  cluster.topics.events = [(log = new Partition())]
  cwd = folderWith({ 'agctl.yaml': JSON.stringify({ version: '2', kafka: { brokers: cluster.brokers } }) })
})
afterEach(() => cluster.close())

const run = (command: string, flags: string[], nodeArguments: string[] = []) =>
  agctl(['kafka', command, '--topic', 'events', '--from-beginning', ...flags], { cwd, nodeArguments })
const values = async () =>
  (await run('consume', ['--timeout', '0.001'])).result.messages.map(({ value }) => value)
const absent = (value: string, timeout = '0.001') =>
  run('assert', ['--absent', '--contains', value, '--timeout', timeout])

/** Calls `act` before the broker answers the `nth` request with this key. */
function at(key: number, nth: number, act: () => 'hang up' | void | Promise<void>) {
  cluster.before = (seen) => (seen === key && cluster.count(key) === nth ? act() : undefined)
}

describe('transactions', () => {
  test.each([4, 7, 11])('only what was committed is read, with version %i of Fetch', async (version) => {
    cluster.newestFetch = version
    await log.append(['aborted 1'], { producer: 1 })
    await log.append(['aborted 2'], { producer: 2 })
    await log.append(['committed 3'], { producer: 3 })
    await log.append(['plain'])
    await log.finish(2, 'abort')
    await log.append(['aborted 1 again'], { producer: 1 })
    await log.finish(1, 'abort')
    await log.append(['committed 1'], { producer: 1 })
    await log.finish(3, 'commit')
    await log.finish(1, 'commit')
    await log.append(['open'], { producer: 2 })
    expect(await values()).toEqual(['committed 3', 'plain', 'committed 1'])
  })

  test('an aborted transaction stays hidden across fetches', async () => {
    for (let batch = 0; batch < 4; batch++) await log.append(['x'.repeat(400_000)], { producer: 1 })
    await log.finish(1, 'abort')
    await log.append(['kept'])
    expect(await values()).toEqual(['kept'])
  })

  test('absent does not pass while a transaction stays open', async () => {
    await log.append(['open'], { producer: 1 })
    expect((await absent('"open"')).error).toMatchObject({
      type: 'TimeoutError',
      message: expect.stringContaining('a transaction is still open'),
    })
  })

  test('an old message that an open transaction held back is not in the window', async () => {
    await log.append(['open'], { producer: 1 })
    await log.append(['old'])
    for (const batch of log.batches) batch.timeMs -= 3_600_000
    await log.append(['new'])
    at(keys.fetch, 1, () => log.finish(1, 'commit'))
    const flags = ['--topic', 'events', '--lookback', '600', '--timeout', '60', '--expect-count', '1']
    const { result } = await agctl(['kafka', 'consume', ...flags], { cwd })
    expect(result.messages).toMatchObject([{ value: 'new' }])
  })

  test('absent waits for a message that an open transaction holds back', async () => {
    await log.append(['open'], { producer: 1 })
    await log.append(['behind'])
    at(keys.fetch, 4, () => log.finish(1, 'abort'))
    expect(await absent('"behind"')).toMatchObject({
      exitCode: 1,
      error: { detail: { matching_message: { offset: 1 } } },
    })
  })
})

describe('a log', () => {
  test('gaps from compaction, and a batch beyond the fetch size, are read through', async () => {
    const large = 'x'.repeat(3_000_000)
    await log.append(['first'], { span: 10 })
    await log.append([large])
    await log.append([], { span: 5 })
    expect(await values()).toEqual(['first', large])
  })

  test("snappy in Java's framing is read", async () => {
    const HEADER_BYTES = 61
    const sized = (bytes: Buffer) => Buffer.concat([Buffer.from([0, 0, 0, bytes.length]), bytes])
    // A snappy block of one literal: its length, then the literal's tag.
    const block = (bytes: Buffer) =>
      sized(Buffer.concat([Buffer.from([bytes.length, (bytes.length - 1) << 2]), bytes]))
    await log.append(['from java'], {
      edit(plain) {
        const records = plain.subarray(HEADER_BYTES)
        const framing = Buffer.from('82534e41505059000000000100000001', 'hex')
        const bytes = Buffer.concat([
          plain.subarray(0, HEADER_BYTES),
          framing,
          block(records.subarray(0, 5)),
          block(records.subarray(5)),
        ])
        bytes.writeInt32BE(bytes.length - 12, 8)
        bytes[22] |= 2
        return bytes
      },
    })
    expect(await values()).toEqual(['from java'])
  })

  test.each([
    ['damaged gzip', (bytes: Buffer) => void (bytes[22] |= 1)],
    ['an unknown codec', (bytes: Buffer) => void (bytes[22] |= 7)],
    ['an old format', (bytes: Buffer) => void (bytes[16] = 1)],
  ])('%s is an error, and not an empty window', async (_, edit) => {
    await log.append(['hidden'], { edit })
    expect(await absent('"other"')).toMatchObject({
      exitCode: 2,
      error: { message: expect.stringContaining('cannot read offset 0 of partition 0') },
    })
  })

  test("a schema registry's bytes are never judged as text", async () => {
    await log.append([Buffer.from('\0\0\0\0\x07\x0aord-1')])
    const notSupported = { exitCode: 2, error: { message: expect.stringContaining('such as Avro') } }
    expect(await absent('{"id":"ord-1"}')).toMatchObject(notSupported)
    expect(
      await run('assert', ['--match', '.value | contains("ord-1")', '--timeout', '0.001']),
    ).toMatchObject(notSupported)
  })

  test('messages that were dropped before they were read are an error', async () => {
    await log.append(['dropped'])
    log.start = 1
    expect((await absent('"dropped"')).error.message).toContain('dropped messages of the window')
  })
})

describe('a cluster that changes', () => {
  const secondArrives = async (fault: () => 'hang up' | void) => {
    await log.append(['first'])
    cluster.before = (key) => {
      if (key !== keys.fetch) return undefined
      if (cluster.count(key) === 2) return fault()
      return cluster.count(key) === 3 ? log.append(['second']) : undefined
    }
    const { result } = await run('consume', ['--expect-count', '2', '--timeout', '60'])
    expect(result.messages.map(({ value }) => value)).toEqual(['first', 'second'])
  }

  test('reading goes on at a new leader, with no message twice', () =>
    secondArrives(() => void (log.leader = 1)))
  test('reading goes on after a lost connection', () => secondArrives(() => 'hang up'))

  test('after a throttled fetch, nothing is asked until the pause is over', async () => {
    await log.append(['late'])
    let isMuted = false
    cluster.throttleMs = 500
    cluster.before = (key) => {
      if (isMuted) log.start = 1
      if (key !== keys.fetch || cluster.count(key) > 1) return
      isMuted = true
      void sleep(250).then(() => (isMuted = false))
    }
    expect((await absent('"late"')).error.type).toBe('AssertionError')
  })

  test('a leader that cannot be reached is traced to advertised.listeners', async () => {
    cluster.advertisedPort = await freePort()
    expect((await absent('"x"')).error.message).toContain('advertised.listeners')
  })

  test('a partition that is added during the window is read too', async () => {
    const added = new Partition(1)
    await added.append(['new'])
    at(keys.listOffsets, 1, () => void cluster.topics.events.push(added))
    expect((await absent('"new"', '0.3')).exitCode).toBe(1)
  })

  test('absent does not pass when the brokers die during the window', async () => {
    at(keys.fetch, 2, () => cluster.close())
    expect(await absent('"x"', '3')).toMatchObject({ exitCode: 2, error: { type: 'ConnectionError' } })
  })
})

test('a backlog far beyond the heap is read to its end, past the timeout, from many partitions', async () => {
  const padding = 'x'.repeat(600)
  const partitions = (cluster.topics.events = Array.from(
    { length: 50 },
    (_, index) => new Partition(index % 2),
  ))
  for (const partition of partitions) {
    for (let batch = 0; batch < 4; batch++)
      await partition.append(Array.from({ length: 500 }, (_, n) => ({ n, padding })))
  }
  const { result } = await run(
    'assert',
    ['--absent', '--match', '.value.n == -1', '--timeout', '0.001'],
    ['--max-old-space-size=40'],
  )
  expect(result).toMatchObject({ matched: false, messages_scanned: 100_000 })
})
