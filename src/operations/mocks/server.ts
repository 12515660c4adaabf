import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { named } from '../../config/config.js'
import { ADDRESS_HELP, addressOf } from '../../config/review-mocks.js'
import { codeOf, messageOf } from '../../kernel/errors.js'
import { isJsonObject, type JsonObject } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import type { Secrets } from '../../kernel/secrets.js'
import { endpointOf } from '../../net/address.js'
import { CallLog, type Found, type Search } from './calls.js'
import type { MockEvent } from './events.js'
import { type Call, LARGEST_BODY_MIB, readCall } from './request.js'
import { render, type Reply, replyOf, Unfilled } from './response.js'
import { nearestStub, type ReadyStub, stubFor } from './stubs.js'

/** Answers requests from stubs. Every request gives an event, which holds no secret. */
export class MockServer {
  private readonly log = new CallLog()
  private readonly closing = new AbortController()
  /** Requests are judged one at a time, which keeps the calls in the order in which they came. */
  private judging: Promise<unknown> = Promise.resolve()
  private readonly server = createServer((request, response) => {
    // A client that goes away in mid-request has made no call, and one that gives up waiting needs no answer.
    this.serve(request, response).catch(() => response.destroy())
  })

  constructor(
    private readonly stubs: ReadyStub[],
    private readonly secrets: Secrets,
    private readonly onEvent: (event: MockEvent) => void,
  ) {
    // A pooled connection that the mock closed as the service reused it would fail a test by chance.
    this.server.keepAliveTimeout = 0
  }

  /** Gives the address, with the port that was picked for 0. */
  async listen(listen: string): Promise<string> {
    const address = addressOf(listen)
    if (!address) throw configError(`the mocks cannot listen on "${listen}": ${ADDRESS_HELP}`)
    await once(this.server.listen(address), 'listening').catch((error: unknown) => {
      const isBusy = codeOf(error) === 'EADDRINUSE'
      throw configError(
        `the mocks cannot listen on ${listen}: ${isBusy ? 'the port is in use' : messageOf(error)}`,
        {
          detail: { listen },
          hint: isBusy
            ? 'Stop what listens there, as with "agctl mock stop", or change mocks.http.listen.'
            : undefined,
        },
      )
    })
    return endpointOf(address.host, (this.server.address() as AddressInfo).port)
  }

  async find(search: Search): Promise<Found> {
    const { stub } = search
    const byName = Object.fromEntries(this.stubs.map((each) => [each.name, each]))
    named(byName, stub, { noun: 'stub', at: 'stub', type: 'TemplateNotFound', detail: { stub } })
    await this.judging
    return this.log.find(search)
  }

  async close(): Promise<void> {
    await this.judging
    this.closing.abort()
    const closed = new Promise((resolve) => this.server.close(resolve))
    this.server.closeAllConnections()
    await closed
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const timeMs = Date.now()
    const received = await readCall(request)
    const judged = this.judging.then(() => this.judge(received, request.url ?? '', timeMs))
    this.judging = judged.catch(() => undefined)
    const { status, headers, text, delayMs } = await judged
    if (delayMs) await sleep(delayMs, undefined, { signal: this.closing.signal })
    response.statusCode = status
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value)
    response.end(text)
  }

  private async judge(
    { call, bytes, isTooLarge }: Awaited<ReturnType<typeof readCall>>,
    target: string,
    timeMs: number,
  ): Promise<Reply & { delayMs?: number }> {
    let stub: ReadyStub | undefined
    const tell = (event: MockEvent['event'], fields: JsonObject) => {
      const whole = { event, ...(stub && { stub: stub.name }), method: call.method, path: target, ...fields }
      this.onEvent(this.secrets.redact(whole) as MockEvent)
    }
    try {
      // From here on its credentials are masked wherever they turn up, as in the service's own log.
      this.secrets.learn(call)
      if (isTooLarge) throw new Error(`its body is larger than ${LARGEST_BODY_MIB} MiB`)
      stub = await stubFor(call, this.stubs)
      if (!stub) {
        tell('http.unmatched', { status: 404, nearest: nearestStub(call, this.stubs, this.secrets) ?? null })
        return replyOf(404, { mock_error: 'no matching stub' })
      }
      this.log.add({ stub: stub.name, timeMs, bytes, call })
      const { reply, missing } = await render(stub, call)
      for (const capture of missing) tell('capture.missing', capture)
      tell('http.hit', { status: reply.status, duration_ms: Date.now() - timeMs + stub.delay_ms })
      return { ...reply, delayMs: stub.delay_ms }
    } catch (error) {
      const [status, reason] = [isTooLarge ? 413 : 500, this.secrets.redactText(messageOf(error))]
      tell(eventOf(error, call), { status, reason })
      return replyOf(status, { mock_error: reason })
    }
  }
}

function eventOf(error: unknown, { body }: Call): MockEvent['event'] {
  const isUnparsed = error instanceof Unfilled && body !== null && !isJsonObject(body)
  return isUnparsed ? 'http.body_parse_skipped' : 'http.error'
}
