import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  isJSONRPCResponse,
  type JSONRPCMessage,
  type Transport,
  type TransportSendOptions,
} from '@modelcontextprotocol/client'
import { createParser } from 'eventsource-parser'
import type { McpServerDefinition } from '../../kernel/definitions.js'
import { messageOf } from '../../kernel/errors.js'
import { approximate, type Json, parseJson, stringifyJson, valueAt, withValueAt } from '../../kernel/json.js'
import { NetworkError } from '../../kernel/network-error.js'
import { isEventStream, type PeerLink, type Reply } from '../peers/link.js'

const FAREWELL_MS = 1000
const DEFAULT_RESUME_DELAY_MS = 250

interface OpenRequest {
  id: string | number
  controller: AbortController
  isAnswered: boolean
  lastEventId?: string
  resumeDelayMs: number
}

/**
 * Streamable HTTP over the run's connector. The library's own transport lets a call wait for its timeout when
 * its stream breaks, follows redirects, and rounds large numbers.
 */
export class ConnectorTransport implements Transport {
  sessionId: string | undefined
  onclose: Transport['onclose']
  onmessage: Transport['onmessage']
  private version: string | undefined
  private readonly requests = new Map<unknown, OpenRequest>()
  private readonly notices = new Set<Promise<unknown>>()

  constructor(
    private readonly link: PeerLink,
    private readonly server: McpServerDefinition,
  ) {}

  start(): Promise<void> {
    return Promise.resolve()
  }

  setProtocolVersion(version: string): void {
    this.version = version
  }

  async send(message: JSONRPCMessage, { headers }: TransportSendOptions = {}): Promise<void> {
    if (!('method' in message && 'id' in message)) return this.notify(message)
    const { id } = message
    const controller = new AbortController()
    const request = { id, controller, isAnswered: false, resumeDelayMs: DEFAULT_RESUME_DELAY_MS }
    this.requests.set(id, request)
    try {
      const reply = await this.exchange('POST', { message, headers, signal: controller.signal })
      if (message.method === 'initialize') this.sessionId = reply.headers['mcp-session-id']
      await this.follow(request, reply)
    } finally {
      this.requests.delete(id)
    }
  }

  /** Gives cancellations a moment to arrive, and ends the session. */
  async close(): Promise<void> {
    for (const { controller } of this.requests.values()) controller.abort()
    const signal = AbortSignal.timeout(FAREWELL_MS)
    await Promise.race([Promise.allSettled(this.notices), sleep(FAREWELL_MS, undefined, { ref: false })])
    if (this.sessionId !== undefined) await Promise.allSettled([this.exchange('DELETE', { signal })])
    this.sessionId = undefined
    this.onclose?.()
  }

  private async notify(message: JSONRPCMessage): Promise<void> {
    if ('method' in message && message.method === 'notifications/cancelled') {
      this.requests.get(message.params?.requestId)?.controller.abort()
    }
    const notice = this.exchange('POST', { message })
    this.notices.add(notice)
    const reply = await notice.finally(() => this.notices.delete(notice))
    reply.discard()
  }

  private exchange(
    method: string,
    options: { message?: JSONRPCMessage; headers?: Record<string, string>; signal?: AbortSignal },
  ): Promise<Reply> {
    const { message, signal } = options
    const headers = {
      accept: 'application/json, text/event-stream',
      ...(message && { 'content-type': 'application/json' }),
      ...(this.version !== undefined && { 'mcp-protocol-version': this.version }),
      ...(this.sessionId !== undefined && { 'mcp-session-id': this.sessionId }),
      ...options.headers,
    }
    // The client bounds its requests, but not its notifications.
    const timeoutMs = signal ? undefined : this.server.timeoutSeconds * 1000
    const body = message && stringifyJson(message)
    return this.link.send({ url: this.server.url, method, headers, body, signal, timeoutMs })
  }

  /** A server that numbers its events may hang up at any time, and hands over the rest when asked. */
  private async follow(request: OpenRequest, first: Reply): Promise<void> {
    const { signal } = request.controller
    for (let reply = first; ;) {
      try {
        await this.read(request, reply)
      } catch (error) {
        const canResume = error instanceof NetworkError && error.reason === 'lost' && request.lastEventId
        if (!request.isAnswered && !canResume) throw error
      }
      if (request.isAnswered) return
      if (!request.lastEventId) throw lost('its reply ended without an answer')
      await sleep(request.resumeDelayMs, undefined, { signal })
      const headers = { 'last-event-id': request.lastEventId }
      reply = await this.exchange('GET', { headers, signal }).catch((error: unknown) => {
        throw lost(`its reply broke off, and could not be resumed: ${messageOf(error)}`)
      })
    }
  }

  private async read(request: OpenRequest, reply: Reply): Promise<void> {
    if (!isEventStream(reply)) {
      this.deliver(request, await text(reply.body))
      return
    }
    const decoder = new TextDecoder()
    const parser = createParser({
      onRetry: (ms) => (request.resumeDelayMs = ms),
      onEvent: ({ id, event = 'message', data }) => {
        request.lastEventId = id ?? request.lastEventId
        if (data && event === 'message') this.deliver(request, data)
      },
    })
    for await (const chunk of reply.body) parser.feed(decoder.decode(chunk, { stream: true }))
  }

  private deliver(request: OpenRequest, json: string): void {
    for (const message of messagesIn(json)) {
      if (isJSONRPCResponse(message) && message.id === request.id) request.isAnswered = true
      else if (!('method' in message)) throw new Error(`its reply does not answer the request: ${json}`)
      this.onmessage?.(message)
    }
  }
}

/** Version 2025-03-26 lets a server send several messages as one list. */
function messagesIn(json: string): JSONRPCMessage[] {
  let exact: Json
  try {
    exact = parseJson(json)
  } catch (cause) {
    throw new Error(`its reply is not JSON: ${json.trim() || '(empty)'}`, { cause })
  }
  const batch = Array.isArray(exact) && exact.length > 0 ? exact : [exact]
  return batch.map((message) => messageOfReply(message, json))
}

/** The library checks a message's own numbers, so only the tool's data keeps its exact digits. */
function messageOfReply(exact: Json, json: string): JSONRPCMessage {
  if (valueAt(exact, ['jsonrpc']) !== '2.0') throw new Error(`its reply is not JSON-RPC: ${json}`)
  const path = ['result', 'structuredContent']
  const data = valueAt(exact, path)
  const message = approximate(exact)
  return (data === undefined ? message : withValueAt(message, path, data)) as JSONRPCMessage
}

function lost(message: string): NetworkError {
  return new NetworkError('lost', message, { sent: true })
}
