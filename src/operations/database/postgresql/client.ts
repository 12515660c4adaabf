import type { Socket } from 'node:net'
import pg from 'pg'
import type { Environment } from '../../../kernel/capability.js'
import { TaskError } from '../../../kernel/failure.js'
import { NetworkError } from '../../../kernel/network-error.js'
import { endpointOf } from '../../../net/address.js'
import { Connector } from '../../../net/connector.js'
import { causeOf } from '../../../net/errors.js'
import { connectFault, DatabaseFault } from '../driver.js'
import { type PostgresSettings, postgresSettings } from './settings.js'
import { negotiateTls, plainSocket } from './socket.js'

/** A connected client for a libpq URL, under no policy. No error that it throws holds the password. */
export async function connectPostgres(url: string, env: Environment): Promise<pg.Client> {
  return (await openPostgres(new Connector({ env }), postgresSettings({ url }, env))).client
}

export async function openPostgres(connector: Connector, settings: PostgresSettings, signal?: AbortSignal) {
  const wantedSeconds = Number(settings.connect_timeout)
  const timeoutMs = connector.connectTimeoutMs(wantedSeconds > 0 ? wantedSeconds * 1000 : undefined)
  let socket: Socket | undefined
  let timer: NodeJS.Timeout | undefined
  let silence: Error | undefined
  const hangUp = () => socket?.destroy()
  signal?.addEventListener('abort', hangUp)
  try {
    socket = await plainSocket(connector, settings, { signal, timeoutMs })
    timer = setTimeout(() => {
      silence = new Error(`the server did not answer within ${timeoutMs / 1000} s`)
      hangUp()
    }, timeoutMs)
    socket = await negotiateTls(connector, socket, settings, { signal, timeoutMs })
    return { socket, client: await logIn(socket, settings) }
  } catch (error) {
    hangUp()
    throw explain(silence ?? error, settings)
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', hangUp)
  }
}

/** TLS is in place before `pg` starts. Unless it is told, it takes these from `PGSSLMODE` and `PGSSLNEGOTIATION`. */
const withoutTls = { ssl: false, sslnegotiation: 'postgres' } as const

async function logIn(socket: Socket, settings: PostgresSettings): Promise<pg.Client> {
  const { host, port, user, password, dbname, options } = settings
  if (socket.destroyed) throw new Error('the server closed the connection')
  // `pg` connects the socket that it is given, and this one is connected already.
  const stream = Object.assign(socket, { connect: () => process.nextTick(() => socket.emit('connect')) })
  const client = new pg.Client({
    ...{ host, port, user, password, options, database: dbname },
    application_name: settings.application_name ?? 'agctl',
    enableChannelBinding: settings.channel_binding === 'require',
    ...withoutTls,
    stream: () => stream,
  })
  // Without a password, `pg` has taken the process's PGPASSWORD, which the settings may have left out on purpose.
  Object.assign(client, { password: password ?? null })
  if (settings.channel_binding === 'require') insistOnChannelBinding(client, socket)
  // A connection that breaks while it is idle fails its next query, which is where that is reported.
  await client.on('error', () => undefined).connect()
  return client
}

/** `pg` only prefers it, and would give the password to an impostor that asks in another way. */
function insistOnChannelBinding({ connection }: pg.Client, socket: Socket): void {
  let isBound = false
  const refuse = () => {
    const message = 'channel_binding is "require", and the server does not log in with it'
    socket.destroy()
    connection.emit('error', connectFault(message))
  }
  connection
    .prependListener('authenticationCleartextPassword', refuse)
    .prependListener('authenticationMD5Password', refuse)
    .prependListener('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
      if (!('encrypted' in socket && mechanisms.includes('SCRAM-SHA-256-PLUS'))) refuse()
    })
    // `pg` checks the server's proof, which this message carries.
    .prependListener('authenticationSASLFinal', () => (isBound = true))
    .prependListener('readyForQuery', () => {
      if (!isBound) refuse()
    })
}

/** A server that is starting, stopping or full may let us in later. PgBouncer gives 08P01 for a wrong password too. */
function mayLetIn({ code = '', message }: pg.DatabaseError): boolean {
  return /^(?:57P0|53|08)/.test(code) && !message.includes('authentication failed')
}

const NO_PASSWORD = 'the server wants a password, and none is set (password, url or PGPASSWORD)'

function explain(error: unknown, { host, port, user, dbname }: PostgresSettings): Error {
  if (error instanceof TaskError || (error instanceof DatabaseFault && error.stage === 'settings'))
    return error
  const fault = (problem: string, passing: boolean, code?: string) =>
    connectFault(problem, { passing, code, cause: error })
  if (error instanceof NetworkError) return fault(error.message, error.reason !== 'tls')
  const subject = `cannot connect to the database "${dbname}" at ${endpointOf(host, port)} as "${user}"`
  if (error instanceof pg.DatabaseError)
    return fault(`${subject}: ${error.message}`, mayLetIn(error), error.code)
  if (/password must be/.test(causeOf(error))) return fault(`${subject}: ${NO_PASSWORD}`, false)
  return fault(`${subject}: ${causeOf(error)}`, !(error instanceof DatabaseFault))
}
