import { addAbortSignal } from 'node:stream'
import { text as readAll } from 'node:stream/consumers'
import type { GrpcTarget } from '../../config/shapes/grpc.js'
import { type Json, parseJson } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import { Generators } from '../../matching/generators.js'
import { fillJq } from '../../matching/jq/fill.js'
import { overTemplate, paramNames, refuseUnusedParams } from '../../matching/params.js'
import type { OperationContext } from '../context.js'
import type { CallArguments } from './arguments.js'
import { type Metadata, metadataOf, targetOf, templateOf } from './target.js'

/** A call with everything looked up and filled in. */
export interface Request {
  target: GrpcTarget
  service: string
  method: string
  metadata: Metadata
  message?: Json
  match?: string
  /** For a method that takes one message, or a stream of them. The command reads a stream from stdin. */
  messages(isStream: boolean): Promise<Json[]>
}

/** It sends nothing. */
export async function buildRequest(args: CallArguments, context: OperationContext): Promise<Request> {
  const { task, generators, secrets } = context
  const { params } = args
  const template = args.template === undefined ? undefined : await templateOf(args.template, context)
  const { service = '', method = '' } = template ?? args
  // In a task, these may hold a service's data, where braces mean nothing.
  const fillsOwn = !task && Object.keys(params ?? {}).length > 0
  const own = { params, generators: Generators.off }
  const filled = (value: Json) => (fillsOwn ? overTemplate(value, undefined, own) : value)
  const given = args.message === undefined ? undefined : filled(args.message)
  const message = template?.message
    ? overTemplate(template.message, given, { params, generators, braces: 'content' })
    : given
  const metadata = metadataOf(template?.metadata ?? {}, args.metadata ?? {}, { params, generators })
  secrets.learn([metadata, message ?? null])

  async function streamed(): Promise<Json[]> {
    const how = task ? 'give "messages"' : 'give one on each line of stdin'
    if (message !== undefined || (task && !args.messages))
      throw configError(`${method} takes a stream of messages: ${how}`, { at: 'message' })
    return args.messages ?? linesOfStdin(context)
  }

  async function messages(isStream: boolean): Promise<Json[]> {
    if (!isStream && args.messages) throw configError(`${method} takes one "message"`, { at: 'messages' })
    const lines = isStream ? await streamed() : []
    const ofCommand = task ? [] : [args.message ?? null, args.match ?? null, lines]
    const used = paramNames([template?.message ?? null, template?.metadata ?? null, ofCommand])
    refuseUnusedParams(params, used, 'the call', task?.call)
    return isStream ? lines.map(filled) : [message ?? {}]
  }

  let read: Promise<Json[]> | undefined
  return {
    target: await targetOf(template ?? args, context),
    service,
    method,
    metadata,
    message,
    match: fillsOwn && args.match ? fillJq(args.match, own) : args.match,
    messages: (isStream) => (read ??= messages(isStream)),
  }
}

async function linesOfStdin({ signal, secrets }: OperationContext): Promise<Json[]> {
  const lines = (await readAll(addAbortSignal(signal, process.stdin))).split('\n')
  const messages = lines.flatMap((line, index) => {
    try {
      return line.trim() === '' ? [] : [parseJson(line)]
    } catch (cause) {
      throw configError(`line ${index + 1} of stdin is not JSON`, { cause })
    }
  })
  secrets.learn(messages)
  return messages
}
