import * as argument from '../argument.js'
import { type ArgumentFault, faultIf } from '../argument-faults.js'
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

const credential = (description: string) => required(text(description, { schema: { type: 'string' } }))
const auth = argumentOf<{ basic?: { username: string; password: string }; bearer?: string }>(
  'json',
  argument.schemaOf({
    basic: json('A username and a password, for the Basic scheme.', {
      schema: argument.schemaOf({
        username: credential('The name of the user.'),
        password: credential("The user's password."),
      }),
    }),
    bearer: text('The token, without the word Bearer.'),
  }),
)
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
export const call = { template: required(template), params, ...checked }
export const request = {
  ...target,
  params: {
    ...params,
    description: 'Values for {name} placeholders in url or path, URL-encoded.',
    only: 'task' as const,
  },
  ...checked,
}
export const ping = {
  interval: required(seconds('The pause between requests.')),
  duration: seconds('Stop after this long.'),
  untilStopped: toggle('Run until SIGINT or SIGTERM, which is the default.'),
  template,
  ...target,
  params,
  ...content,
}
export const ready = {
  service: { ...service, description: 'One service. Without it, all are checked.' },
  all: implied('Check every service, which is the default.', { help: 'every service, which is the default' }),
  insecure,
  timeout,
  within,
}

export type HttpArguments = Omit<argument.Values<typeof ping & typeof checked>, 'interval'>
export type PingArguments = argument.Values<typeof ping>
export type ReadyArguments = argument.Values<typeof ready>

export function onlyObserves(method: string): boolean {
  return ['GET', 'HEAD', 'OPTIONS'].includes(method.toUpperCase())
}

export function withinFaults(given: object, method: string): ArgumentFault[] {
  const message = `"within" would repeat a ${method}: it is only for GET, HEAD and OPTIONS`
  return faultIf('within' in given && !onlyObserves(method), message, 'within')
}
