import { atMostOne, endingFaults, waitingFaults } from '../argument-faults.js'
import { operation } from '../operation.js'
import { observation } from '../traits.js'
import { assert, run, start, status, stop } from './arguments.js'

export const mockOperations = [
  operation({
    name: 'mock run',
    help: "Serve the config's stubs, and print a line for each request",
    arguments: run,
    check: endingFaults,
    command: { handlesSignals: true },
    load: async () => (await import('./run.js')).runMock,
  }),
  operation({
    name: 'mock start',
    help: "Serve the config's stubs in the background",
    arguments: start,
    command: { handlesSignals: true },
    load: async () => (await import('./start.js')).startMock,
  }),
  operation({
    name: 'mock status',
    help: 'Show what a started mock has seen',
    arguments: status,
    load: async () => (await import('./stop.js')).mockStatus,
  }),
  operation({
    name: 'mock stop',
    help: 'Stop a started mock, and fail if it could not answer a request',
    arguments: stop,
    check: (given) => atMostOne(given, ['listen', 'pid', 'all'], '--listen, --pid or --all'),
    load: async () => (await import('./stop.js')).stopMock,
  }),
  operation({
    name: 'mock assert',
    help: 'Judge the calls that a stub has received',
    arguments: assert,
    check: (given) => [
      ...waitingFaults(given),
      ...atMostOne(given, ['fromBeginning', 'lookback'], 'fromBeginning or lookback'),
    ],
    task: {
      description: 'Judges the calls that a stub has received. Without expect, it needs one.',
      output: { fields: ['count', 'calls'], headers: ['calls[*].headers'] },
      traits: observation('runner'),
      asserts: true,
      exclusive: true,
    },
    load: async () => (await import('./assertion.js')).prepareAssert,
  }),
]
