import { messageOf } from '../../../kernel/errors.js'
import { TaskError } from '../../../kernel/failure.js'
import { type Json, stringifyJson, valueAt } from '../../../kernel/json.js'
import { NetworkError } from '../../../kernel/network-error.js'
import type { Secrets } from '../../../kernel/secrets.js'
import type { HttpResponse } from '../../../net/http.js'
import { retryAfterMs } from '../../../net/retry-after.js'
import { preview } from '../../../operations/preview.js'

/** Overloaded, at Anthropic. Like a 503, it is answered before any work is done. */
const OVERLOADED = 529

/** OpenAI's and Anthropic's codes for money that has run out. They come with a 429, as a rate limit does. */
const spentCodes = /insufficient_quota|credit_balance_exhausted|(?:spend|usage)_limit_(?:exceeded|reached)/
const passingCodes = /overload|rate_limit|too_many_requests|slow_down|capacity|server_error|api_error|timeout/

const hints = {
  passing: 'This may pass. Set retry on the agent or on its task to try again.',
  spent:
    "The account's quota or credit is used up, and asking again will not help. Check it at the provider.",
  credential: "Check the provider's credential.",
  address: "Check the agent's model, and that the provider's endpoint is the full URL.",
}

/** The provider's name, and what must not be quoted from its answers. */
export interface Speaker {
  name: string
  secrets: Secrets
}

/** The error object of a body or of a stream's event. Gemini wraps it in a list at times. */
export function errorIn(reply: Json): Json | undefined {
  return [['error'], [0, 'error'], ['response', 'error']]
    .map((path) => valueAt(reply, path))
    .find((error) => error !== undefined && error !== null)
}

export function statusFailure(speaker: Speaker, { status, headers, body }: HttpResponse<Json>): TaskError {
  const error = errorIn(body) ?? body
  const isSpent = status === 402 || saysSpent(error)
  // The vendors' own clients obey this header.
  const advice = headers['x-should-retry']
  const transient = !isSpent && (advice === undefined ? mayPass(status) : advice === 'true')
  const requestId = headers['x-request-id'] ?? headers['request-id']
  return new TaskError('provider', said(speaker, `answered ${status}`, error), {
    outcome: status < 500 || status === 503 || status === OVERLOADED ? 'not_applied' : 'uncertain',
    transient,
    retryAfterMs: waitMsOf(error, headers),
    context: requestId === undefined ? [] : [['request id', requestId]],
    hint: isSpent ? hints.spent : transient ? hints.passing : hintFor(status),
  })
}

/** An error that came after the status 200, as it does in a stream. Tokens may have been used by then. */
export function reportedFailure(speaker: Speaker, error: Json): TaskError {
  const isSpent = saysSpent(error)
  const transient =
    !isSpent && (mayPass(Number(valueAt(error, ['code']))) || passingCodes.test(codesOf(error)))
  return new TaskError('provider', said(speaker, 'reported an error', error), {
    outcome: 'uncertain',
    transient,
    retryAfterMs: waitMsOf(error),
    hint: isSpent ? hints.spent : transient ? hints.passing : undefined,
  })
}

/** No answer came, or none that can be read. The adapters' messages go on to quote whole replies. */
export function exchangeFailure(name: string, cause: unknown, wasSent = true): TaskError {
  const fault = cause instanceof NetworkError ? cause : undefined
  const sent = fault?.sent ?? wasSent
  const [firstLine = ''] = messageOf(cause).split(/\n|: Value: |: Text: /, 1)
  const problem = sent ? 'gave no usable reply' : 'could not be asked'
  return new TaskError('provider', `the provider ${name} ${problem}: ${firstLine}`, {
    outcome: sent ? 'uncertain' : 'not_applied',
    transient: fault !== undefined && fault.status === undefined,
    cause,
  })
}

function said({ name, secrets }: Speaker, verb: string, error: Json): string {
  return `the provider ${name} ${verb}: ${preview(valueAt(error, ['message']) ?? error, secrets, 500)}`
}

function mayPass(status: number): boolean {
  return status === 408 || status === 409 || status === 429 || (status >= 500 && status < 600)
}

function codesOf(error: Json): string {
  return stringifyJson([['type'], ['code'], ['details', 'error_code']].map((path) => valueAt(error, path)))
}

/** Gemini names each quota that was passed. One that counts by the day outlasts any retry. */
function saysSpent(error: Json): boolean {
  return (
    spentCodes.test(codesOf(error)) || stringifyJson(googleDetail(error, 'violations')).includes('PerDay')
  )
}

/** Azure gives milliseconds in a header of its own, and Gemini a duration such as `38s` in the body. */
function waitMsOf(error: Json, headers: Partial<Record<string, string>> = {}): number | undefined {
  const delay = googleDetail(error, 'retryDelay')
  return [
    parseFloat(headers['retry-after-ms'] ?? ''),
    retryAfterMs(headers['retry-after']),
    typeof delay === 'string' ? parseFloat(delay) * 1000 : undefined,
  ].find((ms) => ms !== undefined && ms >= 0)
}

function googleDetail(error: Json, key: string): Json | undefined {
  const details = valueAt(error, ['details'])
  return Array.isArray(details) ? details.map((detail) => valueAt(detail, [key])).find(Boolean) : undefined
}

function hintFor(status: number): string | undefined {
  if (status === 401 || status === 403) return hints.credential
  return status === 404 || status < 400 ? hints.address : undefined
}
