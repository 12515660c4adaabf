import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { folderWith } from '../support/bundle.js'
import { type Certificates, makeCertificates } from '../support/certificates.js'
import { startHttpServer } from '../support/http-server.js'
import { type Host, openHost } from '../support/kafka/host.js'
import { javaClients } from '../support/kafka/java-clients.js'
import { startNode } from '../support/kafka/node.js'
import { keys, type Proxy, startProxy } from '../support/kafka/proxy.js'
import { freePort } from '../support/postgres.js'

const account = { username: 'tester', password: 'kafka-s3cret-välue' }
const mechanisms = ['PLAIN', 'SCRAM-SHA-256', 'SCRAM-SHA-512']
const topic = 'guarded'
let host: Host
let node: Awaited<ReturnType<typeof startNode>>
let java: ReturnType<typeof javaClients>
let certificates: Certificates
const proxies: Proxy[] = []

/** A broker with a listener for each way to connect. Only `stranger` has no rights. */
beforeAll(async () => {
  certificates = makeCertificates()
  const { server, ca } = certificates
  const identity = (prefix: string, { key, cert }: typeof server) => ({
    [`${prefix}ssl.keystore.type`]: 'PEM',
    [`${prefix}ssl.keystore.key`]: key,
    [`${prefix}ssl.keystore.certificate.chain`]: cert,
  })
  const { username, password } = account
  const users = [username, 'stranger', 'slow'].map((name) => `user_${name}="${password}"`).join(' ')
  const plain = `org.apache.kafka.common.security.plain.PlainLoginModule required ${users};`
  const scram = 'org.apache.kafka.common.security.scram.ScramLoginModule required;'
  host = await openHost()
  node = await startNode(host, {
    listeners: {
      TLS: 'SSL',
      MISNAMED: 'SSL',
      MUTUAL: 'SSL',
      LOGIN: 'SASL_SSL',
      SCRAM: 'SASL_PLAINTEXT',
      PASSWORD: 'SASL_PLAINTEXT',
      BRIEF: 'SASL_PLAINTEXT',
      ELSEWHERE: 'PLAINTEXT',
    },
    advertised: { ELSEWHERE: `127.0.0.1:${await freePort()}` },
    format: mechanisms
      .slice(1)
      .flatMap((name) => ['--add-scram', `${name}=[name=${username},password=${password}]`]),
    settings: {
      ...identity('', server),
      ...identity('listener.name.misnamed.', certificates.issue('other.test')),
      'ssl.truststore.type': 'PEM',
      'ssl.truststore.certificates': ca,
      'listener.name.mutual.ssl.client.auth': 'required',
      'listener.name.login.sasl.enabled.mechanisms': mechanisms.join(),
      'listener.name.login.plain.sasl.jaas.config': plain,
      'listener.name.login.scram-sha-256.sasl.jaas.config': scram,
      'listener.name.login.scram-sha-512.sasl.jaas.config': scram,
      'listener.name.scram.sasl.enabled.mechanisms': 'SCRAM-SHA-512',
      'listener.name.scram.scram-sha-512.sasl.jaas.config': scram,
      'listener.name.password.sasl.enabled.mechanisms': 'PLAIN',
      'listener.name.password.plain.sasl.jaas.config': plain,
      'listener.name.brief.sasl.enabled.mechanisms': 'PLAIN',
      'listener.name.brief.plain.sasl.jaas.config': plain,
      'listener.name.brief.plain.connections.max.reauth.ms': 1000,
      'authorizer.class.name': 'org.apache.kafka.metadata.authorizer.StandardAuthorizer',
      'super.users': `User:ANONYMOUS;User:CN=locked;User:${username};User:slow`,
      'quota.window.num': 2,
    },
  })
  java = javaClients(host, on('PLAINTEXT'))
  await java.createTopic(topic, [[1]])
  await java.send(topic, [{ value: { n: 1 } }])
})
afterAll(async () => {
  for (const proxy of proxies) proxy.close()
  await node.stop()
  host.close()
})

const on = (listener: string) => [node.addresses[listener]]

async function proxyTo(listener: string) {
  proxies.push(await startProxy(on(listener)))
  return proxies.at(-1)!
}

function run(cluster: object, ...args: string[]) {
  const config = { version: '3', kafka: { clusters: { main: cluster } } }
  return agctl(['kafka', ...args], { cwd: folderWith({ 'agctl.yaml': JSON.stringify(config) }) })
}

/** The timeout is far beyond the test's own, so a fault that is tried again fails the test. */
function read(cluster: object, wait = '--within') {
  return run(cluster, 'assert', '--topic', topic, '--contains', '{"n":1}', wait, '3600')
}

const found = { exitCode: 0, result: { matched: true } }
const refused = (message: RegExp, type = 'ConnectionError') => ({
  exitCode: 2,
  error: { type, message: expect.stringMatching(message) },
})

describe('TLS', () => {
  test('the broker is checked against the CA', async () => {
    const brokers = on('TLS')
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
    const brokers = on('MISNAMED')
    const [ca, none] = [{ ca_location: certificates.caFile }, { endpoint_identification_algorithm: 'none' }]
    expect(await read({ brokers, ssl: ca })).toMatchObject(refused(/does not match/))
    expect(await read({ brokers, ssl: none })).toMatchObject(refused(/certificate/))
    expect(await read({ brokers, ssl: { ...ca, ...none } })).toMatchObject(found)
  })

  test('a client certificate is presented, with a key that has a password', async () => {
    const brokers = on('MUTUAL')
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
    const { brokers, seen } = await proxyTo('PLAINTEXT')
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
    const { brokers, seen } = await proxyTo('PASSWORD')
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
    const brokers = on('LOGIN')
    const ssl = { ca_location: certificates.caFile }
    expect(await read({ brokers, ssl, sasl: { ...account, mechanism } })).toMatchObject(found)
    const wrong = await read({ brokers, ssl, sasl: { ...account, mechanism, password: 'not-the-password' } })
    expect(wrong).toMatchObject(
      refused(/refuses the .* login of "tester": .*invalid (?:username or password|credentials)/i),
    )
    expect(wrong.stdout + wrong.stderr).not.toContain('not-the-password')
  })

  test('a missing login, and a mechanism that the broker lacks, are named', async () => {
    const brokers = on('SCRAM')
    expect(await read({ brokers }, '--timeout')).toMatchObject(refused(/closed the connection[^]*"sasl"/))
    expect(await read({ brokers, sasl: { ...account, mechanism: 'PLAIN' } })).toMatchObject(
      refused(/does not support the requested SASL mechanism/),
    )
    expect(await read({ brokers, sasl: { ...account, mechanism: 'SCRAM-SHA-512' } })).toMatchObject(found)
  })

  test('a user without rights can neither show that a message is absent, nor send one', async () => {
    const cluster = {
      brokers: on('PASSWORD'),
      sasl: { ...account, username: 'stranger', mechanism: 'PLAIN' },
    }
    for (const args of [
      ['assert', '--absent', '--match', 'true', '--within', '3600'],
      ['produce', '--message', '2'],
    ])
      expect(await run(cluster, ...args, '--topic', topic)).toMatchObject(refused(/is not open to this user/))
    expect(await java.read(topic)).toHaveLength(1)
  })

  test('a window outlasts the login that the broker lets expire', async () => {
    const proxy = await proxyTo('BRIEF')
    const cluster = { brokers: proxy.brokers, sasl: { ...account, mechanism: 'PLAIN' } }
    const { result } = await run(cluster, 'consume', '--topic', topic, '--from-beginning', '--within', '3')
    expect(result.count).toBe(1)
    expect(proxy.count(keys.apiVersions)).toBeGreaterThan(1)
  })
})

test('under a quota, a backlog is read to its end', async () => {
  await java.limitReading('slow', 300_000)
  await java.createTopic('large', [[1]])
  await java.send('large', Array(90).fill({ value: 'x'.repeat(10_000) }))
  const proxy = await proxyTo('PASSWORD')
  let pauses = 0
  proxy.edit = (key, response) => key === keys.fetch && response.readInt32BE() > 0 && pauses++
  const cluster = { brokers: proxy.brokers, sasl: { ...account, username: 'slow', mechanism: 'PLAIN' } }
  const flags = ['--from-beginning', '--absent', '--contains', '1', '--timeout', '0.001']
  expect((await run(cluster, 'assert', '--topic', 'large', ...flags)).result.messages_scanned).toBe(90)
  expect(pauses).toBeGreaterThan(0)
})

test('a leader that cannot be reached is traced to advertised.listeners', async () => {
  expect(await read({ brokers: on('ELSEWHERE') }, '--timeout')).toMatchObject(refused(/advertised.listeners/))
})

test('a dead broker is named at once, and is passed over when another is alive', async () => {
  const closed = await startHttpServer()
  await closed.close()
  const dead = `127.0.0.1:${closed.port}`
  expect(await read({ brokers: [dead] }, '--timeout')).toMatchObject(
    refused(new RegExp(`${dead}: connection refused`)),
  )
  expect(await read({ brokers: [dead, ...on('PLAINTEXT')] })).toMatchObject(found)
})

test('a server that is no broker is named', async () => {
  const server = await startHttpServer()
  const result = await read({ brokers: [`127.0.0.1:${server.port}`] }).finally(server.close)
  expect(result).toMatchObject(refused(/does not answer as a Kafka broker does/))
})
