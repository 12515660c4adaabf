import { describe, expect, test } from '@jest/globals'
import { connectPostgres } from '../../src/harness/database/postgres-client.js'
import { agctl } from '../support/agctl.js'
import { makeCertificates } from '../support/certificates.js'
import { startPostgres } from '../support/postgres.js'
import { certificates, cwd, failure, postgres } from './postgres-project.js'

describe('connecting', () => {
  test('PG variables fill in what the entry leaves out, a socket folder included', async () => {
    const env = {
      PGHOST: postgres.socketFolder,
      PGPORT: String(postgres.port),
      PGUSER: postgres.user,
      PGDATABASE: postgres.dbname,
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
