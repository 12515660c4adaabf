import type { Codec, Schema } from '../codec.js'
import { readAvro } from './read.js'
import { parseAvroSchema } from './schema.js'
import { writeAvro } from './write.js'

export function avroCodec({ text, references }: Schema): Codec {
  const type = parseAvroSchema(text, references.values())
  return { decode: (payload) => readAvro(type, payload), encode: (value) => writeAvro(type, value) }
}
