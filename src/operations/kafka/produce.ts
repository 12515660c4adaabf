import produce from 'kafkajs/src/protocol/requests/produce/index.js'
import type { Format } from '../../config/config.js'
import { isRegistryFormat } from '../../config/kafka-review.js'
import { type Json, type JsonObject, mapValues, numberFromDigits, stringifyJson } from '../../kernel/json.js'
import { asText } from '../../matching/params.js'
import type { OperationContext } from '../context.js'
import { withDefaultHeaders } from '../http/payload.js'
import type { Prepared } from '../operation.js'
import { mutation } from '../traits.js'
import type { ProduceArguments } from './arguments.js'
import { brokerErrorOf, reported } from './faults.js'
import { type Side, timestampOf } from './message.js'
import { checkPartitioner, placeFor } from './partitioner.js'
import { inSession, SETTLING_MS } from './patience.js'
import { LATEST } from './session.js'
import { resolveTarget, type Target } from './target.js'
import { addressOf, checkLeader, scopeOf } from './task.js'

const PRODUCE = { api: produce, key: 0, oldest: 3 }
const ALL_REPLICAS = -1
const DELIVERY_TIMEOUT_MS = 30_000

/** A broker gives these before it appends. After any other, even "not the leader", the message may be in the log. */
const refusals = new Set([
  'CORRUPT_MESSAGE',
  'INVALID_RECORD',
  'INVALID_TIMESTAMP',
  'INVALID_TOPIC_EXCEPTION',
  'MESSAGE_TOO_LARGE',
  'NOT_ENOUGH_REPLICAS',
  'RECORD_LIST_TOO_LARGE',
  'TOPIC_AUTHORIZATION_FAILED',
])

interface Acknowledgement {
  topics: { partitions: { baseOffset: string; logAppendTime: string }[] }[]
}

export async function prepareProduce(args: ProduceArguments, context: OperationContext): Promise<Prepared> {
  checkPartitioner(args.partitioner)
  const target = await resolveTarget(args, context)
  const { key = null, message, headers = {} } = args
  return {
    effect: async () => ({
      ...mutation(scopeOf(target, await context.connector())),
      summary: `produce to ${target.topic} on ${target.cluster}`,
      input: { ...addressOf(target), key, message, headers },
    }),
    run: (execution) => produceMessage(args, target, context, execution?.idempotencyKey),
  }
}

async function contentOf(
  { key = null, message }: ProduceArguments,
  target: Target,
  context: OperationContext,
) {
  const frame =
    target.registry && (await import('./registry/encoder.js')).openEncoder(target.registry, target, context)
  const encode = (given: Json, side: Side, format: Format) => {
    // A record with no value at all is a tombstone, which deletes its key from a compacted topic.
    if (given === null) return null
    if (frame && isRegistryFormat(format)) return frame(given, side, format)
    return side === 'value' && format === 'json' ? stringifyJson(given) : asText(given)
  }
  return {
    key: await encode(key, 'key', target.keyFormat),
    value: await encode(message, 'value', target.valueFormat),
  }
}

/** Sends the message once, and never again. */
async function produceMessage(
  args: ProduceArguments,
  target: Target,
  context: OperationContext,
  idempotencyKey?: string,
): Promise<JsonObject> {
  const { topic } = target
  const { key, value } = await contentOf(args, target, context)
  const headers = withDefaultHeaders(mapValues(args.headers ?? {}, asText), {
    'idempotency-key': idempotencyKey,
  })
  const settledMs = performance.now() + SETTLING_MS
  const isPatient = (error: unknown) => brokerErrorOf(error) !== undefined && performance.now() < settledMs
  return inSession(target, context, isPatient, async (session) => {
    const { leader, partition } = placeFor(key, await session.leaders({ create: true }), target.partitioner)
    if (context.task) checkLeader(leader, target, await context.connector())
    // A new topic's leader may not know of it yet. This question, unlike the message, can be repeated.
    await session.offsets({ ...leader, partitions: [partition] }, LATEST)
    const connection = await session.connectionTo(leader)
    const timestamp = Date.now()
    const topicData = [{ topic, partitions: [{ partition, messages: [{ key, value, headers, timestamp }] }] }]
    const exchange = connection.exchangeFor(PRODUCE, {
      acks: ALL_REPLICAS,
      timeout: DELIVERY_TIMEOUT_MS - 1000,
      topicData,
    })
    try {
      const { topics } = await connection.send<Acknowledgement>(exchange, DELIVERY_TIMEOUT_MS)
      const written = topics[0]?.partitions[0]
      if (!written) throw new Error(`the broker at ${connection.name} did not acknowledge the message`)
      const { baseOffset, logAppendTime } = written
      return {
        topic,
        partition,
        offset: numberFromDigits(baseOffset),
        key: key === null ? null : asText(args.key ?? null),
        timestamp: timestampOf(logAppendTime === '-1' ? timestamp : Number(logAppendTime)),
      }
    } catch (error) {
      throw reported(
        error,
        target,
        refusals.has(brokerErrorOf(error)?.type ?? '') ? 'not_applied' : 'uncertain',
      )
    }
  })
}
