import type { RegistryFormat } from '../../../config/config.js'
import { messageOf } from '../../../kernel/errors.js'
import type { Codec, Schema } from './codec.js'

type CodecOf = (schema: Schema) => Codec | Promise<Codec>

const formats: Record<RegistryFormat, { type: string; load(): Promise<CodecOf> }> = {
  avro: { type: 'AVRO', load: async () => (await import('./avro/codec.js')).avroCodec },
  protobuf: { type: 'PROTOBUF', load: async () => (await import('./protobuf.js')).protobufCodec },
  json_schema: { type: 'JSON', load: async () => (await import('./json-schema.js')).jsonSchemaCodec },
}

/** The codec, or why there is none, as words that follow the schema's name. */
export async function codecOf(schema: Schema, format: RegistryFormat): Promise<Codec | string> {
  const [actual = schema.type] = Object.entries(formats).find(([, { type }]) => type === schema.type) ?? []
  if (actual !== format) return `is ${actual}, and the format is set to ${format}`
  const create = await formats[format].load()
  try {
    return await create(schema)
  } catch (error) {
    return `cannot be used: ${messageOf(error)}`
  }
}
