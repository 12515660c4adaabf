import protocolErrors from 'kafkajs/src/protocol/error.js'
import { messageOf } from '../../kernel/errors.js'
import { type Outcome, TaskError } from '../../kernel/failure.js'
import { NetworkError } from '../../kernel/network-error.js'
import { OperationError } from '../../kernel/operation-error.js'
import { endpointOf } from '../../net/address.js'
import type { Target } from './target.js'

const LEADER_NOT_AVAILABLE = 5

interface ProtocolError extends Error {
  /** Such as `NOT_LEADER_FOR_PARTITION`. */
  type: string
  retriable: boolean
}

export function brokerError(code: number): Error {
  return protocolErrors.createErrorFromCode(code)
}

export function noLeader(): Error {
  return brokerError(LEADER_NOT_AVAILABLE)
}

export function brokerErrorOf(error: unknown): ProtocolError | undefined {
  return error instanceof Error && error.name === 'KafkaJSProtocolError'
    ? (error as ProtocolError)
    : undefined
}

/** Whether another try may go better. */
export function mayPass(error: unknown): boolean {
  return error instanceof NetworkError ? error.reason !== 'tls' : brokerErrorOf(error)?.retriable === true
}

/** A fault of the brokers or the network, as agctl reports it. */
export function reported(error: unknown, target: Target, outcome: Outcome = 'not_applied'): Error {
  if (error instanceof OperationError || error instanceof TaskError) return error
  const { topic, topicAt, cluster, brokers } = target
  const type = brokerErrorOf(error)?.type
  const problem = type === undefined ? undefined : problemWithTopic(type)
  const message = problem
    ? `the topic "${topic}" ${problem}`
    : `Kafka: ${messageOf(error)}${type ? ` (${type})` : ''}`
  const addresses = brokers.map(({ host, port }) => endpointOf(host, port))
  return new OperationError('ConnectionError', message, {
    detail: { topic, cluster, brokers: addresses },
    findings: problem ? [{ message, at: [topicAt] }] : [],
    context: [['topic', `${topic} on ${addresses.join(', ')}`]],
    hint: hintFor(error),
    transient: mayPass(error),
    outcome,
    cause: error,
  })
}

function problemWithTopic(type: string): string | undefined {
  if (type === 'UNKNOWN_TOPIC_OR_PARTITION') return 'does not exist'
  if (type === 'TOPIC_AUTHORIZATION_FAILED') return 'is not open to this user'
  if (type === 'OFFSET_OUT_OF_RANGE') return 'dropped messages of the window before they were read'
  return undefined
}

function hintFor(error: unknown): string | undefined {
  if (brokerErrorOf(error)?.type === 'INVALID_RECORD') return 'A message to a compacted topic needs a key.'
  if (!(error instanceof NetworkError) || error.reason !== 'lost') return undefined
  return 'A broker also does that to a client without the TLS, certificate or login that it expects: see "ssl" and "sasl" in the config.'
}
