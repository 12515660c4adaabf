import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:https'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import avro from 'avsc'
import { agctl } from '../support/agctl.js'
import { agentctl, folderWith, repositoryRoot } from '../support/bundle.js'
import { makeCertificates } from '../support/certificates.js'
import { startHttpServer } from '../support/http-server.js'
import { type Kafka, startKafka } from '../support/kafka/cluster.js'
import { frame, type Registry, startRegistry } from '../support/registry/apicurio.js'
import { protoFiles, registerSamples } from '../support/registry/schemas.js'

const prefix = randomUUID()
const event = {
  type: 'record',
  name: 'shop.Event',
  fields: [
    { name: 'id', type: 'string' },
    { name: 'sizes', type: { type: 'array', items: 'int' }, default: [] },
  ],
}
let kafka: Kafka
let registry: Registry
let eventId: number

beforeAll(async () => {
  await Promise.all([
    startKafka().then((started) => (kafka = started)),
    startRegistry().then((started) => (registry = started)),
  ])
  await registerSamples(registry, prefix)
  eventId = await registry.register('shop.Event', { schema: event })
  for (const format of ['avro', 'protobuf', 'json_schema'])
    await kafka.topic(`${prefix}-${format}`, { partitions: 1 })
}, 180_000)
afterAll(() => Promise.all([kafka.stop(), registry.stop()]))

function project(cluster = {}, topics = {}, files = {}) {
  const main = { brokers: kafka.brokers, schema_registry_url: registry.url, value_format: 'avro', ...cluster }
  return folderWith({
    'agctl.yaml': JSON.stringify({ version: '3', kafka: { clusters: { main }, topics } }),
    ...files,
  })
}
const run = (args: string[], cwd = project()) => agctl(['kafka', ...args], { cwd })
const look = (command: string, topic: string, flags: string[] = [], cwd?: string) =>
  run([command, '--topic', topic, '--from-beginning', '--timeout', '0.1', ...flags], cwd)
const failure = (type: string, text: string) => ({
  exitCode: 2,
  error: { type, message: expect.stringContaining(text) },
})
const eventFrame = (id: string) => frame(eventId, avro.Type.forSchema(event as avro.Schema).toBuffer({ id }))

async function topicWith(...records: { key?: Buffer; value: unknown }[]) {
  const topic = await kafka.topic(undefined, { partitions: 1 })
  await kafka.java.send(topic, records)
  return topic
}

const order =
  '{"id":"ord-é","longs":[9223372036854775807,-9223372036854775808,9007199254740993,-1],' +
  '"total":{"amount":12345678901234567890.01},"rate":-0.0128,"status":"PAID","at":"2024-01-02T03:04:05.678901Z",' +
  '"born":"1969-12-31T23:59:59.999Z","day":"2024-02-29","time":"03:04:05.006","raw":"/wBoaQ==","weight":1.5,' +
  '"tags":{"a":null,"b":true,"c":0.1},"payment":{"change":3},"next":null}'

describe("beside Confluent's serialisers", () => {
  const protoOrder =
    '{"order_id":"ord-1","total":{"cents":"9007199254740993"},"lines":[{"sku":"a"}],"at":"2024-01-02T03:04:05Z","paid":false}'
  const samples = [
    ['avro value', '{"shop":7}', order],
    ['protobuf value', '{"cents":"7"}', protoOrder],
    ['protobuf value first', '{"cents":"7"}', '{"sku":"b"}', 'shop.Line'],
    ['protobuf value nested', '{"cents":"7"}', '{"text":"c"}', 'shop.Order.Note'],
    ['json_schema value', '"42"', '{"id":9007199254740993,"address":{"city":"Oslo"}}'],
  ].map(([name, key, value, type]) => {
    const [format] = name.split(' ')
    return { name, format, key, value, type, flags: ['--key-format', format, '--value-format', format] }
  })

  function confluent(mode: 'write' | 'read', frames = {}): Record<string, string> {
    const python = join(repositoryRoot, '.tools/confluent/bin/python')
    const script = join(repositoryRoot, '__tests__/support/registry/confluent.py')
    const options = { cwd: folderWith(protoFiles), input: JSON.stringify(frames) }
    return JSON.parse(String(execFileSync(python, [script, mode, registry.url, prefix], options)))
  }

  let theirs: Record<string, string>
  beforeAll(() => {
    theirs = confluent('write')
  }, 120_000)

  test.each(samples)('their $name is read with every digit', async ({ name, format, key, value, flags }) => {
    const bytesOf = (sample: string) => Buffer.from(theirs[sample], 'hex')
    const topic = await topicWith({ key: bytesOf(`${format} key`), value: bytesOf(name) })
    const { stdout } = await look('assert', topic, [...flags, '--contains', value])
    expect(stdout).toContain(`"matching_message":{"key":${key},"value":${value},`)
  })

  test('they read ours, which has the same bytes', async () => {
    const ours = {}
    for (const { name, format, key, value, type, flags } of samples) {
      const topic = `${prefix}-${format}`
      const message = type
        ? value.replace('{', `{"__record_name__":"${type}",`)
        : value.replace(',"next":null', '')
      const sent = await run([
        'produce',
        '--topic',
        topic,
        '--key',
        key.replace(/^"|"$/g, ''),
        '--message',
        message,
        ...flags,
      ])
      expect(sent.error).toBeNull()
      const written = (await kafka.java.read(topic)).at(-1)
      ours[`${format} key`] = written.key.toString('hex')
      ours[name] = written.value.toString('hex')
    }
    expect(confluent('read', ours)).toEqual(
      Object.fromEntries(Object.keys(theirs).map((name) => [name, 'equal'])),
    )
    expect(ours).toEqual(theirs)
  }, 120_000)
})

describe('producing', () => {
  test.each([
    [
      'avro',
      order.replace('"status"', '"staus"'),
      'staus is not a field of shop.Order: did you mean "status"?',
    ],
    ['avro', order.replace('"id":"ord-é",', ''), 'id is missing'],
    ['avro', order.replace('775807', '775808'), 'longs[0] must be a long'],
    ['avro', order.replace('890.01', '890.015'), 'total.amount must be a decimal'],
    ['avro', order.replace('02-29', '02-30'), 'day must be a date'],
    ['avro', order.replace('59.999Z', '59.9991Z'), 'born must be a timestamp-millis'],
    ['avro', order.replace('"change":3', '"change":"3"'), 'payment.change must be an int'],
    ['protobuf', '{"order":"a"}', 'order'],
    ['protobuf', '{"__record_name__":"Order"}', 'shop.Line, shop.Order, shop.Order.Note'],
    ['json_schema', '{"address":{}}', '"address" is missing "city"'],
  ])('%s that does not fit is not sent (%#)', async (format, message, problem) => {
    const { brokers, seen } = await kafka.proxy()
    const topic = `${prefix}-${format}`
    const sent = await run(
      ['produce', '--topic', topic, '--message', message],
      project({ brokers, value_format: format }),
    )
    expect(sent).toMatchObject(failure('SerializationError', problem))
    expect(sent.error.detail).toMatchObject({ fmt: format, subject: `${topic}-value` })
    expect(seen).toEqual([])
  })

  test('the strategy chooses the subject, whose latest version is used', async () => {
    const topic = await kafka.topic(undefined, { partitions: 1 })
    const produce = (subject_strategy: string, message: object | null) =>
      run(
        ['produce', '--topic', topic, '--message', JSON.stringify(message)],
        project({}, { [topic]: { subject_strategy } }),
      )
    const named = { __record_name__: 'shop.Event', id: 'a' }
    await registry.register(`${topic}-shop.Event`, { schema: event })
    const fields = [...event.fields, { name: 'new', type: 'int', default: 1 }]
    const latest = await registry.register(`${topic}-shop.Event`, { schema: { ...event, fields } })
    expect(await produce('topic', named)).toMatchObject(failure('ConfigError', `no subject "${topic}-value"`))
    expect(await produce('record', { id: 'a' })).toMatchObject(failure('ConfigError', '__record_name__'))
    await produce('record', named)
    await produce('topic_record', named)
    await produce('record', null)
    const values = (await kafka.java.read(topic)).map(({ value }) => value)
    expect(values).toEqual([eventFrame('a'), frame(latest, [2, 97, 0, 2]), null])
    const { result } = await look('consume', topic)
    expect(result.messages.map(({ value }) => value)).toEqual([
      { id: 'a', sizes: [] },
      { id: 'a', sizes: [], new: 1 },
      null,
    ])
  })

  test('a bare value takes the branch of a union that keeps it whole', async () => {
    const topic = await kafka.topic(undefined, { partitions: 1 })
    const items = ['float', 'double', 'bytes', 'long', 'string']
    const id = await registry.register(`${topic}-value`, {
      schema: { ...event, fields: [{ name: 'all', type: { type: 'array', items } }] },
    })
    await run(['produce', '--topic', topic, '--message', '{"all":[1,0.1,"abcd"]}'])
    const tenth = [0x9a, 0x99, 0x99, 0x99, 0x99, 0x99, 0xb9, 0x3f]
    const value = frame(id, [6, 6, 2, 2, ...tenth, 8, 8, 97, 98, 99, 100, 0])
    expect(await kafka.java.read(topic)).toMatchObject([{ value }])
  })

  test('a Protobuf schema from compiled code has its maps, and the imports that a registry knows', async () => {
    const schema = `syntax = "proto3";
import "google/type/date.proto";
import "confluent/meta.proto";
message Stock {
  repeated CountsEntry counts = 1;
  google.type.Date day = 2 [(confluent.field_meta) = { doc: "when" }];
  message CountsEntry { option map_entry = true; string key = 1; int32 value = 2; }
}`
    const front = await startHttpServer(() => ({ body: { id: 1, schemaType: 'PROTOBUF', schema } }))
    const cwd = project({ schema_registry_url: front.url, value_format: 'protobuf' })
    const topic = await kafka.topic(undefined, { partitions: 1 })
    const value = { counts: { a: 5 }, day: { year: 0, month: 0, day: 2 } }
    const sent = await run(['produce', '--topic', topic, '--message', JSON.stringify(value)], cwd)
    const { result } = await look('consume', topic, [], cwd).finally(front.close)
    expect(sent.error).toBeNull()
    expect(result.messages).toMatchObject([{ value }])
    expect(await kafka.java.read(topic)).toMatchObject([
      { value: frame(1, [0, 10, 5, 10, 1, 97, 16, 5, 18, 2, 24, 2]) },
    ])
  })

  test('tasks send and find a record as the key, and an exact long', async () => {
    const topic = await kafka.topic()
    await registry.register(`${topic}-key`, { schema: event })
    await registry.register(`${topic}-value`, { schema: { ...event, fields: [{ name: 'n', type: 'long' }] } })
    const flow = (sought: string) => `policy: { ephemeralHosts: [127.0.0.1] }
steps:
  - uses: kafka.produce
    with: { topic: ${topic}, key: { id: a }, message: { n: 9007199254740993 } }
  - uses: kafka.assert
    with: { topic: ${topic}, within: 0, contains: { n: ${sought} } }
    expect: { matching_message.key.id: a }
`
    const exitCodeOf = async (sought: string) =>
      (
        await agentctl(['run', 'a.yaml'], {
          cwd: project({ key_format: 'avro' }, {}, { 'a.yaml': flow(sought) }),
        })
      ).exitCode
    expect(await exitCodeOf('9007199254740993')).toBe(0)
    expect(await exitCodeOf('9007199254740992')).not.toBe(0)
    expect(await kafka.java.read(topic)).toMatchObject([{ key: eventFrame('a') }, { key: eventFrame('a') }])
  })

  test('records that look alike in a union have to be named', async () => {
    const topic = await kafka.topic(undefined, { partitions: 1 })
    const id = await registry.register(`${topic}-value`, {
      schema: [event, { ...event, name: 'shop.Other' }],
    })
    const produce = (message: string) => run(['produce', '--topic', topic, '--message', message])
    expect(await produce('{"id":"a"}')).toMatchObject(
      failure('SerializationError', 'shop.Event and shop.Other'),
    )
    await produce('{"id":"a","__record_name__":"shop.Other"}')
    expect(await kafka.java.read(topic)).toMatchObject([{ value: frame(id, [2, 2, 97, 0]) }])
  })
})

describe('a message that cannot be decoded', () => {
  const absent = ['--absent', '--contains', '{"id":"b"}']

  test.each([
    ['plain JSON', () => '{"id":"b"}', "does not start with a schema's id"],
    ['a cut one', () => eventFrame('b').subarray(0, -1), 'ends too early'],
    ['one with more', () => Buffer.concat([eventFrame('b'), Buffer.of(0)]), 'beyond the end'],
    ['a vast count', () => frame(eventId, [0, 254, 255, 255, 255, 255, 127]), 'more items than it holds'],
  ])('%s keeps absent from passing', async (_, value, problem) => {
    const topic = await topicWith({ value: eventFrame('a') }, { value: value() })
    expect(await look('assert', topic, absent)).toMatchObject(failure('SerializationError', problem))
  })

  test('it is no match, and meets no count', async () => {
    const topic = await topicWith({ value: 'junk' }, { value: eventFrame('a') })
    expect((await look('assert', topic, ['--match', '.value.id != "b"'])).result).toMatchObject({
      matching_message: { offset: 1 },
      decode_errors: 1,
    })
    expect((await look('consume', topic, ['--expect-count', '2'])).error.detail).toMatchObject({ actual: 1 })
    const none = ['--expect-count', '0', '--match', '.value.id == "b"']
    expect(await look('consume', topic, none)).toMatchObject(failure('SerializationError', 'offset 0'))

    const counted = (stated: object) => {
      const steps = [
        { uses: 'kafka.consume', with: { topic, within: 0, fromBeginning: true }, expect: stated },
      ]
      const cwd = project(
        {},
        {},
        { 'a.yaml': JSON.stringify({ policy: { ephemeralHosts: ['127.0.0.1'] }, steps }) },
      )
      return agentctl(['run', 'a.yaml'], { cwd })
    }
    const [unaware, aware] = [await counted({ count: 1 }), await counted({ count: 1, decode_errors: 1 })]
    expect(unaware.exitCode).not.toBe(0)
    expect(unaware.stdout + unaware.stderr).toContain('offset 0 cannot be decoded')
    expect(aware.exitCode).toBe(0)
  })

  test('the wrong format, and a key without its format, are named', async () => {
    const topic = await topicWith({ key: eventFrame('b'), value: eventFrame('a') })
    expect(await look('consume', topic, ['--value-format', 'protobuf'])).toMatchObject(
      failure('SerializationError', 'is avro, and the format is set to protobuf'),
    )
    expect(await look('assert', topic, ['--absent', '--match', '.key == "b"'])).toMatchObject(
      failure('SerializationError', 'set key_format'),
    )
    expect((await look('assert', topic, absent)).exitCode).toBe(0)
  })

  test('an unknown schema id ends the wait, unless a match came first', async () => {
    const topic = await topicWith({ value: eventFrame('a') }, { value: frame(987_654, [0]) })
    const seek = (id: string) =>
      run(['assert', '--topic', topic, '--timeout', '600', '--contains', `{"id":"${id}"}`])
    expect(await seek('b')).toMatchObject(failure('ConnectionError', 'no schema with id 987654'))
    expect((await seek('a')).exitCode).toBe(0)
  })
})

describe('reaching the registry', () => {
  const forward = async (path: string) => (await fetch(registry.url + path)).text()

  test('a dead one is an error before any message comes', async () => {
    const dead = await startHttpServer()
    await dead.close()
    const args = ['assert', '--topic', await kafka.topic(), '--absent', '--match', 'true', '--timeout', '600']
    expect(await run(args, project({ schema_registry_url: dead.url }))).toMatchObject(
      failure('ConnectionError', `cannot reach the schema registry at ${dead.url}`),
    )
  })

  test('within waits for it, and a schema is fetched once', async () => {
    const front = await startHttpServer(async ({ url }) =>
      front.requests.length < 3 ? { status: 503, body: 'starting' } : { body: await forward(url) },
    )
    const topic = await topicWith(...['a', 'b', 'c'].map((id) => ({ value: eventFrame(id) })))
    const args = ['consume', '--topic', topic, '--within', '60', '--expect-count', '3']
    const { result } = await run(args, project({ schema_registry_url: front.url })).finally(front.close)
    expect(result.count).toBe(3)
    expect(front.count('GET', `/schemas/ids/${eventId}`)).toBe(1)
  })

  test('a task asks only a registry that the policy allows', async () => {
    const front = await startHttpServer()
    const steps = [{ uses: 'kafka.produce', with: { topic: await kafka.topic(), message: { id: 'a' } } }]
    const files = { 'a.yaml': JSON.stringify({ policy: { ephemeralHosts: kafka.brokers }, steps }) }
    const cwd = project({ schema_registry_url: front.url }, {}, files)
    const { exitCode, stdout, stderr } = await agentctl(['run', 'a.yaml'], { cwd }).finally(front.close)
    expect(exitCode).not.toBe(0)
    expect(stdout + stderr).toContain(`127.0.0.1:${front.port}`)
    expect(front.requests).toEqual([])
  })

  test('with a password and a client certificate', async () => {
    const { ca, caFile, server, client } = makeCertificates()
    const password = 'p@ss:w%41rd/é'
    const front = createServer({ ...server, ca, requestCert: true }, async ({ url, headers }, response) => {
      if (headers.authorization === `Basic ${Buffer.from(`ci:${password}`).toString('base64')}`)
        response.end(await forward(url))
      else response.writeHead(401).end()
    })
    await once(front.listen(0, '127.0.0.1'), 'listening')
    const schema_registry_url = `https://127.0.0.1:${(front.address() as AddressInfo).port}`
    const ssl = { ca_location: caFile, certificate_location: client.certFile, key_location: client.keyFile }
    const topic = await topicWith({ value: eventFrame('a') })
    const consume = (changes = {}) => {
      const schema_registry = { ssl, basic_auth: { username: 'ci', password }, ...changes }
      return look('consume', topic, [], project({ schema_registry_url, schema_registry }))
    }
    try {
      expect((await consume()).result.count).toBe(1)
      const steps = [
        { uses: 'kafka.consume', with: { topic, within: 0, fromBeginning: true, expectCount: 1 } },
      ]
      const files = { 'a.yaml': JSON.stringify({ policy: { ephemeralHosts: ['127.0.0.1'] }, steps }) }
      const inUrl = schema_registry_url.replace('//', `//ci:${encodeURIComponent(password)}@`)
      for (const cluster of [
        { schema_registry_url, schema_registry: { ssl, basic_auth: { username: 'ci', password } } },
        { schema_registry_url: inUrl, schema_registry: { ssl } },
      ])
        expect(await agentctl(['run', 'a.yaml'], { cwd: project(cluster, {}, files) })).toMatchObject({
          exitCode: 0,
        })
      const wrong = await consume({ basic_auth: { username: 'ci', password: 'not-the-one' } })
      expect(wrong).toMatchObject(failure('ConnectionError', 'refuses the user or the password'))
      expect(wrong.stdout + wrong.stderr).not.toContain('not-the-one')
      expect(await consume({ ssl: { ...ssl, ca_location: '' } })).toMatchObject(
        failure('ConnectionError', 'certificate'),
      )
      expect(await consume({ ssl: { ca_location: caFile } })).toMatchObject(
        failure('ConnectionError', 'schema registry'),
      )
    } finally {
      front.close().closeAllConnections()
    }
  })

  test('config validate finds what is missing', async () => {
    const validate = async (cwd: string) => (await agctl(['config', 'validate'], { cwd })).stdout
    expect(await validate(project({ schema_registry_url: '' }))).toContain('has no schema_registry_url')
    expect(await validate(project({ schema_registry: { auth: 'basic' } }))).toContain('no basic_auth')
    const topics = { plain: { value_format: 'json', subject_strategy: 'record' } }
    expect(await validate(project({}, topics))).toContain('kafka.topics.plain.subject_strategy')
  })
})
