import { isJsonObject, type JsonObject } from '../../kernel/json.js'
import * as argument from '../argument.js'
import { type ArgumentFault, faultIf } from '../argument-faults.js'
import { operation } from '../operation.js'
import { mutation, observation } from '../traits.js'
import { expectations } from './expectations.js'
import { spliceUrl } from './url.js'

const { argumentOf, implied, json, name, pairs, params, required, seconds, text, toggle, within } = argument

const timeout = argument.timeout(
  'The longest wait, in seconds, to connect and for each part of the response.',
  { help: 'the longest wait to connect, and for each part of the response' },
)
const insecure = toggle("Skip the check of an ephemeral host's certificate.", {
  help: "skip the check of the server's certificate",
})
const service = name('A service in agctl.yaml.', { help: 'a service in the config' })
const template = text('A name under templates in agctl.yaml.')

const target = {
  url: text('An http or https URL, in place of service and path.', {
    help: 'a whole URL, in place of --service and --path',
    shown: 'URL',
    secret: 'values',
    splice: spliceUrl,
  }),
  service,
  path: text("The path and query, appended to the service's base_url.", {
    schema: { type: 'string' },
    splice: (value, before, after) => spliceUrl(value, before && `/${before}`, after),
  }),
  method: text('Such as POST. The default is GET.', {
    help: 'such as POST (default: GET)',
    shown: 'METHOD',
    schema: { type: 'string', pattern: '^[A-Za-z-]+$' },
  }),
}

const auth = argumentOf<{ basic?: { username: string; password: string }; bearer?: string }>('json', {
  ...argument.schemaOf({}),
  properties: {
    basic: {
      type: 'object',
      properties: { username: { type: 'string' }, password: { type: 'string' } },
      required: ['username', 'password'],
      additionalProperties: false,
    },
    bearer: { description: 'The token, without the word Bearer.', type: 'string', minLength: 1 },
  },
})
const files = argumentOf<Record<string, string>>('pairs', {
  type: 'object',
  additionalProperties: { description: 'A path from the working directory.', type: 'string', minLength: 1 },
})
const scalars = argument.scalarTypes
const inTasks = { only: 'task', secret: 'values' } as const

const content = {
  query: pairs("Fields to add to the URL's query, encoded. A list repeats the name.", {
    ...inTasks,
    schema: {
      type: 'object',
      additionalProperties: { type: [...scalars, 'array'], items: { type: scalars } },
    },
  }),
  auth: auth('Credentials for the Authorization header: basic or bearer.', inTasks),
  headers: argument.headers('Request headers.'),
  body: json("Any value, sent as JSON. It is merged over a template's body.", {
    help: "the body, merged over a template's",
    secret: 'values',
  }),
  form: pairs('Form fields, sent URL-encoded, or as multipart together with files.', {
    help: 'a form field',
  }),
  files: files('Files to upload as multipart: field name to path.', {
    flag: 'file',
    help: 'a file to upload as multipart',
    shown: 'FIELD=FILE',
  }),
  insecure,
  timeout,
}

const checked = { ...content, within, ...expectations }
const ping = {
  interval: required(seconds('The pause between requests.')),
  duration: seconds('Stop after this long.'),
  untilStopped: toggle('Run until SIGINT or SIGTERM, which is the default.'),
  template,
  ...target,
  params,
  ...content,
}
const ready = {
  service: { ...service, description: 'One service. Without it, all are checked.' },
  all: implied('Check every service, which is the default.', { help: 'every service, which is the default' }),
  insecure,
  timeout,
  within,
}

export type HttpArguments = Omit<argument.Values<typeof ping & typeof checked>, 'interval'>
export type PingArguments = argument.Values<typeof ping>
export type ReadyArguments = argument.Values<typeof ready>

const load = async () => (await import('./call.js')).prepareRequest

export const httpOperations = [
  operation({
    name: 'http call',
    help: 'Send a request template',
    arguments: { template: required(template), params, ...checked },
    check: (given) => [...requestFaults({ template: '', ...given }), ...authFaults(given)],
    command: { operand: 'template' },
    task: {
      description: 'Sends a request template from agctl.yaml, and checks the response.',
      traits: mutation('external'),
    },
    load,
  }),
  operation({
    name: 'http request',
    help: 'Send one request',
    arguments: {
      ...target,
      params: {
        ...params,
        description: 'Values for {name} placeholders in url or path, URL-encoded.',
        only: 'task',
      },
      ...checked,
    },
    check: (given) => [
      ...requestFaults(given),
      ...authFaults(given),
      ...(typeof given.method === 'string' ? withinFaults(given, given.method) : []),
    ],
    task: { description: 'Sends one HTTP request, and checks the response.', traits: mutation('external') },
    load,
  }),
  operation({
    name: 'http ping',
    help: 'Send a request again and again, and print a line for each',
    arguments: ping,
    check: (given) => [
      ...faultIf('duration' in given && 'untilStopped' in given, 'give either --duration or --until-stopped'),
      ...requestFaults(given),
    ],
    command: { operand: 'template', handlesSignals: true },
    load: async () => (await import('./ping.js')).ping,
  }),
  operation({
    name: 'check ready',
    help: 'Assert that services answer their health check',
    arguments: ready,
    check: (given) => faultIf('service' in given && 'all' in given, 'give either a service or "all"', 'all'),
    task: {
      description: 'Asserts that services in agctl.yaml answer their health check with a 2xx.',
      traits: observation('external'),
      asserts: true,
    },
    load: async () => (await import('./ready.js')).prepareReady,
  }),
]

export function onlyObserves(method: string): boolean {
  return ['GET', 'HEAD', 'OPTIONS'].includes(method.toUpperCase())
}

function requestFaults(given: object): ArgumentFault[] {
  const has = (key: string) => Object.hasOwn(given, key)
  const target = has('template') ? 'template' : has('url') ? 'url' : undefined
  const hasPath = has('service') && has('path')
  const rules: [broken: boolean, at: string, message: string][] = [
    [has('template') && has('url'), 'url', 'give either a template or a url, not both'],
    [
      target === 'url' && (has('service') || has('path')),
      'url',
      'give either a url, or a service and a path',
    ],
    [!target && !hasPath, has('path') ? 'path' : 'service', 'give a url, or a service and a path'],
    [has('jqPath') && !has('equals'), 'jqPath', 'a jq path checks nothing without "equals"'],
    [has('equals') && !has('jqPath'), 'equals', '"equals" needs a jq path that picks the value to compare'],
    [
      has('body') && (has('form') || has('files')),
      'body',
      'a request has either a body, or a form and files',
    ],
  ]
  return rules.filter(([broken]) => broken).map(([, at, message]) => ({ at, message }))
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
      isJsonObject(headers) && Object.keys(headers).some((name) => /^authorization$/i.test(name)),
      'give either "auth" or an Authorization header, not both',
      'auth',
    ),
  ]
}

export function withinFaults(given: object, method: string): ArgumentFault[] {
  const message = `"within" would repeat a ${method}: it is only for GET, HEAD and OPTIONS`
  return faultIf('within' in given && !onlyObserves(method), message, 'within')
}
