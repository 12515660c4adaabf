import { X509Certificate } from 'node:crypto'
import type { RunContext } from '../kernel/capability.js'
import { TaskError } from '../kernel/failure.js'
import { Connector } from '../net/connector.js'

const pemCertificate = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g

/** The run's one connector, under its plan's policy. */
export function connectorOf(context: RunContext): Promise<Connector> {
  return context.shared(createConnector, (created) =>
    created.then(
      (connector) => connector.close(),
      // The tasks that asked for it have already failed with this error.
      () => undefined,
    ),
  )
}

export async function createConnector(
  context: Pick<RunContext, 'env' | 'resolveSecret'> & { plan: Pick<RunContext['plan'], 'policy'> },
): Promise<Connector> {
  const { policy } = context.plan
  const reference = policy.network.customCa
  const customCa = reference && certificatesIn(await context.resolveSecret(reference))
  return new Connector({ policy, customCa, env: context.env })
}

function certificatesIn(pem: string): string {
  try {
    if (pem.includes('PRIVATE KEY-----')) throw new Error('it holds a private key')
    return (pem.match(pemCertificate) ?? [pem]).map((text) => new X509Certificate(text).toString()).join('')
  } catch (cause) {
    const message = 'policy.network.customCa must hold PEM certificates and no private key'
    throw new TaskError('policy', message, { outcome: 'not_applied', cause })
  }
}
