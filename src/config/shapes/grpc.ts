import type { JsonObject } from '../../kernel/json.js'
import { description, fields, flag, mapOf, section, text } from './builders.js'

export type GrpcTarget = {
  address: string
  use_tls: boolean
  tls?: {
    ca_location?: string
    certificate_location?: string
    key_location?: string
    override_authority?: string
  }
  reflection: 'auto' | 'on' | 'off'
}

export type GrpcDescriptor = { proto?: string; descriptor_set?: string; include_paths?: string[] }

export type GrpcTemplate = {
  description?: string
  target: string
  service: string
  method: string
  metadata: Record<string, string>
  message?: JsonObject
}

export type GrpcConfig = {
  targets: Record<string, GrpcTarget>
  descriptors?: GrpcDescriptor[]
  templates: Record<string, GrpcTemplate>
}

const target = fields(
  'a gRPC server',
  {
    address: text('its host and port, such as localhost:50051'),
    use_tls: flag('connects with TLS'),
    tls: fields('the settings of TLS', {
      ca_location: text('the file of the authorities to trust'),
      certificate_location: text("the file of the client's certificate"),
      key_location: text("the file of the client's key"),
      override_authority: text("the name that the server's certificate must have"),
    }),
    reflection: text('whether the server is asked for its types: "auto" falls back to the descriptors', {
      enum: ['auto', 'on', 'off'],
      default: 'auto',
    }),
  },
  ['address'],
)

const descriptor = fields('a file of types', {
  proto: text('a .proto file'),
  descriptor_set: text('a file from "protoc --include_imports --descriptor_set_out"'),
  include_paths: {
    description: "where imports are looked for, after the file's own folder",
    type: 'array',
    items: text('a folder'),
  },
})

const template = fields(
  'a gRPC call',
  {
    description,
    target: text('a name under "grpc.targets"'),
    service: text('the service, with its package'),
    method: text('the method'),
    metadata: mapOf(text('a value of the metadata')),
    message: { description: 'the request, with {name} for a parameter', type: 'object' },
  },
  ['target', 'service', 'method'],
)

export const grpcSection = section('gRPC servers and calls', {
  targets: mapOf(target),
  descriptors: { description: 'types for servers without reflection', type: 'array', items: descriptor },
  templates: mapOf(template),
})

export function addressFault(address: string): string | undefined {
  const port = Number(/^(?:\[[\da-f:.]+\]|[\w.-]+):(\d+)$/i.exec(address)?.[1])
  if (port > 0 && URL.canParse(`http://${address}`)) return undefined
  return `"${address.replace(/.*@/s, '')}" is not a host and port, such as localhost:50051`
}

export function targetFault({ address, use_tls, tls = {} }: GrpcTarget): string | undefined {
  if (!use_tls && (tls.ca_location || tls.certificate_location))
    return 'it names certificates, but without "use_tls: true" it would send plain text'
  if (!tls.certificate_location !== !tls.key_location)
    return 'give "certificate_location" and "key_location" together'
  return addressFault(address)
}

export function descriptorFault({ proto, descriptor_set }: GrpcDescriptor): string | undefined {
  return !proto === !descriptor_set ? 'give either "proto" or "descriptor_set"' : undefined
}

/** What the schema cannot see. */
export function grpcFaults({ targets, descriptors = [] }: GrpcConfig): { path: string; message: string }[] {
  return [
    ...Object.entries(targets).map(([name, entry]) => [`targets.${name}`, targetFault(entry)] as const),
    ...descriptors.map((entry, index) => [`descriptors.${index}`, descriptorFault(entry)] as const),
  ].flatMap(([path, message]) => (message ? { path: `grpc.${path}`, message } : []))
}
