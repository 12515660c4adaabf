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
): Promise<HttpResult> {
  const [{ sendHttp }, connector] = await Promise.all([import('../../net/http.js'), context.connector()])
  const startMs = performance.now()
  const { status, headers, body } = await sendHttp(connector, {
    method,
    url,
    insecure,
    // The client writes one byte for each character, so this sends UTF-8.
    headers: mapValues(payload.headers, (value) => Buffer.from(value).toString('latin1')),
    body: payload.body,
    timeoutMs: (timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
    signal: context.signal,
  })
  context.secrets.learn({ headers })
  return {
    status_code: status,
    response_time_ms: Math.trunc(performance.now() - startMs),
    headers,
    body: bodyOf(textOf(body, headers['content-type'])),
    url: shownUrl ?? requestedUrl(url),
    method,
  }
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
