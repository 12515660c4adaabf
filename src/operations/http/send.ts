import { isUtf8 } from 'node:buffer'
import { type Json, jsonOrText, mapValues, nestsDeeperThan } from '../../kernel/json.js'
import type { OperationContext } from '../context.js'
import { msSince } from '../elapsed.js'
import { cookiesIn, Jar } from './cookies.js'
import { headersSent, type Hop, type Sent } from './exchange.js'
import { headerOf, type Payload } from './payload.js'
import { redirected } from './redirects.js'
import type { Request } from './request.js'
import type { HttpResult } from './result.js'
import { DEFAULT_TIMEOUT_SECONDS } from './service.js'
import { requestedUrl } from './url.js'

/** Printing or redacting a much deeper value would overflow the stack. */
const DEEPEST_BODY = 500
/** A response that keeps coming, such as a stream of events, is given up after this many timeouts. */
const TIMEOUTS_IN_ALL = 10
const utf8 = new TextDecoder()

type Target = Pick<
  Request,
  'method' | 'url' | 'shownUrl' | 'insecure' | 'timeoutSeconds' | 'followRedirects' | 'service'
>

interface SendOptions {
  /** See `within`. */
  lateMs?: number
  /** Without one, cookies last for the redirects of this request. `false` keeps and sends none. */
  jar?: Jar | false
  onJarChange?: () => void
  /** Gets each request before it goes out, so that a failure can tell how far it came. */
  hops?: Hop[]
}

/** One request, whatever its status, and those that its redirects ask for if it follows them. */
export async function send(
  request: Target,
  payload: Payload,
  context: OperationContext,
  { lateMs, jar = request.followRedirects === true && new Jar(), onJarChange, hops = [] }: SendOptions = {},
): Promise<HttpResult> {
  const { method, url, shownUrl, insecure, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = request
  const setCookies: string[] = []
  let totalMs = 0
  for (let sent: Sent = { method, url, insecure, ...payload }; ;) {
    const hop: Hop = {
      sent,
      cookie: jar ? await jar.headerFor(sent.url, headerOf(sent.headers, 'cookie')) : undefined,
    }
    hops.push(hop)
    const response = await sendOne(hop, context, timeoutSeconds * 1000, lateMs)
    const lines = [response.headers['set-cookie'] ?? []].flat()
    setCookies.push(...lines)
    const cookies = cookiesIn(setCookies, context.secrets)
    hop.response = {
      ...response,
      response_time_ms: (totalMs += response.response_time_ms),
      ...(shownUrl !== undefined && hops.length === 1 && { url: shownUrl }),
      ...(context.task && { cookies }),
    }
    if (jar && (await jar.keep(lines, sent.url))) onJarChange?.()
    const next =
      request.followRedirects && redirected(hops, request, await context.connector(), context.secrets)
    if (!next) return hop.response
    sent = next
  }
}

async function sendOne(
  hop: Hop,
  context: OperationContext,
  timeoutMs: number,
  lateMs: number | undefined,
): Promise<HttpResult> {
  const [{ sendInTime }, connector] = await Promise.all([
    import('../../net/timed-http.js'),
    context.connector(),
  ])
  const startMs = performance.now()
  const {
    status,
    headers: joined,
    setCookies,
    body,
  } = await sendInTime(connector, {
    ...hop.sent,
    headers: mapValues(headersSent(hop), (value) =>
      Array.isArray(value) ? value.map(asBytes) : asBytes(value),
    ),
    timeoutMs,
    wholeMs: timeoutMs * TIMEOUTS_IN_ALL,
    patienceMs: lateMs === undefined ? undefined : lateMs - startMs,
    signal: context.signal,
  })
  // A cookie's date holds a comma, so joined cookies could not be told apart.
  const headers = { ...joined, ...(setCookies.length > 1 && { 'set-cookie': setCookies }) }
  context.secrets.learn({ headers })
  hop.text = textOf(body, joined['content-type'])
  return {
    status_code: status,
    response_time_ms: msSince(startMs),
    headers,
    body: bodyOf(hop.text),
    url: requestedUrl(hop.sent.url),
    method: hop.sent.method,
  }
}

/** The client writes one byte for each character, so this sends UTF-8. */
function asBytes(text: string): string {
  return Buffer.from(text).toString('latin1')
}

function bodyOf(text: string): Json {
  const body = jsonOrText(text)
  return text.length > 2 * DEEPEST_BODY && nestsDeeperThan(DEEPEST_BODY, body) ? text : body
}

/** Servers often declare Latin-1 and send UTF-8, so the charset counts only for bytes that are not UTF-8. */
function textOf(bytes: Uint8Array, contentType = ''): string {
  if (isUtf8(bytes)) return utf8.decode(bytes)
  const charset = /;\s*charset="?([\w-]+)/i.exec(contentType)?.[1]
  try {
    return new TextDecoder(charset).decode(bytes)
  } catch {
    return utf8.decode(bytes)
  }
}
