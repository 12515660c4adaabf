import { once } from 'node:events'
import { isIP, type LookupFunction, Socket } from 'node:net'
import type { Environment } from '../kernel/capability.js'
import type { Scope } from '../kernel/effect.js'
import { TaskError } from '../kernel/failure.js'
import { NetworkError } from '../kernel/network-error.js'
import type { Policy } from '../kernel/policy.js'
import { canonicalHost, endpointOf, portOf } from './address.js'
import { causeOf, connectFailure } from './errors.js'
import { proxyFromEnvironment } from './proxy.js'
import { NetworkRules, scopeOutsideRunner, type ServiceGrant } from './rules.js'

const DEFAULT_CONNECT_TIMEOUT_MS = 10_000
// Node's own 250 ms gives up on a distant host's first address while it is about to answer.
const NEXT_ADDRESS_AFTER_MS = 1500
// Hosted runners drop a connection that is silent for 4 minutes.
const KEEP_ALIVE_AFTER_MS = 30_000

/** Returns every address of a host name. */
type Resolver = (host: string) => Promise<string[]>

export interface ConnectorOptions {
  /** Without one, nothing is refused. */
  policy?: Policy
  services?: ServiceGrant[]
  /** PEM certificates that are trusted beside the default authorities. */
  customCa?: string
  env: Environment
  resolve?: Resolver
}

export interface ConnectOptions {
  signal?: AbortSignal
  /** It can shorten the policy's `connectTimeoutSeconds`, never lengthen it. */
  timeoutMs?: number
}

/** The one way out to the network. */
export class Connector {
  readonly policy: Policy | undefined
  readonly customCa: string | undefined
  private readonly rules: NetworkRules | undefined
  private readonly pinned = new Map<string, string[]>()
  private readonly scopes = new Map<string, Scope>()
  private readonly sockets = new Set<Socket>()

  constructor(private readonly options: ConnectorOptions) {
    this.policy = options.policy
    this.customCa = options.customCa
    this.rules = options.policy && new NetworkRules(options.policy, options.services)
  }

  /** Throws the policy's denial, as far as it is known without DNS. */
  scopeOf(host: string, port: number): Scope {
    const key = `${port} ${host}`
    let scope = this.scopes.get(key)
    if (scope) return scope
    const name = canonicalHost(host)
    scope = this.rules ? this.rules.scopeOf(name, port) : scopeOutsideRunner(name)
    this.scopes.set(key, scope)
    return scope
  }

  checkUrl(target: URL | string): Scope {
    const url = httpUrl(target)
    this.rules?.checkUrl(url)
    return this.scopeOf(url.hostname, portOf(url))
  }

  /** The addresses that a connection may use. Under a policy, a host's first good answers last for the run. */
  async addressesOf(host: string, port: number): Promise<string[]> {
    this.scopeOf(host, port)
    const name = canonicalHost(host)
    if (isIP(name)) return [name]
    const answers = this.pinned.get(name) ?? (await this.lookUp(name))
    if (!this.rules) return answers
    const addresses = this.pinned.get(name) ?? answers
    this.rules.checkAnswers(name, port, addresses)
    this.pinned.set(name, addresses)
    return addresses
  }

  async connect(host: string, port: number, { signal, timeoutMs }: ConnectOptions = {}): Promise<Socket> {
    signal?.throwIfAborted()
    this.scopeOf(host, port)
    const socket = this.dial(host, port, timeoutMs, () => this.addressesOf(host, port))
    return connected(socket, endpointOf(host, port), signal)
  }

  proxyFor(url: URL): URL | undefined {
    if (this.policy && (!this.policy.network.allowProxy || this.checkUrl(url) === 'runner')) return undefined
    return proxyFromEnvironment(url, this.options.env)
  }

  /** `proxy` comes from `proxyFor`. `allowProxy` is its grant, so it needs no allowlist entry. */
  connectToProxy(proxy: URL, { signal, timeoutMs }: ConnectOptions): Promise<Socket> {
    const socket = this.dial(proxy.hostname, portOf(proxy), timeoutMs, () => this.lookUp(proxy.hostname))
    return connected(socket, `the proxy ${proxy.host}`, signal)
  }

  connectTimeoutMs(wantedMs?: number): number {
    if (!this.policy) return wantedMs ?? DEFAULT_CONNECT_TIMEOUT_MS
    return Math.min(this.policy.network.connectTimeoutSeconds * 1000, wantedMs ?? Infinity)
  }

  close(): void {
    for (const socket of this.sockets) socket.destroy()
  }

  private dial(
    host: string,
    port: number,
    wantedMs: number | undefined,
    find: () => Promise<string[]>,
  ): Socket {
    const socket = new Socket()
    const name = canonicalHost(host)
    const timeoutMs = this.connectTimeoutMs(wantedMs)
    let step = isIP(name) ? 'no answer' : 'no DNS answer'
    const timer = setTimeout(() => {
      const setting =
        timeoutMs === this.connectTimeoutMs() && this.policy ? ' (policy.network.connectTimeoutSeconds)' : ''
      const message = `cannot connect to ${endpointOf(host, port)}: ${step} within ${timeoutMs / 1000} s${setting}`
      socket.destroy(new NetworkError('connect-timeout', message))
    }, timeoutMs)
    const lookup: LookupFunction = (_name, _options, callback) => {
      find().then(
        (addresses) => {
          step = 'no answer'
          callback(
            null,
            addresses.map((address) => ({ address, family: isIP(address) })),
          )
        },
        (error: unknown) => callback(connectFailure(error, host), []),
      )
    }
    this.sockets.add(socket)
    return (
      socket
        .setNoDelay()
        .setKeepAlive(true, KEEP_ALIVE_AFTER_MS)
        // A reset can come while the socket is between two owners. The next one finds it destroyed.
        .on('error', () => undefined)
        .once('connect', () => clearTimeout(timer))
        .once('close', () => {
          clearTimeout(timer)
          this.sockets.delete(socket)
        })
        .connect({
          host: name,
          port,
          lookup,
          autoSelectFamily: true,
          autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_AFTER_MS,
        })
    )
  }

  private async lookUp(host: string): Promise<string[]> {
    const addresses = await (this.options.resolve ?? systemResolver)(host).catch((cause: unknown) => {
      throw new NetworkError('dns', `cannot resolve ${host}: ${causeOf(cause)}`, { cause })
    })
    if (addresses.length === 0) throw new NetworkError('dns', `cannot resolve ${host}: it has no address`)
    return addresses
  }
}

async function systemResolver(host: string): Promise<string[]> {
  // A service may listen on either, whatever this machine's hosts file says.
  if (host === 'localhost') return ['127.0.0.1', '::1']
  const { lookup } = await import('node:dns/promises')
  return (await lookup(host, { all: true })).map(({ address }) => address)
}

async function connected(socket: Socket, endpoint: string, signal?: AbortSignal): Promise<Socket> {
  const failIfClosed = () => socket.emit('error', new Error('the connection was closed'))
  try {
    await once(socket.once('close', failIfClosed), 'connect', { signal })
    return socket
  } catch (error) {
    socket.destroy()
    signal?.throwIfAborted()
    throw connectFailure(error, endpoint)
  } finally {
    socket.off('close', failIfClosed)
  }
}

function httpUrl(target: URL | string): URL {
  const url = target instanceof URL ? target : URL.parse(target)
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url
  const shown = String(target).replace(/[^/]*@/, '')
  throw new TaskError('error', `"${shown}" is not an http or https URL`, { outcome: 'not_applied' })
}
