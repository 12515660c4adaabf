import { text } from 'node:stream/consumers'
import { preview } from '../../../harness/preview.js'
import { messageOf } from '../../../kernel/errors.js'
import { TaskError } from '../../../kernel/failure.js'
import { valueAt } from '../../../kernel/json.js'
import { jsonOrText } from '../../../harness/matching.js'
import type { Secrets } from '../../../kernel/secrets.js'
import type { Connector } from '../../../net/connector.js'
import { type HttpResponse, streamHttp } from '../../../net/http.js'
import { retryAfterMs } from '../../../net/retry-after.js'

/** Overloaded, at Anthropic. Like a 503, it is answered before any work is done. */
const OVERLOADED = 529
const adapterKeyHeaders = ['authorization', 'x-api-key', 'x-goog-api-key']

export interface Destination {
  /** The provider's name, for messages. */
  name: string
  url: URL
  headers: Record<string, string>
  connector: Connector
  secrets: Secrets
}

/** What an adapter passes to its `fetch`. Header names are in lower case. */
export type Sent = { headers: Record<string, string>; body: string; signal: AbortSignal }

/** Posts what an adapter built to the workflow's endpoint, with the workflow's key. Any status but 2xx is thrown. */
export async function post(destination: Destination, sent: Sent): Promise<Response> {
  const { name, url, connector } = destination
  for (const [header, value] of Object.entries(destination.headers)) {
    if (!/[^\t -~]/.test(value)) continue
    const message = `the ${header} header of the provider ${name} holds a character that HTTP cannot carry`
    throw new TaskError('provider', message, { outcome: 'not_applied' })
  }
  const adapters = Object.entries(sent.headers).filter(([header]) => !adapterKeyHeaders.includes(header))
  const headers = { ...Object.fromEntries(adapters), ...destination.headers }
  const request = { url, method: 'POST', headers, body: sent.body, signal: sent.signal, changesNothing: true }
  const response = await streamHttp(connector, request)
  if (response.status >= 300) throw await statusFailure(destination, response)
  return new Response(response.body, { headers: { 'content-type': response.headers['content-type'] ?? '' } })
}

async function statusFailure(
  { name, secrets }: Destination,
  { status, headers, body }: HttpResponse<AsyncIterable<Buffer>>,
): Promise<TaskError> {
  const reply = jsonOrText(await text(body).catch(messageOf))
  const explanation = preview(valueAt(reply, ['error', 'message']) ?? reply, secrets, 500)
  const requestId = headers['x-request-id'] ?? headers['request-id']
  const transient = status === 429 || status >= 500
  return new TaskError('provider', `the provider ${name} answered ${status}: ${explanation}`, {
    outcome: status < 500 || status === 503 || status === OVERLOADED ? 'not_applied' : 'uncertain',
    transient,
    retryAfterMs: retryAfterMs(headers['retry-after']),
    context: requestId === undefined ? [] : [['request id', requestId]],
    hint: transient ? 'This may pass. Set retry on the agent or on its task to try again.' : hintFor(status),
  })
}

function hintFor(status: number): string | undefined {
  if (status === 401 || status === 403) return "Check the provider's credential."
  if (status === 404 || status < 400)
    return "Check the agent's model, and that the provider's endpoint is the full URL."
  return undefined
}
