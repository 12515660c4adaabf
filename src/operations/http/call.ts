import type { Failure, Outcome } from '../../kernel/failure.js'
import { NetworkError } from '../../kernel/network-error.js'
import { OperationError } from '../../kernel/operation-error.js'
import { retryAfterMs } from '../../net/retry-after.js'
import { outcomeOfStatus } from '../../net/status-outcome.js'
import type { OperationContext } from '../context.js'
import { preview } from '../preview.js'
import { within } from '../within.js'
import type { HttpArguments } from './arguments.js'
import { compileExpectations, type Expectation, type Miss } from './expectations.js'
import { payloadOf } from './payload.js'
import type { Request } from './request.js'
import { type HttpResult, send } from './send.js'
import { requestedUrl } from './url.js'

const redirects = new Set([301, 302, 303, 307, 308])

/**
 * Sends the request and checks the response. A `task` fails on a 3xx or 4xx that nothing expects, where the
 * command leaves it to its caller, and can send text that is not JSON.
 */
export async function callHttp(
  request: Request,
  args: HttpArguments,
  context: OperationContext,
  caller: 'command' | 'task',
): Promise<HttpResult> {
  const { secrets, workingDirectory, signal } = context
  const failFrom = caller === 'task' ? 300 : 500
  const expectations = await compileExpectations(args, {
    matchesBody: request.matchesBody,
    failFrom,
    secrets,
  })
  const payload = await payloadOf(request, workingDirectory, caller === 'task')
  return within(args.within, signal, async () => {
    const response = await send(request, payload, context).catch((error: unknown) => {
      throw error instanceof NetworkError ? networkFailure(error, request, args) : error
    })
    const error = await judge(response, expectations)
    if (!error) return response
    const { status_code: status, body } = response
    throw new OperationError(error.type, error.message, {
      ...error.details,
      ...(caller === 'task' &&
        redirects.has(status) &&
        status !== args.status && { hint: redirectHint(response) }),
      output: response,
      outcome: outcomeOf(status, args.status),
      transient: status === 429 || status >= 500,
      retryAfterMs: retryAfterMs(response.headers['retry-after']),
      context: [requestLine(request), ['response', `${status} ${preview(body, secrets, 500)}`]],
    })
  })
}

/** One expectation that is false settles it. Otherwise one that could not be evaluated is an error. */
async function judge(response: HttpResult, expectations: Expectation[]): Promise<OperationError | undefined> {
  const misses: Miss[] = []
  const errors: OperationError[] = []
  for (const expectation of expectations) {
    const verdict = await expectation(response)
    if (verdict instanceof OperationError) errors.push(verdict)
    else if (verdict) misses.push(verdict)
  }
  const findings = [
    ...misses.map(({ finding }) => finding),
    ...errors.flatMap(({ details }) => details.findings ?? []),
  ]
  const message = findings.map((finding) => finding.message).join('; ')
  if (misses.length > 0) {
    const failures = misses.map(({ failure }) => failure)
    return new OperationError('AssertionError', message, { findings, detail: { response, failures } })
  }
  const [first] = errors
  if (!first) return undefined
  const detail = { ...first.details.detail, response }
  return new OperationError(first.type, message || first.message, { ...first.details, findings, detail })
}

function networkFailure(error: NetworkError, request: Request, args: HttpArguments): OperationError {
  const { type, message, details } = OperationError.from(error)
  const outcome = error.status === undefined ? details.outcome : outcomeOf(error.status, args.status)
  return new OperationError(type, message, { ...details, outcome, context: [requestLine(request)] })
}

function outcomeOf(status: number, expected: number | undefined): Outcome {
  return status === expected ? 'applied' : outcomeOfStatus(status)
}

/** The query is left out, since a redirect to a login page often carries a token there. */
function redirectHint({ status_code: status, headers: { location } }: HttpResult): string {
  const where = location?.replace(/[?#].*/s, '').replace(/\/\/[^/]*@/, '//')
  return `A redirect${where ? ` (to ${where})` : ''} is not followed. Ask for that address, or expect it with "status: ${status}".`
}

function requestLine({ method, url, shownUrl }: Request): Failure['context'][number] {
  return ['request', `${method} ${shownUrl ?? requestedUrl(url)}`]
}
