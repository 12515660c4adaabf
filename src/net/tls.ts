import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { isIP, type Socket } from 'node:net'
import tls from 'node:tls'
import { NetworkError } from '../kernel/network-error.js'
import { withoutBrackets } from './address.js'
import type { ConnectOptions, Connector } from './connector.js'
import { causeOf } from './errors.js'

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
  const secureContext = tls.createSecureContext(settings)
  // The `ca` option would replace the default authorities.
  ;(secureContext.context as { addCACert(pem: string): void }).addCACert(withExtraCa(connector.customCa))
  return { secureContext }
}

/** Node leaves `NODE_EXTRA_CA_CERTS` out of its list of roots, and has already warned if the file cannot be read. */
export function withExtraCa(customCa: string): string {
  try {
    return `${customCa}\n${readFileSync(process.env.NODE_EXTRA_CA_CERTS ?? '', 'utf8')}`
  } catch {
    return customCa
  }
}
