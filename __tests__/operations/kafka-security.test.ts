import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { folderWith } from '../support/bundle.js'
import { type Certificates, makeCertificates } from '../support/certificates.js'
import { startHttpServer } from '../support/http-server.js'
import { type Kafka, kcat, startKafka } from '../support/kafka/cluster.js'

const account = { username: 'tester', password: 'kafka-s3cret-value' }
const mechanisms = ['PLAIN', 'SCRAM-SHA-256', 'SCRAM-SHA-512']
let kafka: Kafka
let certificates: Certificates
let topic: string

beforeAll(async () => {
  kafka = await startKafka()
  certificates = makeCertificates()
  topic = await kafka.topic()
  await kafka.produce(topic, [{ n: 1 }])
})
afterAll(() => kafka.stop())

/** The timeout is far beyond the test's own, so a fault that is tried again fails the test. */
function read(cluster: object, wait = '--within') {
  const cwd = folderWith({
    'agctl.yaml': JSON.stringify({ version: '3', kafka: { clusters: { main: cluster } } }),
  })
  return agctl(['kafka', 'assert', '--topic', topic, '--contains', '{"n":1}', wait, '3600'], { cwd })
}

const found = { exitCode: 0, result: { matched: true } }
const refused = (message: RegExp, type = 'ConnectionError') => ({
  exitCode: 2,
  error: { type, message: expect.stringMatching(message) },
})

describe('TLS', () => {
  test('the broker is checked against the CA', async () => {
    const { brokers } = await kafka.proxy({ tls: certificates.server })
    expect(await read({ brokers, ssl: { ca_location: certificates.caFile } })).toMatchObject(found)
    expect(await read({ brokers, ssl: { endpoint_identification_algorithm: 'https' } })).toMatchObject(
      refused(/TLS with .* failed: .*certificate/),
    )
    expect(await read({ brokers, ssl: { ca_location: 'missing.pem' } })).toMatchObject(
      refused(/missing.pem: there is no such file/, 'ConfigError'),
    )
    expect(await read({ brokers }, '--timeout')).toMatchObject(refused(/TLS/))
  })

  test('"none" skips the host name, and nothing else', async () => {
    const { brokers } = await kafka.proxy({ tls: certificates.issue('other.test') })
    const [ca, none] = [{ ca_location: certificates.caFile }, { endpoint_identification_algorithm: 'none' }]
    expect(await read({ brokers, ssl: ca })).toMatchObject(refused(/does not match/))
    expect(await read({ brokers, ssl: none })).toMatchObject(refused(/certificate/))
    expect(await read({ brokers, ssl: { ...ca, ...none } })).toMatchObject(found)
  })

  test('a client certificate is presented, with a key that has a password', async () => {
    const { brokers } = await kafka.proxy({
      tls: { ...certificates.server, ca: certificates.ca, requestCert: true },
    })
    const { certFile, keyFile } = certificates.issue('locked', { keyPassword: 'key-s3cret' })
    const ssl = { ca_location: certificates.caFile, certificate_location: certFile, key_location: keyFile }
    expect(await read({ brokers, ssl: { ...ssl, key_password: 'key-s3cret' } })).toMatchObject(found)
    expect(await read({ brokers, ssl: { ...ssl, key_password: 'wrong' } })).toMatchObject(
      refused(/key_password/, 'ConfigError'),
    )
    expect(await read({ brokers, ssl: { ca_location: ssl.ca_location } }, '--timeout')).toMatchObject(
      refused(/certificate/i),
    )
  })

  test('whatever asks for TLS or a login never gets plain text', async () => {
    const { brokers, seen } = await kafka.proxy({})
    const at = (scheme: string) => brokers.map((broker) => `${scheme}://${broker}`)
    for (const [cluster, outcome] of [
      [{ brokers, ssl: { security_protocol: 'SSL' } }, refused(/TLS with/)],
      [{ brokers: at('SSL') }, refused(/TLS with/)],
      [{ brokers: at('kafka+ssl') }, refused(/TLS with/)],
      [
        { brokers: at('SSL'), ssl: { security_protocol: 'PLAINTEXT' } },
        refused(/SSL:\/\/ broker/, 'ConfigError'),
      ],
      [{ brokers, ssl: { security_protocol: 'SASL_SSL' } }, refused(/has no "sasl"/, 'ConfigError')],
      [{ brokers: at('SASL_PLAINTEXT') }, refused(/has no "sasl"/, 'ConfigError')],
    ])
      expect(await read(cluster, '--timeout')).toMatchObject(outcome)
    expect(seen).toEqual([])
    expect(await read({ brokers: at('PLAINTEXT'), ssl: { ca_location: '' } })).toMatchObject(found)
  })

  test('a password waits for TLS', async () => {
    const { brokers, seen } = await kafka.proxy({ sasl: { ...account, mechanisms } })
    const cluster = {
      brokers,
      ssl: { security_protocol: 'SASL_SSL' },
      sasl: { ...account, mechanism: 'PLAIN' },
    }
    expect(await read(cluster, '--timeout')).toMatchObject(refused(/TLS with/))
    expect(seen).toEqual([])
  })
})

describe('SASL', () => {
  test.each(mechanisms)('%s logs in, and a wrong password is named and not shown', async (mechanism) => {
    const { brokers } = await kafka.proxy({ tls: certificates.server, sasl: { ...account, mechanisms } })
    // librdkafka's login shows that the proxy's side is the standard one.
    const settings = {
      'security.protocol': 'SASL_SSL',
      'ssl.ca.location': certificates.caFile,
      'ssl.endpoint.identification.algorithm': 'none',
      'sasl.mechanism': mechanism,
      'sasl.username': account.username,
      'sasl.password': account.password,
    }
    const flags = Object.entries(settings).flatMap((setting) => ['-X', setting.join('=')])
    expect(await kcat(['-L', '-b', brokers[0], '-t', topic, ...flags])).toContain('with 4 partitions')

    const ssl = { ca_location: certificates.caFile }
    expect(await read({ brokers, ssl, sasl: { ...account, mechanism } })).toMatchObject(found)
    const wrong = await read({ brokers, ssl, sasl: { ...account, mechanism, password: 'not-the-password' } })
    expect(wrong).toMatchObject(refused(/refuses the .* login of "tester": .*Invalid username or password/))
    expect(wrong.stdout + wrong.stderr).not.toContain('not-the-password')
  })

  test('a missing login, and a mechanism that the broker lacks, are named', async () => {
    const { brokers } = await kafka.proxy({ sasl: { ...account, mechanisms: ['SCRAM-SHA-512'] } })
    expect(await read({ brokers }, '--timeout')).toMatchObject(refused(/closed the connection[^]*"sasl"/))
    expect(await read({ brokers, sasl: { ...account, mechanism: 'PLAIN' } })).toMatchObject(
      refused(/does not support the requested SASL mechanism/),
    )
    expect(await read({ brokers, sasl: { ...account, mechanism: 'SCRAM-SHA-512' } })).toMatchObject(found)
  })
})

test('a dead broker is named at once, and is passed over when another is alive', async () => {
  const closed = await startHttpServer()
  await closed.close()
  const dead = `127.0.0.1:${closed.port}`
  expect(await read({ brokers: [dead] }, '--timeout')).toMatchObject(
    refused(new RegExp(`${dead}: connection refused`)),
  )
  expect(await read({ brokers: [dead, ...kafka.brokers] })).toMatchObject(found)
})

test('a server that is no broker is named', async () => {
  const server = await startHttpServer()
  const result = await read({ brokers: [`127.0.0.1:${server.port}`] }).finally(server.close)
  expect(result).toMatchObject(refused(/does not answer as a Kafka broker does/))
})
