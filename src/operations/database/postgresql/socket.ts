import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import type { ConnectionOptions } from 'node:tls'
import type { ConnectOptions, Connector } from '../../../net/connector.js'
import { readPem } from '../connection-entry.js'
import { connectFault } from '../driver.js'
import type { PostgresSettings } from './settings.js'

const SSL_REQUEST = Buffer.from([0, 0, 0, 8, 4, 210, 22, 47])

export async function plainSocket(connector: Connector, settings: PostgresSettings, options: ConnectOptions) {
  const { host, port } = settings
  if (!host.startsWith('/') || connector.policy) return connector.connect(host, port, options)
  const socket = connect(`${host}/.s.PGSQL.${port}`).on('error', () => undefined)
  await once(socket, 'connect', { signal: options.signal })
  return socket
}

/** Negotiates TLS as libpq does. `pg` has no `prefer`, and takes `require` for `verify-full`. */
export async function negotiateTls(
  connector: Connector,
  socket: Socket,
  settings: PostgresSettings,
  options: ConnectOptions,
): Promise<Socket> {
  const { host, sslmode } = settings
  if (sslmode === 'disable' || host.startsWith('/')) return socket
  const answer = await new Promise<string>((resolve, reject) => {
    socket.once('data', (bytes) => resolve(bytes.toString('latin1')))
    socket.once('close', () => reject(new Error('the server closed the connection'))).write(SSL_REQUEST)
  })
  if (answer === 'S') {
    const { secure } = await import('../../../net/tls.js')
    return secure(connector, socket, host, { ...options, ...tlsOptions(settings) })
  }
  if (answer !== 'N') throw connectFault('the server does not answer as PostgreSQL does')
  if (sslmode === 'prefer' || sslmode === 'allow') return socket
  throw connectFault(`the server does not offer TLS, and sslmode is ${sslmode}`)
}

function tlsOptions(settings: PostgresSettings): ConnectionOptions {
  const { sslmode, sslrootcert, sslcert, sslkey, sslpassword } = settings
  const ca = sslrootcert && sslrootcert !== 'system' ? readPem('sslrootcert', sslrootcert) : undefined
  return {
    ...(ca && { ca }),
    ...(sslcert && { cert: readPem('sslcert', sslcert), key: readPem('sslkey', sslkey ?? sslcert) }),
    // Anyone can get a certificate from a public authority, so without the name that check would prove nothing.
    ...(ca && sslmode !== 'verify-full' && { checkServerIdentity: () => undefined }),
    passphrase: sslpassword,
    rejectUnauthorized: sslmode.startsWith('verify') || sslrootcert !== undefined,
  }
}
