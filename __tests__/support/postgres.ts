import { execFile, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import pg from 'pg'

const user = 'tester'
const password = 'pg-s3cret-value'
const dbname = 'postgres'

/** Debian keeps the server's programs off `PATH`. */
function program(name: string): string {
  const root = '/usr/lib/postgresql'
  const versions = existsSync(root)
    ? readdirSync(root).sort((left, right) => Number(right) - Number(left))
    : []
  return versions.map((version) => join(root, version, 'bin', name)).find(existsSync) ?? name
}

/** PostgreSQL refuses to run as root. */
function serverAccount(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }))
  return { uid: id('-u'), gid: id('-g') }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/**
 * A private PostgreSQL on loopback, with password authentication, in UTC. `tls` makes it offer TLS, and with
 * `tls.ca` it demands a client certificate on each TLS connection. Call `stop` when done.
 */
export async function startPostgres({
  tls,
  durable = false,
  settings: more,
}: { durable?: boolean; settings?: object; tls?: { cert: string; key: string; ca?: string } } = {}) {
  const account = serverAccount()
  // Root's own temporary folder may be closed to that account.
  const folder = mkdtempSync(join(account ? '/tmp' : tmpdir(), 'agentctl-pg-'))
  const data = join(folder, 'data')
  const options = { ...account, cwd: folder, env: { PATH: process.env.PATH } }
  function place(path: string, content: string): string {
    writeFileSync(path, content, { mode: 0o600 })
    if (account) chownSync(path, account.uid, account.gid)
    return path
  }
  if (account) chownSync(folder, account.uid, account.gid)
  const passwordFile = place(join(folder, 'password'), password)
  const setUp = [
    '-D',
    data,
    '-U',
    user,
    '--pwfile',
    passwordFile,
    '-A',
    'scram-sha-256',
    '-E',
    'UTF8',
    '--no-locale',
    '-N',
  ]
  await promisify(execFile)(program('initdb'), setUp, options)
  if (tls?.ca) {
    place(
      join(data, 'pg_hba.conf'),
      'hostssl all all all scram-sha-256 clientcert=verify-ca\nhostnossl all all all scram-sha-256\n',
    )
  }

  const port = await freePort()
  const settings = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: folder,
    fsync: durable ? 'on' : 'off',
    shared_buffers: '16MB',
    timezone: 'UTC',
    ...more,
    ...(tls && {
      ssl: 'on',
      ssl_cert_file: place(join(folder, 'cert'), tls.cert),
      ssl_key_file: place(join(folder, 'key'), tls.key),
    }),
    ...(tls?.ca && { ssl_ca_file: place(join(folder, 'ca'), tls.ca) }),
  }
  const flags = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`])
  const server = spawn(program('postgres'), ['-D', data, ...flags], {
    ...options,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const exited = once(server, 'exit')
  const kill = () => server.kill('SIGQUIT')
  process.once('exit', kill)
  let log = ''
  await new Promise<void>((resolve, reject) => {
    server.stderr
      .setEncoding('utf8')
      .on(
        'data',
        (text) => /ready to accept connections|redirecting log output/.test((log += text)) && resolve(),
      )
    exited.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)), reject)
  })

  const connection = { host: '127.0.0.1', port, dbname, user, password }
  return {
    ...connection,
    socketFolder: folder,
    dataFolder: data,
    url: `postgresql://${user}:${password}@127.0.0.1:${port}/${dbname}`,
    /** An entry for `database.connections` in `agctl.yaml`. */
    entry: { type: 'postgresql', ...connection },
    /** Runs SQL on a connection of its own, and returns the last statement's rows. */
    async query(sql: string, values?: unknown[]) {
      const client = new pg.Client({ ...connection, database: dbname, ssl: false })
      await client.connect()
      try {
        return [await client.query(sql, values)].flat().at(-1)!.rows
      } finally {
        await client.end()
      }
    },
    async stop() {
      process.off('exit', kill)
      kill()
      await exited
      rmSync(folder, { recursive: true, force: true })
    },
  }
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>
