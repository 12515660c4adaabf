// Where a call goes, and what goes with it.
import { named } from '../../config/config.js'
import { addressFault, type GrpcTarget, type GrpcTemplate, targetFault } from '../../config/shapes/grpc.js'
import type { Scope } from '../../kernel/effect.js'
import { type JsonObject, mapValues } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import { asText, type Bindings, fillText } from '../../matching/params.js'
import type { OperationContext } from '../context.js'
import type { ServerArguments } from './arguments.js'

export type Metadata = Record<string, string>
type Source = Pick<OperationContext, 'config'>

export async function templateOf(name: string, source: Source): Promise<GrpcTemplate> {
  const lookup = {
    noun: 'gRPC template',
    at: 'template',
    type: 'TemplateNotFound',
    detail: { name },
  } as const
  return named((await source.config()).grpc.templates, name, lookup)
}

/** An address needs no config. */
export async function targetOf(
  { target: name = '', address, tls = false }: ServerArguments,
  source: Source,
): Promise<GrpcTarget> {
  if (address !== undefined) {
    const fault = addressFault(address)
    if (fault) throw configError(fault, { at: 'address' })
    return { address, use_tls: tls, reflection: 'auto' }
  }
  const lookup = { at: 'target', detail: { target: name } }
  const target = named((await source.config()).grpc.targets, name, { noun: 'gRPC target', ...lookup })
  const fault = targetFault(target)
  if (fault) throw configError(`the gRPC target "${name}": ${fault}`, lookup)
  return target
}

export function urlOf({ address, use_tls }: GrpcTarget): URL {
  return new URL(`${use_tls ? 'https' : 'http'}://${address}`)
}

/** Throws the policy's denial. gRPC is HTTP, so the rule about schemes holds for it too. */
export async function scopeOf(target: GrpcTarget, context: OperationContext): Promise<Scope> {
  return (await context.connector()).checkUrl(urlOf(target))
}

const setByProtocol = /^(grpc-(timeout|(accept-)?encoding)|content-(type|length)|te|host|connection)$/

/** `given` goes over the template's. */
export function metadataOf(template: Metadata, given: JsonObject, bindings: Bindings): Metadata {
  const lowered = <Value>(entries: Record<string, Value>) =>
    Object.fromEntries(Object.entries(entries).map(([key, value]) => [key.toLowerCase(), value]))
  const own = mapValues(lowered(given), asText)
  return mapValues({ ...lowered(template), ...own }, (written, key) => {
    const value = (Object.hasOwn(own, key) ? written : fillText(written, bindings)).trim()
    const refusal = (message: string) => configError(message, { at: 'metadata' })
    // What follows a colon or a space is probably the value.
    if (!/^[\w.-]+$/.test(key) || setByProtocol.test(key))
      throw refusal(`"${key.replace(/(?<=[:\s])[^]*/, '…')}" cannot be a key of the metadata`)
    if (!/^[ -~]*$/.test(value))
      throw refusal(
        `the metadata ${key} can hold only printable ASCII: send other data as Base64, under ${key}-bin`,
      )
    return value
  })
}
