import { configError } from '../../kernel/operation-error.js'
import * as argument from '../argument.js'
import { type ArgumentFault, faultIf, refusePlugIn } from '../argument-faults.js'
import { operation } from '../operation.js'
import { mutation, observation } from '../traits.js'
import { criteria } from './criteria.js'

const { count, jq, json, name, params, plugIn, required, seconds, timeout, toggle } = argument
const format = argument.argumentOf<string>('text', { enum: ['json', 'string'] }, { shown: 'FORMAT' })

const target = {
  topic: name('The topic.'),
  cluster: name('A name under kafka.clusters in agctl.yaml.', { help: 'a cluster in the config' }),
  valueFormat: format('How values are encoded. The default is json.', { help: 'how values are encoded' }),
  keyFormat: format('How keys are encoded. The default is string.', { help: 'how keys are encoded' }),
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

const produce = {
  ...target,
  topic: required(target.topic),
  message: required(
    json("The message's value, sent as JSON.", { help: "the message's value", secret: 'values' }),
  ),
  key: json("The message's key, which chooses the partition.", {
    type: 'text',
    schema: { type: ['string', 'number'] },
    help: "the message's key",
  }),
  headers: argument.headers("The message's headers."),
}

const consume = {
  ...target,
  topic: required(target.topic),
  ...window,
  match: criteria.match,
  expectCount: count('Stop at this many matches, and fail with fewer. 0 asserts that there is none.', {
    help: 'stop at this many matches, and fail with fewer',
  }),
  filterKey: jq('An old name for --match.', { only: 'command' }),
}

const assert = {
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

export const kafkaOperations = [
  operation({
    name: 'kafka produce',
    help: 'Publish one message',
    arguments: produce,
    task: {
      description: 'Publishes one message, and waits until every in-sync replica has it.',
      traits: mutation('external'),
    },
    load: async () => (await import('./produce.js')).prepareProduce,
  }),
  operation({
    name: 'kafka consume',
    help: 'Read messages',
    arguments: consume,
    check: consumeFaults,
    task: {
      description: 'Reads the messages of a window.',
      traits: observation('external'),
      expectations: ['expectCount'],
    },
    load: async () => (await import('./consume.js')).prepareConsume,
  }),
  operation({
    name: 'kafka assert',
    help: 'Wait for a matching message, or assert that there is none',
    arguments: assert,
    check: assertFaults,
    command: {
      refuse({ timeout, within, assertion }) {
        if (timeout === undefined && within === undefined)
          throw configError('"kafka assert" needs --timeout or --within', { detail: { flag: '--timeout' } })
        refusePlugIn(assertion, /^(?:contains|match|pattern)$/, '--contains, --match or --pattern')
      },
    },
    task: {
      description: 'Waits for a matching message, or asserts that there is none.',
      traits: observation('external'),
      asserts: true,
      // The criteria say which message is meant, so a probe's `notApplied: { absent: true }` keeps them.
      expectations: ['absent'],
    },
    load: async () => (await import('./assertion.js')).prepareAssert,
  }),
]

function consumeFaults(given: object): ArgumentFault[] {
  return [
    ...faultIf('timeout' in given && 'within' in given, 'give either timeout or within', 'within'),
    ...faultIf(
      'match' in given && 'filterKey' in given,
      'give either match or its old name, filterKey',
      'match',
    ),
  ]
}

function assertFaults(given: object): ArgumentFault[] {
  const hasMode = ['pattern', ...Object.keys(criteria)].some((key) => key !== 'path' && key in given)
  return [
    ...consumeFaults(given),
    ...faultIf('path' in given && !('contains' in given), 'a path checks nothing without "contains"', 'path'),
    ...faultIf(!hasMode, 'say which message is meant: give pattern, contains or match'),
    ...faultIf(!('topic' in given || 'pattern' in given), 'give a topic or a pattern'),
  ]
}
