import protobuf, { type Field } from 'protobufjs'
import type { JsonObject } from '../../kernel/json.js'
import { OperationError } from '../../kernel/operation-error.js'
import { paramNames } from '../../matching/params.js'
import type { OperationContext } from '../context.js'
import { withChannel } from './channel.js'
import { findMethod, methodInFiles, REFLECTION_TIMEOUT_SECONDS } from './method.js'
import { metadataOf, targetOf, templateOf } from './target.js'

/** What `discover` tells of a template's method. It connects only if no file has it. */
export async function describe(name: string, context: OperationContext): Promise<JsonObject> {
  const template = await templateOf(name, context)
  const known = Object.entries(template.metadata).filter(([, value]) => paramNames(value).length === 0)
  try {
    const wanted = { ...template, metadata: metadataOf(Object.fromEntries(known), {}, context) }
    const { callType, input } =
      (await methodInFiles(wanted, context)) ??
      (await withChannel(await targetOf(template, context), context, REFLECTION_TIMEOUT_SECONDS, (channel) =>
        findMethod(wanted, channel, context),
      ))
    const fields = input.fieldsArray.map((field) => ({
      name: field.protoName,
      type: `TYPE_${typeOf(field)}`,
      repeated: field.repeated || field.map,
    }))
    return { call_type: callType, request_fields: fields }
  } catch (error) {
    return { unavailable: true, error: OperationError.from(error).message }
  }
}

function typeOf({ map, resolvedType, type }: Field): string {
  if (map || resolvedType instanceof protobuf.Type) return 'MESSAGE'
  return resolvedType ? 'ENUM' : type.toUpperCase()
}
