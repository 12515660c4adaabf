import Authenticator from 'kafkajs/src/broker/saslAuthenticator/index.js'
import type { Exchange } from 'kafkajs/src/protocol/requests/*'
import type { Cluster } from '../../config/config.js'
import { messageOf } from '../../kernel/errors.js'
import { NetworkError } from '../../kernel/network-error.js'

const silent = { namespace: (): object => silent, debug: () => undefined, error: () => undefined }

type Broker = { name: string; send(exchange: Exchange): Promise<unknown> }

export async function logIn(connection: Broker, versions: object, sasl: NonNullable<Cluster['sasl']>) {
  // The authenticator turns every error into a refusal, although a lost connection may be tried again.
  let loss: NetworkError | undefined
  const send = (exchange: Exchange) =>
    connection.send(exchange).catch((error: unknown) => {
      if (error instanceof NetworkError) loss = error
      throw error
    })
  try {
    await new Authenticator({ sasl: { ...sasl }, send }, silent, versions, true).authenticate()
  } catch (cause) {
    const reason = messageOf(cause).replace(/^SASL .*? authentication failed: /, '')
    throw (
      loss ??
      new Error(
        `the broker at ${connection.name} refuses the ${sasl.mechanism} login of "${sasl.username}": ${reason}`,
        { cause },
      )
    )
  }
}
