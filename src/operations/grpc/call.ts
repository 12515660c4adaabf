import type { Execution } from '../../kernel/capability.js'
import { messageOf } from '../../kernel/errors.js'
import { type Outcome, TaskError } from '../../kernel/failure.js'
import { type Json, valueAt } from '../../kernel/json.js'
import { configError, exitCodeOfType, OperationError } from '../../kernel/operation-error.js'
import type { CommandContext, OperationContext, Task } from '../context.js'
import { msSince } from '../elapsed.js'
import { furthest } from '../http/redirects.js'
import type { Prepared } from '../operation.js'
import { preview } from '../preview.js'
import { decodeMessage } from '../protobuf/decode.js'
import { encodeMessage } from '../protobuf/encode.js'
import { mutation, observation } from '../traits.js'
import { within } from '../within.js'
import type { CallArguments } from './arguments.js'
import { type Channel, withChannel } from './channel.js'
import { type Answer, exchange } from './exchange.js'
import { findMethod, isMarkedInFiles, type Method } from './method.js'
import { buildRequest, type Request } from './request.js'
import type { GrpcResult } from './result.js'
import { mayPass, outcomeOfStatus, statusName } from './status.js'
import { scopeOf } from './target.js'
import { type Verdict, verdictOn } from './verdict.js'

const DEFAULT_TIMEOUT_SECONDS = 30

export async function prepareCall(args: CallArguments, context: OperationContext): Promise<Prepared> {
  const request = await buildRequest(args, context)
  const { target, service, method, metadata, message } = request
  const { task } = context
  const isDeclared = args.readOnly === true && (!task || spellsReadOnly(task))
  // Preparing sends nothing, so a mark that only reflection would show cannot count here.
  const onlyReads = isDeclared || (!!task && (await isMarkedInFiles({ ...args, service, method }, context)))
  return {
    async effect() {
      const scope = await scopeOf(target, context)
      const requests = args.messages ?? [message ?? {}]
      return {
        ...(onlyReads ? observation(scope) : mutation(scope)),
        summary: `call ${service}/${method} at ${target.address}`,
        // Expectations are left out: correcting one does not make the call another.
        input: { address: target.address, service, method, metadata, messages: requests },
      }
    },
    run: (execution) => new Call(request, args, context, onlyReads, execution).run(),
  }
}

/** A model's arguments are not in the call's own input, and a model cannot vouch for a method. */
function spellsReadOnly({ call: { input } }: Task): boolean {
  return 'map' in input
    ? 'readOnly' in input.map
    : 'literal' in input && valueAt(input.literal, ['readOnly']) === true
}

/** What one try gave. */
interface Try {
  result: GrpcResult
  received: number
  isLastPicked: boolean
}

class Call {
  private readonly startMs = performance.now()
  private outcome: Outcome = 'not_applied'
  private last: Try | undefined

  constructor(
    private readonly request: Request,
    private readonly args: CallArguments,
    private readonly context: OperationContext | CommandContext,
    private readonly onlyReads: boolean,
    private readonly execution?: Execution,
  ) {}

  async run(): Promise<Json> {
    const { args, context, request } = this
    const tryOnce = () =>
      withChannel(request.target, context, args.timeout ?? DEFAULT_TIMEOUT_SECONDS, (channel) =>
        this.tryOn(channel),
      )
    try {
      const result = await within(args.within, context.signal, tryOnce)
      this.printStream()
      return result
    } catch (thrown) {
      if (thrown instanceof TaskError && !context.signal.aborted) throw thrown
      const error = OperationError.from(thrown)
      if (this.printStream(error)) return null
      throw new OperationError(error.type, error.message, {
        ...error.details,
        outcome: this.outcome,
        output: this.last?.result,
        context: this.evidence(),
      })
    }
  }

  private async tryOn(channel: Channel): Promise<GrpcResult> {
    const { args, context, request } = this
    this.last = undefined
    const method = await findMethod({ ...args, ...request }, channel, context)
    const isHarmless = this.onlyReads || method.hasNoSideEffects
    if (args.within && !isHarmless && context.task?.idempotency !== 'idempotent') {
      const message = `"within" would repeat ${request.method}: it is only for a call that says "readOnly", or a method without side effects`
      throw configError(message, { at: 'within' })
    }
    const verdict = await verdictOn(method, { ...args, match: request.match }, context)
    const messages = (await request.messages(method.takesStream)).map((json) => this.encoded(method, json))
    const answer = await this.send(channel, method, messages)
    const before = this.outcome
    const note = (outcome: Outcome) => (this.outcome = isHarmless ? before : furthest([before, outcome]))
    note(outcomeOf(answer, messages.length))

    this.last = await this.read(answer, method, verdict)
    const { result } = this.last
    // A signal is how the command's stream is meant to end.
    const isInterrupted =
      !context.task && method.givesStream && context.signal.aborted && answer.messages.length > 0
    if (answer.fault && !isInterrupted) throw answer.fault
    const isExpected =
      result.status.name === statusName(args.status ?? '') || context.task?.expect?.acceptsOutcome(result)
    if (isExpected) note('applied')
    const failure = await verdict.failureOf(result, answer.isStopped ?? isInterrupted)
    if (!failure) return result
    throw new OperationError(failure.type, failure.message, {
      ...failure.details,
      transient: mayPass(result.status),
    })
  }

  private encoded({ input }: Method, json: Json): Uint8Array {
    const { service, method } = this.request
    try {
      return encodeMessage(input, json)
    } catch (cause) {
      throw configError(`the message does not fit ${method}: ${messageOf(cause)}`, {
        at: this.args.messages ? 'messages' : 'message',
        detail: { service, method },
      })
    }
  }

  private send(channel: Channel, { givesStream }: Method, messages: Uint8Array[]): Promise<Answer> {
    const {
      args,
      request,
      context: { task },
    } = this
    const { traceparent, idempotencyKey } = this.execution ?? {}
    const byDefault = givesStream && !task ? undefined : DEFAULT_TIMEOUT_SECONDS
    return exchange(channel, {
      path: `${request.service}/${request.method}`,
      metadata: {
        ...(traceparent && { traceparent }),
        ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
        ...request.metadata,
      },
      messages,
      timeoutSeconds: args.timeout ?? task?.timeoutSeconds ?? byDefault,
      maxMessages: args.maxMessages,
    })
  }

  private async read(
    answer: Answer,
    { callType, givesStream, output }: Method,
    verdict: Verdict,
  ): Promise<Try> {
    const { target, service, method } = this.request
    const { status, metadata, trailers } = answer
    const unreadable = (why: string) =>
      new OperationError('ConnectionError', `the response of ${method} ${why}`)
    const isOne = !givesStream && status.name === 'OK'
    if (isOne && answer.messages.length !== 1)
      throw unreadable(`has ${answer.messages.length} messages, not one`)
    const all = answer.messages.map((bytes) => {
      try {
        return decodeMessage(output, bytes)
      } catch (cause) {
        throw unreadable(`is not a ${output.fullName.slice(1)}: ${messageOf(cause)}`)
      }
    })
    const picks = await verdict.picks(all)
    const result: GrpcResult = {
      target: target.address,
      service,
      method,
      call_type: callType,
      status,
      message: isOne ? (all[0] ?? null) : null,
      ...(givesStream && { messages: all.filter((_, index) => picks[index]) }),
      initial_metadata: metadata,
      trailers,
    }
    this.context.secrets.learn(result)
    return { result, received: all.length, isLastPicked: picks.at(-1) === true }
  }

  /** The command prints a stream of responses as lines. Returns whether it did. */
  private printStream(error?: OperationError): boolean {
    const { context, last } = this
    if (!('emit' in context) || !last?.result.messages) return false
    const { messages, status, trailers } = last.result
    messages.forEach((message, index) => {
      const isLast = last.isLastPicked && index === messages.length - 1
      context.emit({ event: 'message', message, trailers: isLast ? trailers : null })
    })
    context.emit({
      summary: true,
      messages: last.received,
      matched: messages.length,
      status,
      duration_ms: msSince(this.startMs),
      ...(error && { error: { type: error.type, message: error.message } }),
    })
    context.setExitCode(error ? exitCodeOfType[error.type] : 0)
    return true
  }

  private evidence(): [string, string][] {
    const { target, service, method, message } = this.request
    const { secrets } = this.context
    const { result } = this.last ?? {}
    const shown = { request: this.args.messages ?? message, response: result?.messages ?? result?.message }
    return [
      ['call', `${service}/${method} at ${target.address}`],
      ...Object.entries(shown).flatMap(([label, value]): [string, string][] =>
        value ? [[label, preview(value, secrets, 1000)]] : [],
      ),
    ]
  }
}

function outcomeOf({ status, fault, messages }: Answer, sent: number): Outcome {
  const outcome = fault ? outcomeOfFault(fault) : outcomeOfStatus[status.name]
  // A stream may be refused after a part of it has been done.
  const isPartway = messages.length > 0 || (sent > 1 && !fault)
  return outcome === 'not_applied' && isPartway ? 'uncertain' : outcome
}

/** A `TaskError` is an interruption, which may have come at any point. */
function outcomeOfFault(fault: Error): Outcome {
  return (fault instanceof TaskError ? undefined : OperationError.from(fault).details.outcome) ?? 'uncertain'
}
