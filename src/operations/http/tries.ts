import type { Execution } from '../../kernel/capability.js'
import type { Expect } from '../../kernel/expect.js'
import { type Outcome, TaskError } from '../../kernel/failure.js'
import { NetworkError } from '../../kernel/network-error.js'
import { OperationError } from '../../kernel/operation-error.js'
import { exportsTraces } from '../../kernel/trace.js'
import { outcomeOfStatus } from '../../net/status-outcome.js'
import type { OperationContext } from '../context.js'
import { within } from '../within.js'
import type { HttpArguments } from './arguments.js'
import { jarOfFile } from './cookies.js'
import type { Hop } from './exchange.js'
import { payloadOf } from './payload.js'
import { furthest, outcomeOfHops } from './redirects.js'
import type { Request } from './request.js'
import type { HttpResult } from './result.js'
import { send } from './send.js'

/** Throws if the response is not as expected. `hops` end with its own. */
type Check = (response: HttpResult, hops: Hop[]) => Promise<void>

/** Sends the request once, or for as long as `within` asks. A failure says what was exchanged, and what that did. */
export async function sendUntilItHolds(
  request: Request,
  args: HttpArguments,
  context: OperationContext,
  execution: Execution | undefined,
  check: Check,
): Promise<HttpResult> {
  const { workingDirectory, signal, task } = context
  const payload = await payloadOf(request, workingDirectory, task !== undefined)
  const isShared = args.cookies ?? (task?.isStep || undefined)
  const jar = task && isShared && jarOfFile(task)
  const onJarChange = () => isShared && execution?.noteCookies()
  let hops: Hop[] = []
  let outcome: Outcome = 'not_applied'

  async function tryOnce(lateMs?: number): Promise<HttpResult> {
    hops = []
    try {
      const response = await send(request, payload, context, { lateMs, jar, onJarChange, hops })
      await check(response, hops)
      return response
    } catch (error) {
      outcome = furthest([outcome, outcomeOfHops(hops, lastOutcomeOf(error, hops, args, task?.expect))])
      throw error
    }
  }

  try {
    return await within(args.within, signal, tryOnce)
  } catch (error) {
    // The engine words an interruption itself, and keeps the context of an OperationError.
    const isRefusal = error instanceof TaskError && !signal.aborted
    if (!task && (isRefusal || signal.aborted)) throw error
    const { type, message, details } = OperationError.from(error)
    const evidence =
      task && (await import('./evidence.js')).evidenceOf(request, hops, details.findings ?? [], task)
    const rows = [...(evidence ?? []), ...(details.context ?? []), ...traceOf(execution, context)]
    const all = { ...details, outcome, context: rows }
    throw isRefusal ? new TaskError(error.kind, message, all) : new OperationError(type, message, all)
  }
}

/** Of the last hop alone. Undefined where the error does not tell, and its status has to. */
function lastOutcomeOf(
  error: unknown,
  hops: Hop[],
  args: HttpArguments,
  expect?: Expect,
): Outcome | undefined {
  if (error instanceof NetworkError && error.status !== undefined) {
    const isExpected = error.status === args.status || expect?.acceptsOutcome({ status_code: error.status })
    return isExpected ? 'applied' : outcomeOfStatus(error.status)
  }
  // A redirect that the policy refuses was not sent, but the request before it was.
  const isAboutNextHop = error instanceof TaskError && hops.at(-1)?.response !== undefined
  return isAboutNextHop ? undefined : OperationError.from(error).details.outcome
}

/** The service's own spans are under the same id. */
function traceOf(execution: Execution | undefined, { env }: OperationContext): [string, string][] {
  const [, traceId] = execution?.traceparent.split('-') ?? []
  return traceId !== undefined && exportsTraces(env) ? [['trace', traceId]] : []
}
