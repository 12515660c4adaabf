import type { Execution } from '../../kernel/capability.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import * as jq from '../../matching/jq/program.js'
import { redirectStatuses } from '../../net/redirect.js'
import { retryAfterMs } from '../../net/retry-after.js'
import { isTransientStatus, outcomeOfStatus } from '../../net/status-outcome.js'
import type { OperationContext } from '../context.js'
import { judgesOf } from '../expectation.js'
import type { Prepared } from '../operation.js'
import { failureOf } from '../response-expectations.js'
import type { HttpArguments } from './arguments.js'
import { expectations, type Judge } from './expectations.js'
import type { ContractCheck } from './openapi/check.js'
import { withDefaultHeaders } from './payload.js'
import { buildRequest, type Request } from './request.js'
import type { HttpResult } from './result.js'
import { serviceAt } from './service.js'
import { effectOf, taskRequest } from './task.js'
import { sendUntilItHolds } from './tries.js'

export async function prepareRequest(args: HttpArguments, context: OperationContext): Promise<Prepared> {
  const request = context.task
    ? await taskRequest(args, context, context.task)
    : await buildRequest(args, context)
  const contract = await contractOf(request, args, context)
  return {
    effect: (task) => effectOf(request, args, context, task),
    run(execution) {
      const { idempotencyKey, traceparent } = execution ?? {}
      const headers = withDefaultHeaders(request.headers, { 'idempotency-key': idempotencyKey, traceparent })
      return callHttp({ ...request, headers }, args, context, execution, contract)
    },
  }
}

async function contractOf(request: Request, { openapi }: HttpArguments, context: OperationContext) {
  const { task } = context
  // Spelling out the service's address must not be a way round its contract.
  const withContract = Object.entries(task?.plan.services ?? {}).flatMap(([name, { settings }]) =>
    settings.openapi ? name : [],
  )
  const service = request.service ?? (await serviceAt(context, request.url, withContract))
  if (task && service?.openapi !== undefined) {
    const { contractCheckOf } = await import('./openapi/check.js')
    return contractCheckOf(service, service.openapi, task, openapi !== false)
  }
  if (!openapi) return undefined
  throw configError('there is no contract to check the response against', {
    at: 'openapi',
    hint: 'Ask a service that has "openapi".',
  })
}

/**
 * Sends the request and checks the response. A task fails on a 3xx or 4xx that nothing expects, where the
 * command leaves it to its caller, and can send text that is not JSON.
 */
async function callHttp(
  request: Request,
  args: HttpArguments,
  context: OperationContext,
  execution: Execution | undefined,
  contract: ContractCheck | undefined,
): Promise<HttpResult> {
  const { secrets, task } = context
  const { matchesBody } = request
  const judges = await judgesOf(expectations, args, { ...jq, matchesBody, secrets })
  const expect = task?.expect
  if (args.status === undefined && !expect?.statesOutcome)
    judges.unshift(statusBelow(task ? 300 : 500, matchesBody ? undefined : args.match))
  return sendUntilItHolds(request, args, context, execution, async (response, hops) => {
    const breaches = contract?.(hops, execution) ?? []
    const error = await failureOf(response, judges, [...(expect?.judge(response) ?? []), ...breaches])
    if (!error) return
    const { status_code: status } = response
    const isExpected = status === args.status || expect?.acceptsOutcome(response)
    throw new OperationError(error.type, error.message, {
      ...error.details,
      ...(task &&
        redirectStatuses.has(status) &&
        !args.followRedirects &&
        !isExpected && { hint: redirectHint(response) }),
      output: response,
      outcome: isExpected ? 'applied' : outcomeOfStatus(status),
      transient: isTransientStatus(status),
      retryAfterMs: retryAfterMs(response.headers['retry-after']?.toString()),
    })
  })
}

function statusBelow(limit: number, match: string | undefined): Judge {
  return async (response) => {
    const actual = response.status_code
    if (actual < limit || (match && (await judgesStatus(match, response)))) return undefined
    return {
      finding: { message: `the status is ${actual}` },
      failure: { mode: 'status', expected: `below ${limit}`, actual },
    }
  }
}

/**
 * Whether the predicate's verdict on this response turns on its status. The text alone cannot tell: the name may
 * be a field of the body, stand in a comment, or be made moot by an `or`. So other statuses are tried in its place.
 */
async function judgesStatus(match: string, response: HttpResult): Promise<boolean> {
  if (!match.includes('status_code')) return false
  const predicate = await jq.JqProgram.compile(match, 'match')
  const spelt = match.match(/\b[1-5]\d\d\b/g) ?? []
  const holdsWith = (status: number | null) =>
    predicate.test({ ...response, status_code: status }).catch(() => undefined)
  const verdict = await holdsWith(response.status_code)
  if (verdict === undefined) return false
  for (const status of new Set([...spelt.map(Number), 200, 599, -1, null])) {
    if ((await holdsWith(status)) === !verdict) return true
  }
  return false
}

/** The query is left out, since a redirect to a login page often carries a token there. */
function redirectHint({ status_code: status, headers: { location } }: HttpResult): string {
  const where = location
    ?.toString()
    .replace(/[?#].*/s, '')
    .replace(/\/\/[^/]*@/, '//')
  return `A redirect${where ? ` (to ${where})` : ''} is not followed. Say "followRedirects: true", or expect it with "status: ${status}".`
}
