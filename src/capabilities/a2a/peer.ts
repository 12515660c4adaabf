import { buffer, text } from 'node:stream/consumers'
import { AgentCard, SendMessageRequest, type StreamResponse } from '@a2a-js/sdk'
import { Client, JsonRpcTransportFactory, TenantTransportDecorator } from '@a2a-js/sdk/client'
import type { RunContext } from '../../kernel/capability.js'
import type { A2aPeerDefinition } from '../../kernel/definitions.js'
import { TaskError } from '../../kernel/failure.js'
import { isJsonObject, type Json, valueAt } from '../../kernel/json.js'
import { NetworkError } from '../../kernel/network-error.js'
import { webStreamOf } from '../../net/web-stream.js'
import { isEventStream, PeerLink } from '../peers/link.js'

const PROTOCOL_VERSION = '1.0'
const LARGEST_DOWNLOAD_BYTES = 16 * 2 ** 20

/** One A2A agent. Each request is bounded by its `timeoutSeconds`, and stays on its card's origin. */
export class Peer {
  private readonly link: PeerLink
  private client: Promise<Client> | undefined
  /** Known once the card has been read. */
  canStream = false

  constructor(
    private readonly definition: A2aPeerDefinition,
    context: RunContext,
    private readonly traceparent?: string,
  ) {
    this.link = new PeerLink(context, definition.headers)
  }

  open(signal: AbortSignal): Promise<Client> {
    return (this.client ??= this.inTime(signal, (bounded) => this.readCard(bounded)))
  }

  /** Asks for the task's id at once, since only that lets a later attempt go on. */
  send(messageId: string, message: string, signal: AbortSignal) {
    const request = SendMessageRequest.fromJSON({
      message: { messageId, role: 'ROLE_USER', parts: [{ text: message }] },
      configuration: { returnImmediately: true },
    })
    return this.ask(signal, (client, options) => client.sendMessage(request, options))
  }

  get(id: string, signal: AbortSignal) {
    return this.ask(signal, (client, options) => client.getTask({ id, tenant: '' }, options))
  }

  cancel(id: string, signal: AbortSignal) {
    const request = { id, tenant: '', metadata: undefined }
    return this.ask(signal, (client, options) => client.cancelTask(request, options))
  }

  /** Hands over the task's events for as long as `wantsMore` says so. */
  watch(id: string, signal: AbortSignal, wantsMore: (event: StreamResponse) => boolean): Promise<void> {
    return this.ask(signal, async (client, options) => {
      for await (const event of client.resubscribeTask({ id, tenant: '' }, options))
        if (!wantsMore(event)) return
    })
  }

  download(url: string, signal: AbortSignal): Promise<Buffer> {
    return this.inTime(signal, async (bounded) => {
      const request = { url: this.onOrigin(url), method: 'GET', maxBytes: LARGEST_DOWNLOAD_BYTES }
      return buffer((await this.link.send({ ...request, signal: bounded })).body)
    })
  }

  private async ask<Result>(
    signal: AbortSignal,
    request: (client: Client, options: { signal: AbortSignal }) => Promise<Result>,
  ): Promise<Result> {
    const client = await this.open(signal)
    return this.inTime(signal, (bounded) => request(client, { signal: bounded }))
  }

  private async inTime<Result>(signal: AbortSignal, work: (bounded: AbortSignal) => Promise<Result>) {
    const { timeoutSeconds } = this.definition
    const deadline = new AbortController()
    const silence = `it did not answer within its timeoutSeconds of ${timeoutSeconds}`
    const expire = () => deadline.abort(new NetworkError('timeout', silence, { sent: true }))
    const timer = setTimeout(expire, timeoutSeconds * 1000)
    try {
      return await work(AbortSignal.any([signal, deadline.signal]))
    } finally {
      clearTimeout(timer)
      deadline.abort()
    }
  }

  private async readCard(signal: AbortSignal): Promise<Client> {
    const headers = { accept: 'application/json', 'a2a-version': PROTOCOL_VERSION }
    const reply = await this.link.send({ url: this.definition.cardUrl, method: 'GET', headers, signal })
    const card = AgentCard.fromJSON(objectIn(await text(reply.body), 'its card'))
    // By the protocol's rule, a patch number does not count.
    const offer = card.supportedInterfaces.find(
      ({ protocolBinding, protocolVersion }) =>
        protocolBinding === 'JSONRPC' && protocolVersion.split('.', 2).join('.') === PROTOCOL_VERSION,
    )
    if (!offer) throw new Error(`its card offers no JSONRPC interface of version ${PROTOCOL_VERSION}`)
    this.canStream = card.capabilities?.streaming === true
    const url = this.onOrigin(offer.url)
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- the library exports no such class
    const factory = new JsonRpcTransportFactory({ fetchImpl: (_url, init) => this.post(url, init) })
    const transport = await factory.create(url, card)
    return new Client(offer.tenant ? new TenantTransportDecorator(transport, offer.tenant) : transport, card)
  }

  private async post(url: string, init: RequestInit = {}): Promise<Response> {
    const headers = Object.fromEntries(new Headers(init.headers))
    if (this.traceparent) headers.traceparent = this.traceparent
    const request = { url, method: 'POST', headers, body: init.body as string }
    const reply = await this.link.send({ ...request, signal: init.signal ?? undefined })
    if (isEventStream(reply))
      return new Response(webStreamOf(reply), { headers: { 'content-type': 'text/event-stream' } })
    const answer = objectIn(await text(reply.body), 'its reply')
    for (const path of [['result'], ['result', 'task']]) respellState(valueAt(answer, [...path, 'status']))
    return Response.json(answer)
  }

  /** The secret headers are for the card's origin alone. */
  private onOrigin(address: string): string {
    const { cardUrl } = this.definition
    const url = new URL(address, cardUrl)
    const { origin } = new URL(cardUrl)
    if (url.origin === origin) return url.href
    throw new TaskError('policy', `the A2A peer at ${origin} points to ${url.origin}, another origin`)
  }
}

function objectIn(json: string, noun: string): Json {
  try {
    const value = JSON.parse(json) as Json
    if (!isJsonObject(value)) throw new Error('it is another kind of value')
    return value
  } catch (cause) {
    throw new Error(`${noun} is not a JSON object: ${json.trim() || '(empty)'}`, { cause })
  }
}

/** Some peers still write `input-required` for `TASK_STATE_INPUT_REQUIRED`, which the library cannot read. */
function respellState(status: Json | undefined): void {
  if (!isJsonObject(status) || typeof status.state !== 'string' || !/^[a-z_-]+$/.test(status.state)) return
  status.state = `TASK_STATE_${status.state.toUpperCase().replaceAll('-', '_')}`
}
