import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir, userInfo } from 'node:os'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { freePort } from './postgres.js'

const home = resolve('.tools/mysql')
const env = { PATH: `${process.env.PATH}:/usr/sbin` }
const account = { dbname: 'shop', user: 'tester', password: 'my-s3cret-value' }
const programs = {
  mysql: [join(home, 'bin/mysqld'), '--mysqlx=off', '--innodb-redo-log-capacity=32M'],
  mariadb: ['mariadbd', '--innodb-log-file-size=8M', '--character-set-server=utf8mb4'],
}

export type Flavour = keyof typeof programs

/** A private server on loopback, whose user may do anything. It offers TLS only with `tls`. Call `stop` when done. */
export async function startMysql(
  flavour: Flavour = 'mysql',
  { tls }: { tls?: { certFile: string; keyFile: string; caFile: string } } = {},
) {
  const folder = mkdtempSync(join(tmpdir(), 'agentctl-mysql-'))
  cpSync(join(home, `empty-${flavour}`), join(folder, 'data'), { recursive: true })
  const port = await freePort()
  const socket = join(folder, 'socket')
  const [program, ...own] = programs[flavour]
  const flags = [
    ...['--no-defaults', ...own, `--user=${userInfo().username}`, `--datadir=${folder}/data`],
    ...[`--port=${port}`, '--bind-address=127.0.0.1', `--socket=${socket}`, `--secure-file-priv=${folder}`],
    ...['--skip-log-bin', '--performance-schema=off', '--innodb-flush-log-at-trx-commit=0'],
    ...['--innodb-buffer-pool-size=32M', '--default-time-zone=+00:00'],
    ...(tls
      ? [`--ssl-cert=${tls.certFile}`, `--ssl-key=${tls.keyFile}`, `--ssl-ca=${tls.caFile}`]
      : [flavour === 'mysql' ? '--tls-version=' : '--skip-ssl']),
  ]
  const server = spawn(program, flags, { env, stdio: ['ignore', 'ignore', 'pipe'] })
  const exited = once(server, 'exit')
  const kill = () => server.kill('SIGKILL')
  process.once('exit', kill)
  let log = ''
  await new Promise<void>((resolve, reject) => {
    server.stderr
      .setEncoding('utf8')
      .on('data', (text) => (log += text).includes('ready for connections') && resolve())
    exited.then(() => reject(new Error(`${flavour} did not start:\n${log}`)), reject)
  })

  async function client(...args: string[]) {
    const login = ['--no-defaults', `--socket=${socket}`, '--user=root', '--skip-ssl', '--batch', '-N']
    const { stdout } = await promisify(execFile)('mariadb', [...login, ...args], { env })
    return stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split('\t'))
  }
  const { dbname, user, password } = account
  await client(
    '-e',
    `create database ${dbname}; create user ${user} identified by '${password}'; grant all on *.* to ${user}`,
  )
  return {
    ...account,
    port,
    /** Where the server may write files. */
    folder,
    url: `mysql://${user}:${password}@127.0.0.1:${port}/${dbname}`,
    /** An entry for `database.connections` in `agctl.yaml`. */
    entry: { type: 'mysql', host: '127.0.0.1', port, ...account },
    /** Runs SQL with MariaDB's own client, and returns the rows as text. */
    query: (sql: string) => client(dbname, '-e', sql),
    async stop() {
      process.off('exit', kill)
      kill()
      await exited
      rmSync(folder, { recursive: true, force: true })
    },
  }
}

export type Mysql = Awaited<ReturnType<typeof startMysql>>
