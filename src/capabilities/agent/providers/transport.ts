import { preview } from '../../../harness/preview.js'
import { TaskError } from '../../../kernel/failure.js'
import { valueAt } from '../../../kernel/json.js'
import { jsonOrText } from '../../../harness/matching.js'
import type { Secrets } from '../../../kernel/secrets.js'
import type { Connector } from '../../../net/connector.js'
import { fetchThrough } from '../../../net/fetch.js'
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

/** Posts what an adapter built to the workflow's endpoint, with the workflow's key. Any status but 2xx is thrown. */
export async function post(destination: Destination, init: RequestInit): Promise<Response> {
  const { name, url, connector } = destination
  const headers = new Headers(init.headers)
  for (const header of adapterKeyHeaders) headers.delete(header)
  for (const [header, value] of Object.entries(destination.headers)) {
    // `Headers` would refuse it too, and quote it.
    if (/[^\t -~]/.test(value)) {
      const message = `the ${header} header of the provider ${name} holds a character that HTTP cannot carry`
      throw new TaskError('provider', message, { outcome: 'not_applied' })
    }
    headers.set(header, value)
  }
  const response = await fetchThrough(connector)(url, { ...init, headers })
  if (!response.ok) throw await statusFailure(destination, response)
  return response
}

async function statusFailure({ name, secrets }: Destination, response: Response): Promise<TaskError> {
  const { status, headers } = response
  const body = jsonOrText(await response.text().catch(() => ''))
  const explanation = preview(valueAt(body, ['error', 'message']) ?? body, secrets, 500)
  const requestId = headers.get('x-request-id') ?? headers.get('request-id')
  const transient = status === 429 || status >= 500
  return new TaskError('provider', `the provider ${name} answered ${status}: ${explanation}`, {
    outcome: status < 500 || status === 503 || status === OVERLOADED ? 'not_applied' : 'uncertain',
    transient,
    retryAfterMs: retryAfterMs(headers.get('retry-after') ?? undefined),
    context: requestId === null ? [] : [['request id', requestId]],
    hint: transient ? 'This may pass. Set retry on the agent or on its task to try again.' : hintFor(status),
  })
}

function hintFor(status: number): string | undefined {
  if (status === 401 || status === 403) return "Check the provider's credential."
  if (status === 404 || status < 400)
    return "Check the agent's model, and that the provider's endpoint is the full URL."
  return undefined
}
