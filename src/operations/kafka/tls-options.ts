import type { ConnectionOptions } from 'node:tls'
import type { KafkaSsl } from '../../config/config.js'
import { readPemFiles } from '../../config/text-file.js'
import { messageOf } from '../../kernel/errors.js'
import { configError } from '../../kernel/operation-error.js'
import type { OperationContext } from '../context.js'

/** For the brokers, and for the schema registry. */
export function tlsOptions(ssl: KafkaSsl, { workingDirectory }: OperationContext): ConnectionOptions {
  const { ca, cert, key } = readPemFiles(ssl, workingDirectory)
  const options = { ca, cert, key: key ?? cert, passphrase: ssl.key_password }
  try {
    process.getBuiltinModule('node:tls').createSecureContext(options)
  } catch (cause) {
    throw configError(`cannot use the Kafka client's certificate and key: ${messageOf(cause)}`, {
      hint: 'ssl.certificate_location and ssl.key_location must be PEM files that belong together, and ssl.key_password must open the key.',
      cause,
    })
  }
  const skipsName = ssl.endpoint_identification_algorithm?.toLowerCase() === 'none'
  return { ...options, ...(skipsName && { checkServerIdentity: () => undefined }) }
}
