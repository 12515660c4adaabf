// Finds a method's types: by reflection, or in files.
import protobuf, { type Root, type Type } from 'protobufjs'
import { configError, OperationError } from '../../kernel/operation-error.js'
import { suggestion } from '../../text/suggest.js'
import type { OperationContext } from '../context.js'
import { definitionOf } from '../protobuf/types.js'
import type { Channel } from './channel.js'
import { reflect } from './reflection.js'
import type { GrpcResult } from './result.js'
import type { Metadata } from './target.js'
import { typesInFiles } from './type-files.js'

export const REFLECTION_TIMEOUT_SECONDS = 10

export interface Method {
  callType: GrpcResult['call_type']
  takesStream: boolean
  givesStream: boolean
  input: Type
  output: Type
  hasNoSideEffects: boolean
}

export interface Wanted {
  service: string
  method: string
  /** The call's own .proto file. */
  proto?: string
}

export async function findMethod(
  wanted: Wanted & { metadata: Metadata; timeout?: number },
  channel: Channel,
  context: OperationContext,
): Promise<Method> {
  const { service, proto, metadata, timeout = Infinity } = wanted
  const { address, reflection } = channel.target
  const asks = proto === undefined && reflection !== 'off'
  const timeoutSeconds = Math.min(timeout, REFLECTION_TIMEOUT_SECONDS)
  const reflected = asks ? await reflect(channel, service, { metadata, timeoutSeconds }) : undefined
  const isOnlyWay = asks && reflection === 'on'
  const method =
    (reflected?.root && methodIn(reflected.root, wanted)) ??
    (isOnlyWay ? undefined : await methodInFiles(wanted, context))
  if (method) return method
  if (asks && !reflected) {
    throw configError(
      `${address} has no reflection${isOnlyWay ? '' : `, and no file describes ${service}`}`,
      {
        detail: { target: address },
        hint: isOnlyWay
          ? 'Say "reflection: auto" to use grpc.descriptors.'
          : 'Give its .proto file as "proto", or under grpc.descriptors in agctl.yaml.',
      },
    )
  }
  const where = reflected ? `${address} has no` : `${proto ?? 'grpc.descriptors'} describes no`
  const help = reflected?.services ? helpAmong(service, reflected.services) : 'its name includes its package'
  throw configError(`${where} service "${service}": ${help}`, {
    type: 'TemplateNotFound',
    at: 'service',
    detail: { service },
  })
}

export async function methodInFiles(wanted: Wanted, context: OperationContext): Promise<Method | undefined> {
  for await (const root of typesInFiles(wanted.proto, context)) {
    const method = methodIn(root, wanted)
    if (method) return method
  }
  return undefined
}

/** Whether a file marks it. One that cannot be read does not: it may not have been built yet, and the call will say so. */
export async function isMarkedInFiles(wanted: Wanted, context: OperationContext): Promise<boolean> {
  try {
    return (await methodInFiles(wanted, context))?.hasNoSideEffects === true
  } catch (error) {
    if (error instanceof OperationError) return false
    throw error
  }
}

function methodIn(root: Root, { service, method: name }: Wanted): Method | undefined {
  const found = definitionOf(root, service)
  if (!(found instanceof protobuf.Service)) return undefined
  const method = found.methodsArray.find((each) => each.name === name)
  if (!method?.resolvedRequestType || !method.resolvedResponseType) {
    throw configError(`${service} has no method "${name}": ${helpAmong(name, Object.keys(found.methods))}`, {
      type: 'TemplateNotFound',
      at: 'method',
      detail: { service, method: name },
    })
  }
  const [takesStream, givesStream] = [method.requestStream === true, method.responseStream === true]
  const ofOneResponse = takesStream ? 'client_stream' : 'unary'
  return {
    callType: givesStream ? (takesStream ? 'bidi' : 'server_stream') : ofOneResponse,
    takesStream,
    givesStream,
    input: method.resolvedRequestType,
    output: method.resolvedResponseType,
    hasNoSideEffects: method.options?.idempotency_level === 'NO_SIDE_EFFECTS',
  }
}

function helpAmong(name: string, known: string[]): string {
  return suggestion(name, known) ?? `it has ${known.join(', ')}`
}
