import { isJsonObject, type JsonObject } from '../../kernel/json.js'
import { type ArgumentFault, atMostOne, endingFaults, faultIf } from '../argument-faults.js'
import { operation } from '../operation.js'
import { jqPathFaults } from '../response-expectations.js'
import { mutation, observation } from '../traits.js'
import { call, onlyObserves, ping, ready, request, withinFaults } from './arguments.js'
import { httpOutput } from './result.js'

const load = async () => (await import('./call.js')).prepareRequest

export const httpOperations = [
  operation({
    name: 'http call',
    help: 'Send a request template',
    arguments: call,
    check: (given) => [...requestFaults({ template: '', ...given }), ...authFaults(given)],
    command: { operand: 'template' },
    task: {
      description: 'Sends a request template from agctl.yaml, and checks the response.',
      output: httpOutput,
      traits: mutation('external'),
    },
    load,
  }),
  operation({
    name: 'http request',
    help: 'Send one request',
    arguments: request,
    check: (given, task) => [
      ...requestFaults(given),
      ...authFaults(given),
      ...(typeof given.method === 'string' ? withinFaults(given, given.method, task) : []),
    ],
    task: {
      description: 'Sends one HTTP request, and checks the response.',
      output: httpOutput,
      traits: mutation('external'),
      observes: ({ method = 'GET' }) => typeof method === 'string' && onlyObserves(method),
    },
    load,
  }),
  operation({
    name: 'http ping',
    help: 'Send a request again and again, and print a line for each',
    arguments: ping,
    check: (given) => [...endingFaults(given), ...requestFaults(given)],
    command: { operand: 'template', handlesSignals: true },
    load: async () => (await import('./ping.js')).ping,
  }),
  operation({
    name: 'check ready',
    help: 'Assert that services answer their health check',
    arguments: ready,
    check: (given) => atMostOne(given, ['service', 'all'], 'a service or "all"'),
    task: {
      description: 'Asserts that services answer their health check with a 2xx.',
      traits: observation('external'),
      output: { fields: ['services', 'all_ready'] },
      asserts: true,
    },
    load: async () => (await import('./ready.js')).prepareReady,
  }),
]

function requestFaults(given: object): ArgumentFault[] {
  const has = (key: string) => Object.hasOwn(given, key)
  const target = has('template') ? 'template' : has('url') ? 'url' : undefined
  const bodies = ['body', 'text', 'bodyFile', has('form') ? 'form' : 'files'].filter(has)
  const rules: [broken: boolean, at: string, message: string][] = [
    [has('template') && has('url'), 'url', 'give either a template or a url, not both'],
    [
      target === 'url' && (has('service') || has('path')),
      'url',
      'give either a url, or a service and a path',
    ],
    [!target && !has('path'), 'service', 'give a url, or a service and a path'],
    [
      bodies.length > 1,
      bodies[0] ?? '',
      'a request has either a body, a text, a body file, or a form and files',
    ],
  ]
  return [
    ...rules.filter(([broken]) => broken).map(([, at, message]) => ({ at, message })),
    ...jqPathFaults(given),
  ]
}

function authFaults({ auth, headers }: Partial<JsonObject>): ArgumentFault[] {
  if (!isJsonObject(auth)) return []
  const username = isJsonObject(auth.basic) ? auth.basic.username : undefined
  return [
    ...faultIf(Object.keys(auth).length !== 1, '"auth" takes either "basic" or "bearer"', 'auth'),
    ...faultIf(
      typeof username === 'string' && username.includes(':'),
      'a username cannot hold ":", since the server would take the rest for the password',
      'auth',
    ),
    ...faultIf(
      isJsonObject(headers) &&
        Object.keys(headers).some((name) => /^authorization$/i.test(name) && headers[name] !== null),
      'give either "auth" or an Authorization header, not both',
      'auth',
    ),
  ]
}
