// Judges what a call gave.
import type { Json } from '../../kernel/json.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import * as jq from '../../matching/jq/program.js'
import { faultIf, refuse } from '../argument-faults.js'
import type { OperationContext } from '../context.js'
import { judgesOf } from '../expectation.js'
import { failureOf } from '../response-expectations.js'
import type { CallArguments } from './arguments.js'
import { expectations, type Judge, statusMiss } from './expectations.js'
import type { Method } from './method.js'
import type { GrpcResult } from './result.js'

const bareMessage = { noun: 'message', fields: [], content: 'message', isContentOnly: true }

export interface Verdict {
  /** Whether `match` picks each message of a stream. */
  picks(messages: Json[]): Promise<boolean[]>
  /** `isStopped`: we ended the stream, so it has no status of its own. */
  failureOf(result: GrpcResult, isStopped: boolean): Promise<OperationError | undefined>
}

/** Refuses what cannot be judged, before the call is sent. */
export async function verdictOn(
  { givesStream }: Method,
  args: CallArguments,
  { secrets, task }: OperationContext,
): Promise<Verdict> {
  const misfits = givesStream ? ['contains', 'jqPath'] : ['expectCount', 'maxMessages']
  const gives = givesStream ? 'a stream: pick its messages with "match"' : 'one response'
  refuse(
    misfits.flatMap((key) =>
      faultIf(key in args, `"${key}" does not apply, since the method gives ${gives}`, key),
    ),
  )
  const { match, ...others } = args
  const picker =
    givesStream && match !== undefined
      ? await jq.JqProgram.compile(match, 'match', { root: bareMessage, seeksNone: args.expectCount === 0 })
      : undefined
  const stated = picker ? { expectCount: 1, ...others } : { ...others, ...(match !== undefined && { match }) }
  const judges = await judgesOf(expectations, stated, { ...jq, matchesBody: false, secrets })
  const isStated = args.status !== undefined || task?.expect?.statesOutcome === true
  const isOk: Judge = ({ status }) => statusMiss('OK', status)
  return {
    async picks(messages) {
      const verdicts = (await picker?.testEach(messages)) ?? messages.map(() => true)
      return verdicts.map((verdict) => {
        if (!(verdict instanceof jq.JqFault)) return verdict
        if (verdict.lacksField && args.expectCount !== 0) return false
        throw configError(`match cannot judge a message: ${verdict.message}`, { at: 'match' })
      })
    },
    failureOf(result, isStopped) {
      // After a wrong status there is no message, and every other finding would only say so.
      if (!isStated && !isStopped && result.status.name !== 'OK') return failureOf(result, [isOk], [])
      return failureOf(result, judges, task?.expect?.judge(result) ?? [])
    },
  }
}
