import type { Command, Flag } from '../command.js'
import { header, param, within } from './shared.js'

const service: Flag = { type: 'text', shown: 'NAME', help: 'a service in the config' }
const timeout: Flag = {
  type: 'timeout',
  help: 'the longest wait to connect, and for each part of the response',
}
const insecure: Flag = { type: 'switch', help: "skip the check of the server's certificate" }

const target: Record<string, Flag> = {
  service,
  path: { type: 'text', help: "the path and query, appended to the service's base_url" },
  url: { type: 'text', shown: 'URL', help: 'a whole URL, in place of --service and --path' },
  method: { type: 'text', shown: 'METHOD', help: 'such as POST (default: GET)' },
}

const content: Record<string, Flag> = {
  body: { type: 'json', help: "the body, merged over a template's" },
  header,
  form: { type: 'pairs', help: 'a form field' },
  file: { type: 'pairs', key: 'files', shown: 'FIELD=FILE', help: 'a file to upload as multipart' },
  timeout,
  insecure,
}

const expectations: Record<string, Flag> = {
  status: { type: 'count', help: 'the status code to expect' },
  contains: { type: 'json', help: 'a subset of the body' },
  match: {
    type: 'text',
    shown: 'JQ',
    help: 'a jq predicate on the whole result (config version 1: on the body)',
  },
  'jq-path': { type: 'text', shown: 'JQ', help: 'a jq path into the body, compared with --equals' },
  equals: { type: 'value', help: 'the value to expect, as JSON or plain text' },
  within,
}

export const httpCommands: Command[] = [
  {
    name: 'http call',
    help: 'Send a request template',
    operand: { key: 'template', required: true },
    flags: { param, ...content, ...expectations },
    load: async () => (await import('../commands/http.js')).request,
  },
  {
    name: 'http request',
    help: 'Send one request',
    flags: { ...target, ...content, ...expectations },
    load: async () => (await import('../commands/http.js')).request,
  },
  {
    name: 'http ping',
    help: 'Send a request again and again, and print a line for each',
    operand: { key: 'template' },
    flags: {
      interval: { type: 'seconds', required: true, help: 'the pause between requests' },
      duration: { type: 'seconds', help: 'stop after this long' },
      'until-stopped': { type: 'switch', help: 'run until SIGINT or SIGTERM, which is the default' },
      ...target,
      param,
      ...content,
    },
    handlesSignals: true,
    load: async () => (await import('../commands/http.js')).ping,
  },
  {
    name: 'check ready',
    help: 'Assert that services answer their health check',
    flags: {
      service,
      all: { type: 'switch', help: 'every service, which is the default' },
      timeout,
      insecure,
      within,
    },
    load: async () => (await import('../commands/http.js')).ready,
  },
]
