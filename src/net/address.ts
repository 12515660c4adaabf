import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'

export type AddressKind = 'public' | 'private' | 'loopback' | 'unroutable'

const nonPublicV4 = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.0.2.0/24',
  '192.88.99.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '198.51.100.0/24',
  '203.0.113.0/24',
  '224.0.0.0/3',
]
// Documentation, and the two tunnels (Teredo, 6to4) whose addresses carry any IPv4 address.
const nonPublicV6 = ['2001:db8::/32', '2001::/32', '2002::/16']

export function addressKind(text: string): AddressKind {
  const address = ipaddr.process(text)
  const range = address.range()
  if (range === 'multicast' || /^(?:0\.0\.0\.0|::)$/.test(address.toString())) return 'unroutable'
  if (range === 'loopback') return 'loopback'
  const isIn = (cidr: string) => address.match(ipaddr.parseCIDR(cidr))
  const isPublic =
    address.kind() === 'ipv4' ? !nonPublicV4.some(isIn) : isIn('2000::/3') && !nonPublicV6.some(isIn)
  return isPublic ? 'public' : 'private'
}

/** One spelling for each host: `LOCALHOST.` is `localhost`; `0x7f.1` and `[::ffff:7f00:1]` are `127.0.0.1`. */
export function canonicalHost(host: string): string {
  const bare = withoutBrackets(host)
  if (isIP(bare)) return ipaddr.process(bare).toString()
  const url = `http://${bare}`
  const name = !/[/\\?#@:]/.test(bare) && URL.canParse(url) ? new URL(url).hostname : bare.toLowerCase()
  return name.replace(/\.$/, '')
}

export function withoutBrackets(host: string): string {
  return host.replace(/^\[(.*)\]$/, '$1')
}

/** What a canonical host is known to be without asking DNS. */
export function knownKind(host: string): AddressKind | undefined {
  if (isIP(host)) return addressKind(host)
  return host === 'localhost' || host.endsWith('.localhost') ? 'loopback' : undefined
}

export function endpointOf(host: string, port: number): string {
  const bare = withoutBrackets(host)
  return `${bare.includes(':') ? `[${bare}]` : bare}:${port}`
}

export function portOf(url: URL): number {
  return Number(url.port || (url.protocol === 'https:' ? 443 : 80))
}

/** Reads `host`, `host:port`, `::1` or `[::1]:port`. */
export function parseEndpoint(entry: string): { host: string; port?: number } {
  const [, host = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? []
  return { host: canonicalHost(host), port: port === undefined ? undefined : Number(port) }
}
