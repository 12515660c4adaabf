import type { TaskTerms } from '../../kernel/capability.js'
import * as argument from '../argument.js'
import { type ArgumentFault, faultIf } from '../argument-faults.js'
import { expectations } from './expectations.js'
import { spliceUrl } from './url.js'

const {
  argumentOf,
  fields,
  implied,
  json,
  name,
  params,
  required,
  scalarTypes,
  seconds,
  text,
  toggle,
  within,
} = argument

const timeout = argument.timeout(
  'The longest wait, in seconds, to connect and for each part of the response.',
  { help: 'the longest wait to connect, and for each part of the response' },
)
const insecure = toggle("Skip the check of an ephemeral host's certificate.", {
  help: "skip the check of the server's certificate",
})
const service = name('A service of the workflow or of agctl.yaml. The default is the only one.', {
  help: 'a service in the config',
})
const template = text('A name under templates in agctl.yaml.')

const target = {
  url: text('An http or https URL, in place of service and path.', {
    help: 'a whole URL, in place of --service and --path',
    shown: 'URL',
    secret: 'values',
    splice: spliceUrl,
    braces: 'url',
  }),
  service,
  path: text("The path and query, appended to the service's base URL.", {
    schema: { type: 'string' },
    splice: (value, before, ...rest) => spliceUrl(value, before && `/${before}`, ...rest),
    braces: 'url',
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

/** A part of a multipart body. It has either a `path` or a `text`. */
export type Part = { path?: string; text?: string; contentType?: string; filename?: string }

const part = {
  ...argument.schemaOf({
    path: text('A path from the working directory.'),
    text: text('The content, in place of a path.', { schema: { type: 'string' } }),
    contentType: text('The default is application/octet-stream.'),
    filename: text("The default is the path's last segment."),
  }),
  description: 'A path from the working directory, or a map that describes the part.',
  type: ['string', 'object'],
  minLength: 1,
}
const files = argumentOf<Record<string, string | Part | (string | Part)[]>>('fields', {
  type: 'object',
  additionalProperties: { ...part, type: [...part.type, 'array'], items: part },
})

const content = {
  query: fields("Fields to add to the URL's query, encoded. A list repeats the name.", {
    help: 'a field to add to the query',
    secret: 'values',
  }),
  auth: auth('Credentials for the Authorization header: basic or bearer.', {
    only: 'task',
    secret: 'values',
  }),
  headers: fields("Request headers. A list repeats the name, and null removes a service's or a template's.", {
    flag: 'header',
    help: 'a header',
    schema: {
      type: 'object',
      additionalProperties: { type: [...scalarTypes, 'array', 'null'], items: { type: scalarTypes } },
    },
  }),
  body: json("Any value, sent as JSON. It is merged over a template's body.", {
    help: "the body, merged over a template's",
    secret: 'values',
    braces: 'content',
  }),
  text: text('A body that is sent as it is.', {
    help: 'a body that is sent as it is',
    schema: { type: 'string' },
    secret: 'values',
    braces: 'verbatim',
  }),
  bodyFile: text('A file whose bytes are the body, from the working directory.', {
    help: 'a file whose bytes are the body',
    shown: 'FILE',
  }),
  form: fields('Form fields, sent URL-encoded, or as multipart together with files.', {
    help: 'a form field',
    braces: 'content',
  }),
  files: files('Files to upload as multipart: field name to path, part or list.', {
    flag: 'file',
    help: 'a file to upload as multipart; ;type=TYPE and ;filename=NAME may follow',
    shown: 'FIELD=FILE',
    braces: 'content',
  }),
  followRedirects: toggle('Follow up to 20 redirects, and judge the last response.', {
    help: 'follow up to 20 redirects',
  }),
  insecure,
  timeout,
}

const cookies = toggle("Whether to use the file's cookie jar. Steps do by default.", { only: 'task' })
const openapi = toggle("Whether to check the response against the service's contract. The default is true.", {
  only: 'task',
})
const checked = { ...content, cookies, openapi, within, ...expectations }
export const call = { template: required(template), params, ...checked }
export const request = {
  ...target,
  params: {
    ...params,
    description: 'Values for {name} placeholders in url or path, URL-encoded.',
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

export function withinFaults(given: object, method: string, task?: TaskTerms): ArgumentFault[] {
  const allowed = `GET, HEAD and OPTIONS${task ? ', or a task that says "idempotency: idempotent"' : ''}`
  const isRepeatable = onlyObserves(method) || task?.idempotency === 'idempotent'
  return faultIf(
    'within' in given && !isRepeatable,
    `"within" would repeat a ${method}: it is only for ${allowed}`,
    'within',
  )
}
