import type { Scope } from '../kernel/effect.js'
import { TaskError } from '../kernel/failure.js'
import type { Policy } from '../kernel/policy.js'
import {
  addressKind,
  type AddressKind,
  canonicalHost,
  endpointOf,
  knownKind,
  parseEndpoint,
} from './address.js'

const thisMachine = new Set(['localhost', '127.0.0.1', '::1'])

/** What a service adds to the policy, for its own host and port. */
export interface ServiceGrant {
  host: string
  port: number
  /** It needs no entry in the policy. */
  isAllowed: boolean
  isEphemeral: boolean
}

/** What a policy says about hosts, ports and addresses. It opens nothing. */
export class NetworkRules {
  private readonly ephemeral: ReturnType<typeof parseEndpoint>[]
  private readonly allowlist: string[]
  private readonly services: ServiceGrant[]

  constructor(
    private readonly policy: Policy,
    services: ServiceGrant[] = [],
  ) {
    this.services = services.map((service) => ({ ...service, host: canonicalHost(service.host) }))
    this.ephemeral = [
      ...policy.ephemeralHosts.map(parseEndpoint),
      ...this.services.filter(({ isAllowed, isEphemeral }) => isAllowed && isEphemeral),
    ]
    this.allowlist = policy.networkAllowlist.map(canonicalHost)
  }

  checkUrl(url: URL): void {
    if (url.username || url.password) {
      throw denial(
        `the URL for ${url.host} holds a user name or password`,
        'Send credentials in an Authorization header, from a secret reference.',
      )
    }
    const scheme = url.protocol.slice(0, -1)
    if (!this.policy.network.allowedSchemes.some((allowed) => allowed === scheme)) {
      throw denial(`${scheme}://${url.host} is refused: ${scheme} is not in policy.network.allowedSchemes`)
    }
  }

  /** All that can be decided without DNS. `host` is canonical. */
  scopeOf(host: string, port: number): Scope {
    const endpoint = endpointOf(host, port)
    const entries = this.ephemeralEntries(host, port)
    const kind = knownKind(host)
    const services = this.servicesAt(host, port)
    const isDeclared = services.some(({ isAllowed }) => isAllowed)
    if (entries.length === 0 && !isDeclared && !this.allowlist.some((pattern) => matches(pattern, host))) {
      throw denial(
        `${endpoint} is in neither policy.networkAllowlist nor policy.ephemeralHosts`,
        kind === 'loopback'
          ? `If it lives and dies with the runner, add "${host}" to policy.ephemeralHosts.`
          : `Add "${host}" to policy.networkAllowlist, or to policy.ephemeralHosts if it lives and dies with the runner.`,
      )
    }
    const { allowedPorts } = this.policy.network
    const isNamed = isDeclared || allowedPorts.includes(port) || entries.some((entry) => entry.port === port)
    if (allowedPorts.length > 0 && !isNamed) {
      throw denial(`${endpoint} is refused: port ${port} is not in policy.network.allowedPorts`)
    }
    if (kind) this.checkKind(kind, `${host} is`, this.mayBePrivate(host, port))
    return entries.length > 0 || services.some(({ isEphemeral }) => isEphemeral)
      ? 'runner'
      : scopeOutsideRunner(host)
  }

  /** One bad answer refuses the host, since any of them may be the one that is dialled. */
  checkAnswers(host: string, port: number, addresses: string[]): void {
    const mayBePrivate = this.mayBePrivate(host, port)
    for (const address of addresses) {
      this.checkKind(addressKind(address), `${host} resolves to ${address}, which is`, mayBePrivate)
    }
  }

  /** Declaring a service on this machine is deliberate. Any other may turn out to be private without anyone meaning it. */
  private mayBePrivate(host: string, port: number): boolean {
    if (this.ephemeralEntries(host, port).length > 0) return true
    return knownKind(host) === 'loopback' && this.servicesAt(host, port).some(({ isAllowed }) => isAllowed)
  }

  private servicesAt(host: string, port: number): ServiceGrant[] {
    return this.services.filter((service) => service.port === port && isSameHost(service.host, host))
  }

  private checkKind(kind: AddressKind, subject: string, mayBePrivate: boolean): void {
    if (kind === 'unroutable') {
      throw denial(
        `${subject} an unspecified or multicast address, and no setting allows those`,
        'To reach this machine, use localhost.',
      )
    }
    if (kind !== 'public' && !mayBePrivate && !this.policy.network.allowPrivate) {
      throw denial(
        `${subject} a ${kind} address, and policy.network.allowPrivate is false`,
        'Set policy.network.allowPrivate, or add the host to policy.ephemeralHosts if it lives and dies with the runner.',
      )
    }
  }

  private ephemeralEntries(host: string, port: number) {
    return this.ephemeral.filter(
      (entry) => (entry.port ?? port) === port && (matches(entry.host, host) || isSameHost(entry.host, host)),
    )
  }
}

/** A loopback port that nobody vouched for may be a tunnel to anywhere. */
export function scopeOutsideRunner(host: string): Scope {
  return knownKind(host) === 'loopback' ? 'unknown' : 'external'
}

function isSameHost(one: string, other: string): boolean {
  return one === other || (thisMachine.has(one) && thisMachine.has(other))
}

function matches(pattern: string, host: string): boolean {
  return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : pattern === host
}

function denial(message: string, hint?: string): TaskError {
  return new TaskError('policy', message, { hint, outcome: 'not_applied' })
}
