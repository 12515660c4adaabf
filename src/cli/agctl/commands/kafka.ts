import type { Json } from '../../../kernel/json.js'
import { configError } from '../../../kernel/operation-error.js'
import type { OperationContext } from '../../../operations/context.js'
import type {
  AssertArguments,
  ConsumeArguments,
  ProduceArguments,
} from '../../../operations/kafka/arguments.js'
import { resolveTarget } from '../../../operations/kafka/target.js'

// The lookback counts from the start of the process, so that a slow start cannot lose a message.
const clock = { nowMs: performance.timeOrigin }

export async function produce(args: ProduceArguments, context: OperationContext): Promise<Json> {
  const { produceMessage } = await import('../../../operations/kafka/produce.js')
  return produceMessage(args, await resolveTarget(args, context), context)
}

export async function consume(args: ConsumeArguments, context: OperationContext): Promise<Json> {
  const { prepareConsume } = await import('../../../operations/kafka/consume.js')
  return (await prepareConsume(args, context)).run(clock)
}

export async function assert(args: AssertArguments, context: OperationContext): Promise<Json> {
  if (args.timeout === undefined && args.within === undefined) {
    throw configError('"kafka assert" needs --timeout or --within', { detail: { flag: '--timeout' } })
  }
  const { prepareAssert } = await import('../../../operations/kafka/assertion.js')
  return (await prepareAssert(args, context)).run(clock)
}
