import type { Format, Partitioner } from '../../config/config.js'
import { formats } from '../../config/shapes/kafka.js'
import * as argument from '../argument.js'
import { criteria } from './criteria.js'

const { count, jq, json, name, params, plugIn, required, seconds, timeout, toggle } = argument
const format = argument.argumentOf<Format>('text', { enum: formats }, { shown: 'FORMAT' })

const target = {
  topic: name('The topic.'),
  cluster: name(
    "A name under kafka.clusters in agctl.yaml. The default is the pattern's, else default_cluster, else the only one.",
    { help: 'a cluster in the config' },
  ),
  valueFormat: format('How values are encoded: json (the default), string, avro, protobuf or json_schema.', {
    help: 'json, string, avro, protobuf or json_schema',
  }),
  keyFormat: format('The same for keys. The default is string.', { help: 'the same for keys' }),
}

const window = {
  timeout: timeout("How long to wait for messages. The default is the cluster's timeout_seconds, else 30.", {
    help: 'how long to wait for messages',
  }),
  within: seconds('Like timeout, and it also waits for the broker and the topic.', {
    type: 'timeout',
    help: 'like --timeout, and it also waits for the broker and the topic',
  }),
  lookback: seconds('Open the window this many seconds ago.', {
    schema: { type: 'number', minimum: 0 },
    help: 'how far back to start (default: the timeout)',
  }),
  fromBeginning: toggle('Open the window at the earliest message.', {
    help: 'start at the earliest message',
  }),
  consumerGroup: name('Accepted and unused: reading joins no group.'),
}

export const produce = {
  ...target,
  topic: required(target.topic),
  message: required(
    json("The message's value, as JSON. null sends a tombstone.", {
      help: "the message's value, or null for a tombstone",
      secret: 'values',
      braces: 'content',
    }),
  ),
  key: json("The message's key, which chooses the partition.", {
    type: 'text',
    schema: { type: ['string', 'number', 'object'] },
    help: "the message's key",
  }),
  partitioner: argument.argumentOf<Partitioner>(
    'text',
    { enum: ['crc32', 'murmur2'] },
    { shown: 'HASH' },
  )("How the key chooses: crc32 as in librdkafka, which is the default, or murmur2 as in Java's producer.", {
    help: "crc32 (librdkafka's, the default) or murmur2 (Java's)",
  }),
  headers: argument.headers("The message's headers."),
}

export const consume = {
  ...target,
  topic: required(target.topic),
  ...window,
  match: criteria.match,
  expectCount: count('Stop at this many matches, and fail with fewer. 0 asserts that there is none.', {
    help: 'stop at this many matches, and fail with fewer',
  }),
  filterKey: jq('An old name for --match.', { only: 'command' }),
}

export const assert = {
  ...target,
  ...window,
  pattern: name('A name under kafka.patterns in agctl.yaml.', { help: 'a Kafka pattern in the config' }),
  ...criteria,
  absent: toggle('Assert that no message in the whole window matches.'),
  params,
  assertion: plugIn,
}

export type TargetArguments = argument.Values<typeof target>
export type WindowArguments = argument.Values<typeof window>
export type ProduceArguments = argument.Values<typeof produce>
export type ConsumeArguments = argument.Values<typeof consume>
export type AssertArguments = argument.Values<typeof assert>
