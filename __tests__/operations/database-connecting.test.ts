import { createServer } from 'node:net'
import { describe, expect, test } from '@jest/globals'
import { connectPostgres } from '../../src/operations/database/postgresql/client.js'
import { agctl } from '../support/agctl.js'
import { makeCertificates } from '../support/certificates.js'
import { listen } from '../support/listen.js'
import { startPostgres } from '../support/postgres.js'
import { certificates, cwd, failure, postgres } from './postgres-project.js'

describe('connecting', () => {
  test('PG variables fill in what the entry leaves out, a socket folder included', async () => {
    const env = {
      PGHOST: postgres.socketFolder,
      PGPORT: String(postgres.port),
      PGUSER: postgres.user,
      PGDATABASE: postgres.dbname,
      PGSSLNEGOTIATION: 'direct',
    }
    const query = (more = {}) =>
      agctl(['db', 'query', '--connection', 'variables', '--sql', 'select user'], {
        cwd,
        env: { ...env, HOME: cwd, ...more },
      })
    expect((await query({ PGPASSWORD: postgres.password })).result.rows).toEqual([{ user: postgres.user }])
    expect(await query()).toMatchObject(failure('ConnectionError', 'wants a password'))
  })

  async function usesTls(query: string, url = postgres.url) {
    const client = await connectPostgres(`${url}?${query}`, {})
    const { rows } = await client
      .query('select ssl from pg_stat_ssl where pid = pg_backend_pid()')
      .finally(() => client.end())
    return rows[0].ssl
  }

  test('sslmode means what it does in libpq', async () => {
    const root = `sslrootcert=${encodeURIComponent(certificates.caFile)}`
    expect(await usesTls('sslmode=disable')).toBe(false)
    for (const query of ['', 'sslmode=require&channel_binding=require', `sslmode=verify-ca&${root}`])
      expect(await usesTls(query)).toBe(true)
    expect(await usesTls(`sslmode=verify-full&${root}&host=localhost`)).toBe(true)
    await expect(usesTls(`sslmode=verify-full&${root}`)).rejects.toThrow('does not match')
    await expect(usesTls('sslmode=verify-ca')).rejects.toThrow('unable to verify')
    await expect(usesTls(`sslmode=require&sslrootcert=${makeCertificates().caFile}`)).rejects.toThrow(
      'TLS with 127.0.0.1 failed',
    )
  })

  test('without an authority of its own, verify-ca checks the name too', async () => {
    const query = (host: string) =>
      agctl(['db', 'query', '--connection', 'variables', '--sql', 'select 1'], {
        cwd,
        env: {
          ...{ PGHOST: host, PGPORT: String(postgres.port), PGDATABASE: postgres.dbname },
          ...{ PGUSER: postgres.user, PGPASSWORD: postgres.password, PGSSLMODE: 'verify-ca' },
          NODE_EXTRA_CA_CERTS: certificates.caFile,
        },
      })
    expect((await query('localhost')).exitCode).toBe(0)
    expect(await query('127.0.0.1')).toMatchObject(failure('ConnectionError', 'does not match'))
  })

  /** Logs in at a server that answers the greeting with `replies`, and gives the fault and what else it heard. */
  async function logInAt(replies: [type: string, body: string][], query = '') {
    const frames = replies.map(
      ([type, body]) => `${type}\0\0\0${String.fromCharCode(body.length + 4)}${body}`,
    )
    let heard = ''
    const server = createServer((socket) =>
      socket.once('data', () =>
        socket.on('data', (data) => socket.end(void (heard += data))).write(frames.join('')),
      ),
    )
    const { port, close } = await listen(server)
    const url = `postgresql://me:hunter2@127.0.0.1:${port}/db?sslmode=disable&${query}`
    const error = await connectPostgres(url, {}).catch((error) => error)
    close()
    return { message: error.message, passing: error.details?.passing, heard }
  }

  test.each<[string, [string, string][]]>([
    ['the password in clear', [['R', '\0\0\0\x03']]],
    ['its MD5', [['R', '\0\0\0\x05salt']]],
    ['plain SCRAM', [['R', '\0\0\0\x0aSCRAM-SHA-256\0\0']]],
    [
      'nothing',
      [
        ['R', '\0\0\0\0'],
        ['Z', 'I'],
      ],
    ],
  ])('channel_binding=require refuses a server that asks for %s', async (_, replies) => {
    expect(await logInAt(replies, 'channel_binding=require')).toEqual({
      message: expect.stringContaining('does not log in with it'),
      passing: false,
      heard: '',
    })
  })

  test.each([
    ['SASL authentication failed', false],
    ['no more connections allowed', true],
  ])("a pooler's %j may pass: %s", async (message, passing) => {
    expect(await logInAt([['E', `SFATAL\0C08P01\0M${message}\0\0`]])).toMatchObject({ passing })
  })

  test('a client certificate is presented', async () => {
    const strict = await startPostgres({ tls: { ...certificates.server, ca: certificates.ca } })
    try {
      const { certFile, keyFile } = certificates.issue('tester', { keyPassword: 'phrase' })
      await expect(usesTls('', strict.url)).rejects.toThrow('client certificate')
      expect(await usesTls(`sslcert=${certFile}&sslkey=${keyFile}&sslpassword=phrase`, strict.url)).toBe(true)
    } finally {
      await strict.stop()
    }
  })
})
