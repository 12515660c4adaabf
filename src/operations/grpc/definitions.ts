import type { JsonObject } from '../../kernel/json.js'
import { type ArgumentFault, atMostOne, faultIf } from '../argument-faults.js'
import { operation } from '../operation.js'
import { jqPathFaults } from '../response-expectations.js'
import { mutation, observation } from '../traits.js'
import { call, healthcheck } from './arguments.js'
import { grpcOutput } from './result.js'
import { statusName, statusNames } from './status.js'

export const grpcOperations = [
  operation({
    name: 'grpc call',
    help: 'Call a gRPC method',
    arguments: call,
    check: (given) => [...callFaults(given), ...tlsFaults(given), ...jqPathFaults(given)],
    command: { operand: 'template', handlesSignals: true },
    task: {
      description: 'Calls a gRPC method, and checks the response.',
      output: grpcOutput,
      traits: mutation('external'),
    },
    load: async () => (await import('./call.js')).prepareCall,
  }),
  operation({
    name: 'grpc healthcheck',
    help: 'Assert that gRPC servers are serving',
    arguments: healthcheck,
    check: (given) => [
      ...faultIf(
        ['target', 'address', 'all'].filter((key) => key in given).length > 1,
        'give one of a target, an address and "all"',
      ),
      ...tlsFaults(given),
    ],
    task: {
      description: 'Asserts that gRPC servers answer the standard health check with SERVING.',
      output: { fields: ['targets', 'all_serving'] },
      traits: observation('external'),
      asserts: true,
    },
    load: async () => (await import('./health.js')).prepareHealthcheck,
  }),
]

function callFaults(given: Partial<JsonObject>): ArgumentFault[] {
  const has = (key: string) => key in given
  const { status, maxMessages } = given
  const isWhole = has('target') !== has('address') && has('service') && has('method')
  const isOneForm = has('template') ? !['target', 'address', 'service', 'method'].some(has) : isWhole
  return [
    ...faultIf(!isOneForm, 'give either a template, or a service, a method and one of target and address'),
    ...atMostOne(given, ['message', 'messages'], '"message" or "messages"'),
    ...faultIf(maxMessages === 0, 'a stream cannot end after 0 messages', 'maxMessages'),
    ...faultIf(
      typeof status === 'string' && !statusName(status),
      `the status must be a code from 0 to 16, or one of ${statusNames.join(', ')}`,
      'status',
    ),
  ]
}

function tlsFaults(given: object): ArgumentFault[] {
  return faultIf(
    'tls' in given && !('address' in given),
    '"tls" is for an address: a target says "use_tls"',
    'tls',
  )
}
