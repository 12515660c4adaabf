import { isUtf8 } from 'node:buffer'
import { parseJson, stringifyJson } from '../../../kernel/json.js'
import { type Codec, type Schema, withoutRecordName } from './codec.js'

/** Reading does not validate, as in Confluent's Java client: the payload is JSON whatever the schema says. */
export function jsonSchemaCodec(schema: Schema): Codec {
  return {
    decode(payload) {
      try {
        if (isUtf8(payload)) return parseJson(payload.toString())
      } catch {
        // The parser's words would quote the message.
      }
      throw new Error('it is not JSON')
    },
    async encode(named) {
      const value = withoutRecordName(named)
      ;(await import('./json-validation.js')).checkAgainst(schema, value)
      return Buffer.from(stringifyJson(value))
    },
  }
}
