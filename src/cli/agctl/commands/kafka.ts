import { configError } from '../../../harness/errors.js'
import type { Harness } from '../../../harness/harness.js'
import type { AssertArguments, ConsumeArguments, ProduceArguments } from '../../../harness/kafka/arguments.js'
import { resolveTarget } from '../../../harness/kafka/target.js'
import type { Json } from '../../../kernel/json.js'

// The lookback counts from the start of the process, so that a slow start cannot lose a message.
const clock = { nowMs: performance.timeOrigin }

export async function produce(args: ProduceArguments, harness: Harness): Promise<Json> {
  const { produceMessage } = await import('../../../harness/kafka/produce.js')
  return produceMessage(args, await resolveTarget(args, harness), harness)
}

export async function consume(args: ConsumeArguments, harness: Harness): Promise<Json> {
  const { prepareConsume } = await import('../../../harness/kafka/consume.js')
  return (await prepareConsume(args, harness)).run(clock)
}

export async function assert(args: AssertArguments, harness: Harness): Promise<Json> {
  if (args.timeout === undefined && args.within === undefined) {
    throw configError('"kafka assert" needs --timeout or --within', { detail: { flag: '--timeout' } })
  }
  const { prepareAssert } = await import('../../../harness/kafka/assertion.js')
  return (await prepareAssert(args, harness)).run(clock)
}
