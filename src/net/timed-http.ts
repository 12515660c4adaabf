import { setMaxListeners } from 'node:events'
import { NetworkError } from '../kernel/network-error.js'
import type { Connector } from './connector.js'
import { type HttpRequest, streamHttp } from './http.js'

/** A timer holds 24 days at most, and fires at once past that. */
const LONGEST_TIMER_MS = 2 ** 31 - 1
/** A response that starts late still gets this long for its body. */
const SHORTEST_BODY_MS = 1000

interface TimedRequest extends HttpRequest {
  timeoutMs: number
  signal: AbortSignal
  /** The longest that the whole exchange may take. */
  wholeMs: number
  /** After this long a body that is still coming is given up. The response's head gets one timeout more. */
  patienceMs?: number
}

/** `sendHttp` with an end, however steadily the response drips. */
export async function sendInTime(connector: Connector, request: TimedRequest) {
  const { timeoutMs, wholeMs, patienceMs = Infinity } = request
  const startMs = performance.now()
  const controller = new AbortController()
  let timer: NodeJS.Timeout | undefined
  const giveUpAt = (wantedMs: number, status?: number) => {
    const limitMs = Math.min(wantedMs, wholeMs, LONGEST_TIMER_MS)
    const giveUp = () => {
      const message = `the response from ${new URL(request.url).host} did not end within ${Math.round(limitMs / 100) / 10} s`
      controller.abort(new NetworkError('timeout', message, { sent: true, status }))
    }
    clearTimeout(timer)
    timer = setTimeout(giveUp, Math.max(0, startMs + limitMs - performance.now()))
  }
  // `AbortSignal.any` would cost a second signal for each request, and weak references that outlive it.
  const passOn = () => controller.abort(request.signal.reason)
  setMaxListeners(0, request.signal)
  if (request.signal.aborted) passOn()
  else request.signal.addEventListener('abort', passOn)
  try {
    giveUpAt(Math.max(0, patienceMs) + timeoutMs)
    const { signal } = controller
    const { status, headers, setCookies, body } = await streamHttp(connector, { ...request, signal })
    giveUpAt(Math.max(patienceMs, performance.now() - startMs + SHORTEST_BODY_MS), status)
    const chunks: Buffer[] = []
    for await (const chunk of body) chunks.push(chunk)
    return { status, headers, setCookies, body: Buffer.concat(chunks) }
  } finally {
    request.signal.removeEventListener('abort', passOn)
    clearTimeout(timer)
  }
}
