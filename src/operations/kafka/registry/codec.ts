import { isJsonObject, type Json } from '../../../kernel/json.js'

/** The key by which a message names its own type. It is never sent. */
export const RECORD_NAME = '__record_name__'

export interface Schema {
  /** `AVRO`, `PROTOBUF` or `JSON`. */
  type: string
  text: string
  /** The texts of all that it refers to, at any depth, by the name that is used. Each follows its own references. */
  references: Map<string, string>
}

/** Between JSON and what follows the schema's id in a frame. What does not fit throws a plain error. */
export interface Codec {
  decode(payload: Buffer): Json
  encode(value: Json): Buffer | Promise<Buffer>
}

export function withoutRecordName(value: Json): Json {
  if (!isJsonObject(value)) return value
  return Object.fromEntries(Object.entries(value).filter(([key]) => key !== RECORD_NAME))
}
