import type { Json } from '../../kernel/json.js'
import {
  argumentOf,
  count,
  headers,
  implied,
  json,
  name,
  params,
  text,
  timeout,
  toggle,
  type Values,
  within,
} from '../argument.js'
import { expectations } from './expectations.js'

const list = argumentOf<Json[]>('json', { type: 'array' })

const server = {
  target: name('A target under grpc.targets in agctl.yaml.'),
  address: text('The host and port, in place of a target.', { shown: 'HOST:PORT' }),
  tls: toggle('Connect to the address with TLS.'),
  metadata: {
    ...headers("Metadata, over the template's."),
    flag: 'metadata',
    help: 'an entry of the metadata',
  },
}

export const call = {
  template: name('A template under grpc.templates in agctl.yaml.'),
  ...server,
  service: name('The service, with its package.'),
  method: name('The method.'),
  proto: text('A .proto file with the service, in place of reflection.', { shown: 'FILE' }),
  message: json("The request, merged over the template's.", { secret: 'values', braces: 'content' }),
  messages: list('The requests, for a method that takes a stream.', {
    only: 'task',
    secret: 'values',
    braces: 'content',
  }),
  params,
  timeout: timeout('The deadline of the call, in seconds.'),
  maxMessages: count('End a stream of responses once this many have come.', {
    schema: { type: 'integer', minimum: 1 },
  }),
  readOnly: implied('The call changes nothing, so it may be repeated.'),
  within,
  ...expectations,
}
export type CallArguments = Values<typeof call>

export const healthcheck = {
  ...server,
  all: implied('Check every target, as is done when none is named.'),
  service: name('The service to ask about, in place of the whole server.'),
  timeout: timeout('The longest wait for an answer, in seconds.'),
  within,
}
export type HealthArguments = Values<typeof healthcheck>

export type ServerArguments = Values<typeof server>
