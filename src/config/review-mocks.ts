import { validateHeaderName, validateHeaderValue } from 'node:http'
import { messageOf } from '../kernel/errors.js'
import { paramNames, stringsIn } from '../matching/params.js'
import type { Remark } from './config.js'
import { type HttpMocks, leftOutMocks, type Mocks, type Stub } from './shapes/mocks.js'

/** The name of a segment such as `{id}`. */
export const segmentName = (segment: string) => /^\{([A-Za-z_]\w*)\}$/.exec(segment)?.[1]

export function addressOf(listen: string): { host: string; port: number } | undefined {
  const [, bracketed, host = bracketed, port] = /^(?:\[([^\]]+)\]|([^:\s/]+)):(\d{1,5})$/.exec(listen) ?? []
  return host === undefined || Number(port) > 65_535 ? undefined : { host, port: Number(port) }
}

export const ADDRESS_HELP = 'write a host and a port, such as 127.0.0.1:18080 or [::1]:18080'

/** What would keep a stub from ever answering as it is written. No mock starts with one of these. */
export function mockErrors(http: HttpMocks | undefined): Remark[] {
  if (!http) return []
  return [
    ...(addressOf(http.listen) ? [] : [{ path: 'mocks.http.listen', message: ADDRESS_HELP }]),
    ...Object.entries(http.stubs).flatMap(([name, stub]) =>
      faultsOf(stub).map(([key, message]) => ({ path: `mocks.http.stubs.${name}.${key}`, message })),
    ),
  ]
}

function faultsOf({ method, path, capture = {}, response }: Stub): [key: string, message: string][] {
  const faults: [string, string][] = []
  if (!/^[A-Za-z-]+$/.test(method)) faults.push(['method', 'write one method, such as POST'])
  if (!path.startsWith('/')) faults.push(['path', 'it must start with "/"'])
  if (/[?#]/.test(path)) faults.push(['path', 'it cannot hold a query: ask for .query.NAME in match.jq'])
  if (path.split('/').some((segment) => /[{}]/.test(segment) && !segmentName(segment)))
    faults.push(['path', 'a {name} must be a whole segment'])
  for (const [name, value] of Object.entries(response.headers ?? {})) {
    try {
      validateHeaderName(name)
      validateHeaderValue(name, value)
    } catch (error) {
      faults.push([`response.headers.${name}`, messageOf(error)])
    }
  }
  for (const [name, { type }] of Object.entries(capture)) {
    const inText = [
      ...stringsIn(response.body).filter((text) => text !== `{${name}}`),
      ...stringsIn(response.headers),
    ]
    if (type === 'object' && paramNames(inText).includes(name))
      faults.push([`capture.${name}`, `an object can only stand for a whole value of the body: "{${name}}"`])
  }
  return faults
}

export function mockWarnings(mocks: Mocks = {}): Remark[] {
  const stubs = Object.entries(mocks.http?.stubs ?? {})
  const hidden = stubs.flatMap(([name, stub], index) => {
    const [earlier] = stubs.slice(0, index).find(([, other]) => hides(other, stub)) ?? []
    const message = `it never answers, since "${String(earlier)}" comes first and matches all that it does`
    return earlier === undefined ? [] : [{ path: `mocks.http.stubs.${name}`, message }]
  })
  const unserved = Object.entries(leftOutMocks)
    .filter(([part]) => part in mocks)
    .map(([part, what]) => ({
      path: `mocks.${part}`,
      message: `this agctl has no ${what}, so it is ignored`,
    }))
  return [...hidden, ...unserved]
}

function hides(first: Stub, second: Stub): boolean {
  if (first.match?.body ?? first.match?.jq) return false
  const [wide, narrow] = [first.path.split('/'), second.path.split('/')]
  return (
    first.method.toUpperCase() === second.method.toUpperCase() &&
    wide.length === narrow.length &&
    wide.every((segment, index) => segment === narrow[index] || (segmentName(segment) && narrow[index]))
  )
}
