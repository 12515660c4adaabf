import type { CapabilityDescriptor } from '../../kernel/capability.js'
import { spliceJq } from '../../matching/jq/fill.js'
import { authFaults, httpArgumentFaults, readyFaults, withinFaults } from '../../operations/http/arguments.js'
import { spliceUrl } from '../../operations/http/url.js'
import {
  argumentsSchema,
  paramsArgument,
  scalarMapArgument,
  secondsArgument,
  textArgument,
  withinArgument,
} from '../harness/arguments.js'
import { mutation, observation } from '../harness/traits.js'

const timeout = secondsArgument('The longest wait, in seconds, to connect and for each part of the response.')
const insecure = { description: "Skip the check of an ephemeral host's certificate.", type: 'boolean' }

const scalar = ['string', 'number', 'boolean']

const requestArguments = {
  query: {
    description: "Fields to add to the URL's query, encoded. A list repeats the name.",
    type: 'object',
    additionalProperties: { type: [...scalar, 'array'], items: { type: scalar } },
  },
  auth: {
    description: 'Credentials for the Authorization header: basic or bearer.',
    ...argumentsSchema({
      basic: argumentsSchema({ username: { type: 'string' }, password: { type: 'string' } }, [
        'username',
        'password',
      ]),
      bearer: textArgument('The token, without the word Bearer.'),
    }),
  },
  headers: scalarMapArgument('Request headers.'),
  body: { description: "Any value, sent as JSON. It is merged over a template's body." },
  form: scalarMapArgument('Form fields, sent URL-encoded, or as multipart together with files.'),
  files: {
    description: 'Files to upload as multipart: field name to path.',
    type: 'object',
    additionalProperties: textArgument('A path from the working directory.'),
  },
  insecure,
  timeout,
  within: withinArgument,
}

const expectations = {
  status: { description: 'The status code to expect.', type: 'integer', minimum: 100, maximum: 599 },
  contains: { description: 'A subset of the response body.' },
  match: textArgument('A jq predicate on the whole result, such as .body.total > 0.'),
  jqPath: textArgument('A jq path into the response body, compared with equals.'),
  equals: { description: 'The value to expect at jqPath.' },
}

const request = {
  traits: mutation('external'),
  predictability: 'requires_execution',
  expectations: Object.keys(expectations),
  secretFields: ['headers', 'params', 'form'],
  secretValues: ['url', 'query', 'auth', 'body'],
  splices: {
    url: spliceUrl,
    path: (value, before, after) => spliceUrl(value, before && `/${before}`, after),
    match: spliceJq,
    jqPath: spliceJq,
  },
  load: async () => (await import('./request.js')).httpRequest,
} satisfies Partial<CapabilityDescriptor>

export const httpDescriptors: CapabilityDescriptor[] = [
  {
    ...request,
    kind: 'http.request',
    policyName: 'http.request',
    description: 'Sends one HTTP request, and checks the response.',
    inputSchema: argumentsSchema({
      url: textArgument('An http or https URL, in place of service and path.'),
      service: textArgument('A service in agctl.yaml.'),
      path: { description: "The path and query, appended to the service's base_url.", type: 'string' },
      method: { description: 'Such as POST. The default is GET.', type: 'string', pattern: '^[A-Za-z-]+$' },
      params: {
        ...paramsArgument,
        description: 'Values for {name} placeholders in url or path, URL-encoded.',
      },
      ...requestArguments,
      ...expectations,
    }),
    check: (input) => [
      ...httpArgumentFaults(input),
      ...authFaults(input),
      ...(typeof input.method === 'string' ? withinFaults(input, input.method) : []),
    ],
  },
  {
    ...request,
    kind: 'http.call',
    policyName: 'http.call',
    description: 'Sends a request template from agctl.yaml, and checks the response.',
    inputSchema: argumentsSchema(
      {
        template: textArgument('A name under templates in agctl.yaml.'),
        params: paramsArgument,
        ...requestArguments,
        ...expectations,
      },
      ['template'],
    ),
    check: (input) => [...httpArgumentFaults({ template: '', ...input }), ...authFaults(input)],
  },
  {
    kind: 'check.ready',
    policyName: 'check.ready',
    description: 'Asserts that services in agctl.yaml answer their health check with a 2xx.',
    inputSchema: argumentsSchema({
      service: textArgument('One service. Without it, all are checked.'),
      all: { description: 'Check every service, which is the default.', const: true },
      insecure,
      timeout,
      within: withinArgument,
    }),
    traits: observation('external'),
    predictability: 'requires_execution',
    asserts: true,
    check: readyFaults,
    load: async () => (await import('./ready.js')).checkReady,
  },
]
