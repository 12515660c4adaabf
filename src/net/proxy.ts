import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'
import type { Environment } from '../kernel/capability.js'
import { TaskError } from '../kernel/failure.js'
import { canonicalHost, parseEndpoint, portOf } from './address.js'

/** The proxy that the environment names for `url`, unless `NO_PROXY` exempts it. */
export function proxyFromEnvironment(url: URL, env: Environment): URL | undefined {
  const scheme = url.protocol.slice(0, -1)
  const variable = [`${scheme}_proxy`, 'all_proxy']
    .flatMap((name) => [name, name.toUpperCase()])
    .find((name) => env[name])
  const value = variable && env[variable]
  if (!value) return undefined
  const exemptions = (env.no_proxy ?? env.NO_PROXY ?? '').split(/[\s,]+/).filter(Boolean)
  if (exemptions.some((entry) => exempts(entry, canonicalHost(url.hostname), portOf(url)))) return undefined
  const text = value.includes('://') ? value : `http://${value}`
  if (/^https?:/i.test(text) && URL.canParse(text)) return new URL(text)
  // The value is left out of the message: it may hold a password.
  throw new TaskError('error', `${variable} is not the URL of an http or https proxy`, {
    outcome: 'not_applied',
  })
}

function exempts(entry: string, host: string, port: number): boolean {
  if (entry === '*') return true
  if (ipaddr.isValidCIDR(entry)) {
    const range = ipaddr.parseCIDR(entry)
    const address = isIP(host) ? ipaddr.parse(host) : undefined
    return address?.kind() === range[0].kind() && address.match(range)
  }
  const exempt = parseEndpoint(entry.replace(/^\*?\./, ''))
  return (exempt.port ?? port) === port && (host === exempt.host || host.endsWith(`.${exempt.host}`))
}
