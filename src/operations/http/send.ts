import { isUtf8 } from 'node:buffer'
import { type Json, jsonOrText, mapValues, nestsDeeperThan } from '../../kernel/json.js'
import type { OperationContext } from '../context.js'
import type { Payload } from './payload.js'
import type { Request } from './request.js'
import type { HttpResult } from './result.js'
import { DEFAULT_TIMEOUT_SECONDS } from './service.js'
import { requestedUrl } from './url.js'

/** Printing or redacting a much deeper value would overflow the stack. */
const DEEPEST_BODY = 500
/** A response that keeps coming, such as a stream of events, is given up after this many timeouts. */
const TIMEOUTS_IN_ALL = 10
const utf8 = new TextDecoder()

/** One request, whatever its status. */
export async function send(
  {
    method,
    url,
    shownUrl,
    insecure,
    timeoutSeconds,
  }: Pick<Request, 'method' | 'url' | 'shownUrl' | 'insecure' | 'timeoutSeconds'>,
  payload: Payload,
  context: OperationContext,
  lateMs?: number,
): Promise<HttpResult> {
  const [{ sendInTime }, connector] = await Promise.all([
    import('../../net/timed-http.js'),
    context.connector(),
  ])
  const startMs = performance.now()
  const timeoutMs = (timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000
  const {
    status,
    headers: joined,
    setCookies,
    body,
  } = await sendInTime(connector, {
    method,
    url,
    insecure,
    headers: mapValues(payload.headers, (value) =>
      Array.isArray(value) ? value.map(asBytes) : asBytes(value),
    ),
    body: payload.body,
    timeoutMs,
    wholeMs: timeoutMs * TIMEOUTS_IN_ALL,
    patienceMs: lateMs === undefined ? undefined : lateMs - startMs,
    signal: context.signal,
  })
  // A cookie's date holds a comma, so joined cookies could not be told apart.
  const headers = { ...joined, ...(setCookies.length > 1 && { 'set-cookie': setCookies }) }
  context.secrets.learn({ headers })
  return {
    status_code: status,
    response_time_ms: Math.trunc(performance.now() - startMs),
    headers,
    body: bodyOf(textOf(body, joined['content-type'])),
    url: shownUrl ?? requestedUrl(url),
    method,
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
