import { once } from 'node:events'
import { isIP, type Socket } from 'node:net'
import tls from 'node:tls'
import { NetworkError } from '../kernel/network-error.js'
import { withoutBrackets } from './address.js'
import type { ConnectOptions, Connector } from './connector.js'
import { causeOf } from './errors.js'

const contexts = new WeakMap<Connector, tls.SecureContext>()

/** Starts TLS on a connected socket. Unless `settings` bring certificates, the connector's CA is trusted too. */
export async function secure(
  connector: Connector,
  socket: Socket,
  host: string,
  { signal, timeoutMs: wantedMs, ...settings }: ConnectOptions & tls.ConnectionOptions = {},
): Promise<tls.TLSSocket> {
  const name = withoutBrackets(host)
  const timeoutMs = connector.connectTimeoutMs(wantedMs)
  let timer: NodeJS.Timeout | undefined
  try {
    const servername = isIP(name) ? undefined : name
    const secured = tls.connect({
      socket,
      host: name,
      servername,
      ...trust(connector, settings),
      ...settings,
    })
    timer = setTimeout(() => {
      const message = `the TLS handshake with ${name} did not end within ${timeoutMs / 1000} s`
      secured.destroy(new NetworkError('connect-timeout', message))
    }, timeoutMs)
    // As for a plain socket: whoever takes it next finds it destroyed.
    await once(
      secured.on('error', () => undefined),
      'secureConnect',
      { signal },
    )
    return secured
  } catch (cause) {
    socket.destroy()
    signal?.throwIfAborted()
    if (cause instanceof NetworkError) throw cause
    // A port that is published before its service listens accepts, then hangs up. That passes; a bad certificate does not.
    const reason = /ECONNRESET|EPIPE/.test(causeOf(cause)) ? 'refused' : 'tls'
    throw new NetworkError(reason, `TLS with ${name} failed: ${causeOf(cause)}`, { cause })
  } finally {
    clearTimeout(timer)
  }
}

function trust(connector: Connector, settings: tls.ConnectionOptions): tls.ConnectionOptions {
  if (connector.customCa === undefined || settings.ca) return {}
  const ca = [...tls.rootCertificates, connector.customCa]
  if (settings.cert) return { ca }
  // Parsing the roots takes tens of milliseconds, so it is done once.
  const secureContext = contexts.get(connector) ?? tls.createSecureContext({ ca })
  contexts.set(connector, secureContext)
  return { secureContext }
}
