import type { Socket } from 'node:net'
import type { ConnectionOptions } from 'node:tls'
import mysql, { type Connection } from 'mysql2'
import { TaskError } from '../../../kernel/failure.js'
import { NetworkError } from '../../../kernel/network-error.js'
import { endpointOf } from '../../../net/address.js'
import type { Connector } from '../../../net/connector.js'
import { causeOf } from '../../../net/errors.js'
import { secure } from '../../../net/tls.js'
import { readPem } from '../connection-entry.js'
import { connectFault } from '../driver.js'
import { isServerError, mayPass } from './faults.js'
import type { MysqlSettings } from './settings.js'
import { exactCells } from './values.js'

const SERVER_OFFERS_TLS = 0x800

/** The typings of `mysql2` lack these. */
interface Internals {
  serverCapabilityFlags: number
  stream: Socket
  packetParser: { execute(bytes: Buffer): void }
  startTLS(done: (error?: unknown) => void): void
}

/** A connection that has logged in. No error that it throws holds the password. */
export async function openMysql(connector: Connector, settings: MysqlSettings, signal?: AbortSignal) {
  const { host, port, user, password, database, ssl_mode: mode } = settings
  const wantedSeconds = Number(settings.connect_timeout)
  const timeoutMs = connector.connectTimeoutMs(wantedSeconds > 0 ? wantedSeconds * 1000 : undefined)
  const tls = mode === 'disabled' ? {} : tlsOptions(settings)
  const socket = await connector.connect(host, port, { signal, timeoutMs }).catch((error: unknown) => {
    throw explain(error, settings)
  })
  const hangUp = () => socket.destroy()
  let cause: unknown
  const timer = setTimeout(() => {
    cause = new Error(`the server did not answer within ${timeoutMs / 1000} s`)
    hangUp()
  }, timeoutMs)
  signal?.addEventListener('abort', hangUp)
  try {
    const connection = mysql.createConnection({
      ...{ user, password, database, stream: socket, connectTimeout: 0, ...exactCells },
      // The server may not ask for our files, and counts the rows that changed, not those that matched.
      flags: ['-LOCAL_FILES', '-FOUND_ROWS', '-IGNORE_SPACE'],
      // MySQL's default login needs the key where there is no TLS. Only `verify_…` keeps an impostor out.
      allowPublicKeyRetrieval: true,
    }) as Connection & Internals
    // `mysql2` has no `preferred`. It looks at this once it has the server's greeting.
    Object.defineProperty(connection.config, 'ssl', {
      get: () =>
        mode === 'preferred' ? connection.serverCapabilityFlags & SERVER_OFFERS_TLS : mode !== 'disabled',
    })
    // Its own TLS knows nothing of the policy's authority, and does not check a certificate against an IP address.
    connection.startTLS = (done) => {
      secure(connector, socket.removeAllListeners('data'), host, { signal, timeoutMs, ...tls }).then(
        (secured) => {
          connection.stream = secured.on('data', (bytes: Buffer) => connection.packetParser.execute(bytes))
          done()
        },
        (error: unknown) => connection.emit('error', (cause ??= error)),
      )
    }
    await new Promise((resolve, reject) => connection.once('connect', resolve).on('error', reject))
    return { connection, socket }
  } catch (error) {
    hangUp()
    throw explain(cause ?? error, settings)
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', hangUp)
  }
}

function tlsOptions({
  ssl_mode: mode,
  ssl_ca,
  ssl_cert,
  ssl_key,
  ssl_key_password,
}: MysqlSettings): ConnectionOptions {
  return {
    ...(ssl_ca && { ca: readPem('ssl_ca', ssl_ca) }),
    ...(ssl_cert && { cert: readPem('ssl_cert', ssl_cert), key: readPem('ssl_key', ssl_key ?? ssl_cert) }),
    // Anyone can get a certificate from a public authority, so without the name that check would prove nothing.
    ...(ssl_ca && mode === 'verify_ca' && { checkServerIdentity: () => undefined }),
    passphrase: ssl_key_password,
    rejectUnauthorized: mode.startsWith('verify'),
  }
}

const ACCESS_DENIED = 1045

function explain(error: unknown, { host, port, user, password, ssl_mode }: MysqlSettings): Error {
  if (error instanceof TaskError) return error
  if (error instanceof NetworkError)
    return connectFault(error.message, { passing: error.reason !== 'tls', cause: error })
  const fault = (problem: string, passing: boolean) =>
    connectFault(`cannot connect to MySQL at ${endpointOf(host, port)} as "${user}": ${problem}`, {
      passing,
      cause: error,
    })
  if (isServerError(error)) {
    if (error.errno !== ACCESS_DENIED) return fault(error.message, mayPass(error))
    const reason = password ? 'the user or the password is wrong' : 'no password is set (password or url)'
    return fault(
      `${reason}, or the account demands TLS or another host. The server says: ${error.message}`,
      false,
    )
  }
  const { code = '' } = error as { code?: string }
  if (code === 'HANDSHAKE_NO_SSL_SUPPORT')
    return fault(`the server does not offer TLS, and ssl_mode is ${ssl_mode}`, false)
  return fault(causeOf(error), !/AUTH|PASSWORD/.test(code))
}
