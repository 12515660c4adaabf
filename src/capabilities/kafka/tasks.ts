import type { Capability } from '../../kernel/capability.js'
import type { Scope } from '../../kernel/effect.js'
import { TaskError } from '../../kernel/failure.js'
import { mapValues } from '../../kernel/json.js'
import { asText } from '../../matching/params.js'
import { endpointOf } from '../../net/address.js'
import type { Connector } from '../../net/connector.js'
import type { OperationContext } from '../../operations/context.js'
import { withDefaultHeaders } from '../../operations/http/payload.js'
import type { AssertArguments, ProduceArguments } from '../../operations/kafka/arguments.js'
import { prepareAssert } from '../../operations/kafka/assertion.js'
import { prepareConsume } from '../../operations/kafka/consume.js'
import { produceMessage } from '../../operations/kafka/produce.js'
import { type Endpoint, resolveTarget, type Target } from '../../operations/kafka/target.js'
import type { Reading } from '../../operations/kafka/window.js'
import { harnessCapability } from '../harness/capability.js'
import { mutation, observation } from '../harness/traits.js'

export const kafkaAssert = readingTask(prepareAssert)
export const kafkaConsume = readingTask(prepareConsume)

export const kafkaProduce = harnessCapability(async (args: ProduceArguments, harness, { call: { kind } }) => {
  const target = await resolveTarget(args, harness)
  const connector = await harness.connector()
  const scope = scopeOf(target, connector)
  const { key = null, message, headers = {} } = args
  return {
    effect: {
      ...mutation(scope),
      operation: kind,
      policyName: kind,
      summary: `produce to ${target.topic} on ${target.cluster}`,
      input: {
        ...addressOf(target),
        key,
        message,
        headers,
      },
    },
    execute({ idempotencyKey }) {
      const keyed = withDefaultHeaders(mapValues(headers, asText), { 'idempotency-key': idempotencyKey })
      return produceMessage({ ...args, headers: keyed }, target, harness, (leader) => {
        if (scope === 'runner') checkIsOnRunner(leader, connector)
      })
    },
  }
})

function readingTask(
  prepare: (args: AssertArguments, harness: OperationContext) => Promise<Reading>,
): Capability {
  return harnessCapability(async (args: AssertArguments, harness, context) => {
    const reading = await prepare(context.call.isProbe ? asProbe(args) : args, harness)
    const { target } = reading
    const { kind } = context.call
    return {
      effect: {
        ...observation(scopeOf(target, await harness.connector())),
        operation: kind,
        policyName: kind,
        summary: `read ${target.topic} on ${target.cluster}`,
        input: { ...addressOf(target), params: args.params ?? {} },
      },
      execute: () => reading.run({ nowMs: Date.now(), opensMs: context.windowStartMs() }),
    }
  })
}

/** The message in doubt may be from an attempt of which no record is left, so no start time is safe. */
function asProbe(args: AssertArguments): AssertArguments {
  return {
    fromBeginning: args.lookback === undefined,
    ...(args.timeout === undefined && { within: 0 }),
    ...args,
  }
}

/** A cluster dies with the runner only if all of its brokers do. */
function scopeOf({ brokers }: Target, connector: Connector): Scope {
  const scopes = brokers.map(({ host, port }) => connector.scopeOf(host, port))
  return (['unknown', 'external'] as const).find((scope) => scopes.includes(scope)) ?? 'runner'
}

/** The message was let through, and would be sent again, because it was to stay on the runner. */
function checkIsOnRunner({ host, port }: Endpoint, connector: Connector): void {
  if (connector.scopeOf(host, port) === 'runner') return
  const message = `the brokers are in policy.ephemeralHosts, and they name ${endpointOf(host, port)} as the leader, which is not`
  throw new TaskError('policy', message, {
    outcome: 'not_applied',
    hint: 'List all of a cluster in policy.ephemeralHosts, or none of it.',
  })
}

function addressOf({ brokers, topic }: Target) {
  return { brokers: brokers.map(({ host, port }) => endpointOf(host, port)), topic }
}
