import type { Options } from 'ajv'
import { fullFormats } from 'ajv-formats/dist/formats.js'

// Compiling the meta-schema costs more than all the rest, and each keyword checks its own value anyway.
export const userSchemaOptions: Options = {
  allErrors: true,
  strict: false,
  logger: false,
  meta: false,
  validateSchema: false,
  ownProperties: true,
  formats: fullFormats,
}
