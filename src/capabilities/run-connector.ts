import { X509Certificate } from 'node:crypto'
import type { RunContext, TaskContext } from '../kernel/capability.js'
import { TaskError } from '../kernel/failure.js'
import { Connector } from '../net/connector.js'
import type { ServiceGrant } from '../net/rules.js'
import { hasServices } from './services/mentions.js'

const pemCertificate = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g

const newCell = (): { connector?: Promise<Connector> } => ({})

/** The one connector of the task's file, under its policy and what its services grant. */
export function connectorOf(context: RunContext | TaskContext): Promise<Connector> {
  const cell = context.shared(newCell, ({ connector }) =>
    connector?.then(
      (created) => created.close(),
      // The tasks that asked for it have already failed with this error.
      () => undefined,
    ),
  )
  return (cell.connector ??= grantsOf(context).then((grants) => createConnector(context, grants)))
}

/** Only a task can fill in a service's address, and nothing else goes to one. */
async function grantsOf(context: RunContext | TaskContext): Promise<ServiceGrant[]> {
  if (!('render' in context) || !hasServices(context.plan)) return []
  return (await import('./services/known.js')).serviceGrants(context)
}

export async function createConnector(
  context: Pick<RunContext, 'env' | 'resolveSecret'> & { plan: Pick<RunContext['plan'], 'policy'> },
  services: ServiceGrant[] = [],
): Promise<Connector> {
  const { policy } = context.plan
  const reference = policy.network.customCa
  const customCa = reference && certificatesIn(await context.resolveSecret(reference))
  return new Connector({ policy, services, customCa, env: context.env })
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
