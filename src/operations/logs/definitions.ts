import type { TaskTerms } from '../../kernel/capability.js'
import { type ArgumentFault, endingFaults, faultIf, waitingFaults } from '../argument-faults.js'
import { operation } from '../operation.js'
import { observation } from '../traits.js'
import { assert, filterKeys, query, tail } from './arguments.js'

const openings = ['since', 'lookback', 'fromBeginning']

export const logOperations = [
  operation({
    name: 'logs query',
    help: 'Read the entries of a log',
    arguments: query,
    check: readingFaults,
    task: {
      description: 'Reads the log entries of a window.',
      output: { fields: ['source', 'matched', 'scanned', 'truncated', 'entries'] },
      traits: observation('external'),
      exclusive: true,
    },
    load: async () => (await import('./query.js')).prepareQuery,
  }),
  operation({
    name: 'logs assert',
    help: 'Wait for a matching log entry, or assert that there is none',
    arguments: assert,
    check: (given, task) => [
      ...readingFaults(given, task),
      ...waitingFaults(given),
      ...faultIf(!task && countOf(openings, given) === 0, '"logs assert" needs --since or --from-beginning'),
      ...faultIf(
        countOf(filterKeys, given) === 0 && given.not !== true,
        'say which entry is meant: give level, logger, message or match',
      ),
    ],
    task: {
      description: 'Waits for a matching log entry, or asserts that there is none.',
      output: { fields: ['source', 'matched', 'matching_entry', 'entries_scanned', 'elapsed_ms'] },
      traits: observation('external'),
      asserts: true,
      exclusive: true,
      expectations: ['not'],
    },
    load: async () => (await import('./assertion.js')).prepareAssert,
  }),
  operation({
    name: 'logs tail',
    help: 'Print each new entry of a log',
    arguments: tail,
    check: (given) => [...readingFaults(given), ...endingFaults(given)],
    command: { handlesSignals: true },
    load: async () => (await import('./tail.js')).tail,
  }),
]

function readingFaults(given: Partial<Record<string, unknown>>, task?: TaskTerms): ArgumentFault[] {
  const sources = task ? 'source, file and service' : '--source and --file'
  return [
    ...faultIf(countOf(['source', 'file', 'service'], given) !== 1, `give one of ${sources}`),
    ...faultIf(countOf(openings, given) > 1, 'give only one of since, lookback and fromBeginning'),
    ...filterKeys.flatMap((key) => faultIf(given[key] === '', `${key} is empty`, key)),
  ]
}

function countOf(keys: readonly string[], given: Partial<Record<string, unknown>>): number {
  return keys.filter((key) => key in given && given[key] !== false).length
}
