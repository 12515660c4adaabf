import { text } from 'node:stream/consumers'
import { jsonOrText } from '../../../kernel/json.js'
import { messageOf } from '../../../kernel/errors.js'
import { TaskError } from '../../../kernel/failure.js'
import type { Connector } from '../../../net/connector.js'
import { webStreamOf } from '../../../net/web-stream.js'
import { streamHttp } from '../../../net/http.js'
import { type Speaker, statusFailure } from './faults.js'

const adapterKeyHeaders = ['authorization', 'x-api-key', 'x-goog-api-key']

export interface Destination extends Speaker {
  url: URL
  headers: Record<string, string>
  connector: Connector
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
  if (response.status >= 300) {
    const body = jsonOrText(await text(response.body).catch(messageOf))
    throw statusFailure(destination, { ...response, body })
  }
  // Node's own stream over a generator throws outside any promise when its reader gives up early.
  const type = response.headers['content-type'] ?? ''
  return new Response(webStreamOf(response), { headers: { 'content-type': type } })
}
