import type { Command, Flag } from '../command.js'
import { header, param } from './shared.js'

const topic: Flag = { type: 'text', shown: 'NAME', help: 'the topic' }

const target: Record<string, Flag> = {
  cluster: { type: 'text', shown: 'NAME', help: 'a cluster in the config' },
  'value-format': { type: 'text', shown: 'FORMAT', help: 'how values are encoded' },
  'key-format': { type: 'text', shown: 'FORMAT', help: 'how keys are encoded' },
}

const reading: Record<string, Flag> = {
  match: { type: 'text', shown: 'JQ', help: 'a jq predicate on a message' },
  timeout: { type: 'timeout', help: 'how long to wait for messages' },
  within: { type: 'timeout', help: 'like --timeout, and it also waits for the broker and the topic' },
  lookback: { type: 'seconds', help: 'how far back to start (default: the timeout)' },
  'from-beginning': { type: 'switch', help: 'start at the earliest message' },
  'consumer-group': { type: 'text', shown: 'NAME', help: 'accepted and unused: reading joins no group' },
  ...target,
}

export const kafkaCommands: Command[] = [
  {
    name: 'kafka produce',
    help: 'Publish one message',
    flags: {
      topic: { ...topic, required: true },
      message: { type: 'json', required: true, help: "the message's value" },
      key: { type: 'text', help: "the message's key" },
      header,
      ...target,
    },
    load: async () => (await import('../commands/kafka.js')).produce,
  },
  {
    name: 'kafka consume',
    help: 'Read messages',
    flags: {
      topic: { ...topic, required: true },
      'expect-count': { type: 'count', help: 'stop at this many matches, and fail with fewer' },
      'filter-key': { type: 'text', shown: 'JQ', help: 'an old name for --match' },
      ...reading,
    },
    load: async () => (await import('../commands/kafka.js')).consume,
  },
  {
    name: 'kafka assert',
    help: 'Wait for a matching message, or assert that there is none',
    flags: {
      topic,
      pattern: { type: 'text', shown: 'NAME', help: 'a Kafka pattern in the config' },
      param,
      contains: { type: 'json', help: "a subset of the message's value" },
      path: { type: 'text', shown: 'JQ', help: 'the part of the value that --contains is compared with' },
      absent: { type: 'switch', help: 'assert that no message in the whole window matches' },
      assertion: { type: 'text', shown: 'NAME', help: 'a plug-in assertion (there are none)' },
      ...reading,
    },
    load: async () => (await import('../commands/kafka.js')).assert,
  },
]
