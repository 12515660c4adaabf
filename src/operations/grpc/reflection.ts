// Asks a server for the types of one service.
import protobuf, { type Root } from 'protobufjs'
import { messageOf } from '../../kernel/errors.js'
import { OperationError } from '../../kernel/operation-error.js'
import { type FileDescriptor, fileDescriptorOf, typesFromDescriptors } from '../protobuf/descriptors.js'
import type { Channel } from './channel.js'
import { exchange, type Outgoing } from './exchange.js'
import { mayPass, statusText } from './status.js'

/** The fields that we use. Both versions of the protocol have the same. */
const { root: protocol } = protobuf.parse(`syntax = "proto3";
  message Question { oneof about { string file = 3; string symbol = 4; string list = 7; } }
  message Reply { Files files = 4; Services services = 6; }
  message Files { repeated bytes descriptors = 1; }
  message Services { repeated Service all = 1; }
  message Service { string name = 1; }`)

type Question = { file: string } | { symbol: string } | { list: string }
type Reply = { files?: { descriptors: Uint8Array[] } | null; services?: { all: { name: string }[] } | null }
type Terms = Pick<Outgoing, 'metadata' | 'timeoutSeconds'>

/** Without `root`, the server has no such service, and `services` are those that it has. */
export type Reflected = { root?: Root; services?: string[] }

/** Undefined if the server has no reflection. */
export async function reflect(
  channel: Channel,
  service: string,
  terms: Terms,
): Promise<Reflected | undefined> {
  try {
    for (const version of ['v1', 'v1alpha']) {
      const path = `grpc.reflection.${version}.ServerReflection/ServerReflectionInfo`
      const found = await typesOf(service, (questions) => ask(channel, { ...terms, path }, questions))
      if (found) return found
    }
    return undefined
  } catch (cause) {
    const { type, details } = OperationError.from(cause)
    const message = `cannot ask ${channel.target.address} for the types of ${service}: ${messageOf(cause)}`
    // The call itself has not been sent.
    throw new OperationError(type, message, { ...details, outcome: 'not_applied' })
  }
}

async function typesOf(
  symbol: string,
  ask: (questions: Question[]) => Promise<Reply[] | undefined>,
): Promise<Reflected | undefined> {
  let replies = await ask([{ symbol }])
  if (!replies) return undefined
  if (!replies[0]?.files) {
    const [listed] = (await ask([{ list: '*' }])) ?? []
    return { services: listed?.services?.all.map(({ name }) => name) }
  }
  const files = new Map<string, FileDescriptor>()
  const asked = new Set<string>()
  for (;;) {
    const sent = (replies ?? []).flatMap((reply) => reply.files?.descriptors ?? []).map(fileDescriptorOf)
    for (const file of sent) files.set(file.name, file)
    // An import that the server lacks matters only if a message uses it, and then the types do not build.
    const imports = new Set([...files.values()].flatMap(({ dependency }) => dependency))
    const missing = [...imports].filter((name) => !files.has(name) && !asked.has(name))
    if (missing.length === 0) return { root: typesFromDescriptors([...files.values()]) }
    missing.forEach((name) => asked.add(name))
    replies = await ask(missing.map((file) => ({ file })))
  }
}

async function ask(channel: Channel, terms: Terms & { path: string }, questions: Question[]) {
  const messages = questions.map((question) => protocol.lookupType('Question').encode(question).finish())
  const { fault, status, messages: replies } = await exchange(channel, { ...terms, messages })
  // A proxy that routes by path has no route for it.
  const isUnrouted = fault instanceof OperationError && fault.details.detail?.http_status === 404
  if (isUnrouted || status.name === 'UNIMPLEMENTED') return undefined
  if (fault) throw fault
  if (status.name === 'OK') return replies.map((bytes) => protocol.lookupType('Reply').decode(bytes) as Reply)
  throw new OperationError('ConnectionError', `its reflection answered ${statusText(status)}`, {
    transient: mayPass(status),
    hint: 'To do without reflection, give the .proto file.',
  })
}
