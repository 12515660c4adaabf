import type { CapabilityDescriptor } from '../../kernel/capability.js'
import { spliceJq } from '../../matching/jq/fill.js'
import { assertFaults, consumeFaults } from '../../operations/kafka/arguments.js'
import {
  argumentsSchema,
  paramsArgument,
  scalarMapArgument,
  secondsArgument,
  textArgument,
  withinArgument,
} from '../harness/arguments.js'
import { mutation, observation } from '../harness/traits.js'

const format = (description: string) => ({ description, enum: ['json', 'string'] })

const target = {
  topic: textArgument('The topic.'),
  cluster: textArgument('A name under kafka.clusters in agctl.yaml.'),
  valueFormat: format('How values are encoded. The default is json.'),
  keyFormat: format('How keys are encoded. The default is string.'),
}

const window = {
  timeout: secondsArgument(
    "How long to wait for messages. The default is the cluster's timeout_seconds, else 30.",
  ),
  within: { ...withinArgument, description: 'Like timeout, and it also waits for the broker and the topic.' },
  lookback: { description: 'Open the window this many seconds ago.', type: 'number', minimum: 0 },
  fromBeginning: { description: 'Open the window at the earliest message.', type: 'boolean' },
  consumerGroup: textArgument('Accepted and unused: reading joins no group.'),
}

const match = textArgument('A jq predicate on a message, such as .value.total > 0.')

const criteria = {
  pattern: textArgument('A name under kafka.patterns in agctl.yaml.'),
  contains: { description: "A subset of the message's value." },
  path: textArgument('A jq path to the part of the value that contains is compared with.'),
  match,
  absent: { description: 'Assert that no message in the whole window matches.', type: 'boolean' },
}

const reading = {
  traits: observation('external'),
  predictability: 'requires_execution',
  splices: { match: spliceJq, path: spliceJq },
} satisfies Partial<CapabilityDescriptor>

export const kafkaDescriptors: CapabilityDescriptor[] = [
  {
    kind: 'kafka.produce',
    policyName: 'kafka.produce',
    description: 'Publishes one message, and waits until every in-sync replica has it.',
    inputSchema: argumentsSchema(
      {
        ...target,
        message: { description: "The message's value, sent as JSON." },
        key: { description: "The message's key, which chooses the partition.", type: ['string', 'number'] },
        headers: scalarMapArgument("The message's headers."),
      },
      ['topic', 'message'],
    ),
    traits: mutation('external'),
    predictability: 'requires_execution',
    secretFields: ['headers'],
    secretValues: ['message'],
    load: async () => (await import('./tasks.js')).kafkaProduce,
  },
  {
    ...reading,
    kind: 'kafka.consume',
    policyName: 'kafka.consume',
    description: 'Reads the messages of a window.',
    inputSchema: argumentsSchema(
      {
        ...target,
        ...window,
        match,
        expectCount: {
          description: 'Stop at this many matches, and fail with fewer. 0 asserts that there is none.',
          type: 'integer',
          minimum: 0,
        },
      },
      ['topic'],
    ),
    expectations: ['expectCount'],
    check: consumeFaults,
    load: async () => (await import('./tasks.js')).kafkaConsume,
  },
  {
    ...reading,
    kind: 'kafka.assert',
    policyName: 'kafka.assert',
    description: 'Waits for a matching message, or asserts that there is none.',
    inputSchema: argumentsSchema({ ...target, ...window, ...criteria, params: paramsArgument }),
    asserts: true,
    // The other keys say which message is meant, so a probe's `notApplied: { absent: true }` keeps them.
    expectations: ['absent'],
    secretFields: ['params'],
    check: assertFaults,
    load: async () => (await import('./tasks.js')).kafkaAssert,
  },
]
