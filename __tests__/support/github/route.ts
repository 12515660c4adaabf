import type { IncomingHttpHeaders } from 'node:http'

export interface Call {
  method: string
  url: URL
  headers: IncomingHttpHeaders
  bytes: Buffer
  /** What the route's pattern captured. */
  params: string[]
}

export interface Answer {
  status?: number
  headers?: Record<string, string>
  /** Anything but a buffer is sent as JSON. */
  body?: unknown
}

/** The pattern is matched against `METHOD /path`. */
export type Route = [pattern: RegExp, handle: (call: Call) => Answer | Promise<Answer>]

export function jsonOf(call: Call) {
  return JSON.parse(call.bytes.toString())
}

export function twirp(service: string, method: string): RegExp {
  return new RegExp(`^POST /twirp/github\\.actions\\.results\\.api\\.v1\\.${service}/${method}$`)
}

export function twirpError(status: number, code: string, msg: string): Answer {
  return { status, body: { code, msg } }
}

/** An unsigned `ACTIONS_RUNTIME_TOKEN`. The cache reads its `ref`, to keep branches apart. */
export function runtimeToken(runId: number, jobId: number, ref: string): string {
  const parts = [{ alg: 'none' }, { scp: `Actions.Results:${runId}:${jobId}`, ref }]
  return `${parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')}.`
}

export function refOf(call: Call): string {
  return JSON.parse(Buffer.from(call.headers.authorization!.split('.')[1], 'base64url').toString()).ref
}

/** One page of a REST list, with GitHub's page sizes and `Link` header. */
export function pageOf<Item>(call: Call, items: Item[], wrap = (page: Item[]): unknown => page): Answer {
  const size = Math.min(Number(call.url.searchParams.get('per_page') ?? 30), 100)
  const page = Number(call.url.searchParams.get('page') ?? 1)
  const next = new URL(call.url)
  next.searchParams.set('page', String(page + 1))
  return {
    headers: page * size < items.length ? { link: `<${next}>; rel="next"` } : {},
    body: wrap(items.slice((page - 1) * size, page * size)),
  }
}
