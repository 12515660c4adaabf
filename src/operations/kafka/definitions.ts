import { configError } from '../../kernel/operation-error.js'
import { type ArgumentFault, atMostOne, faultIf, refusePlugIn, waitingFaults } from '../argument-faults.js'
import { operation } from '../operation.js'
import { mutation, observation } from '../traits.js'
import { assert, consume, produce } from './arguments.js'
import { criteria } from './criteria.js'

export const kafkaOperations = [
  operation({
    name: 'kafka produce',
    help: 'Publish one message',
    arguments: produce,
    task: {
      description: 'Publishes one message, and waits until every in-sync replica has it.',
      output: { fields: ['topic', 'partition', 'offset', 'key', 'timestamp'] },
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
      output: {
        fields: ['topic', 'messages', 'count', 'timed_out', 'decode_errors'],
        headers: ['messages[*].headers'],
      },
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
      output: {
        fields: ['topic', 'matched', 'matching_message', 'messages_scanned', 'elapsed_ms', 'decode_errors'],
        headers: ['matching_message.headers'],
      },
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
    ...waitingFaults(given),
    ...atMostOne(given, ['filterKey', 'match'], 'match or its old name, filterKey'),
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
