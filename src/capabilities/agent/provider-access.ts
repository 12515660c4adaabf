import type { RunContext } from '../../kernel/capability.js'
import type { ProviderDefinition, ProviderKind } from '../../kernel/definitions.js'
import { TaskError } from '../../kernel/failure.js'
import type { SecretReference } from '../../kernel/policy.js'
import { connectorOf } from '../run-connector.js'

export interface Provider extends ProviderDefinition {
  name: string
}

/** Where each API takes its key. The others take a bearer token. */
const keyHeaders: Partial<Record<ProviderKind, string>> = {
  azure_openai: 'api-key',
  anthropic: 'x-api-key',
  google: 'x-goog-api-key',
}

/** Throws the policy's denial, as far as it is known before anything is sent. */
export async function allowedProvider(name: string, context: RunContext): Promise<Provider> {
  const { definitions, policy } = context.plan
  const provider = definitions.providers[name]
  if (!provider) throw new TaskError('error', `there is no provider called ${name}`)
  if (policy.providers.length > 0 && !policy.providers.includes(name)) {
    throw new TaskError('policy', `the provider ${name} is not in policy.providers`, {
      outcome: 'not_applied',
    })
  }
  if (provider.kind !== 'fake') (await connectorOf(context)).checkUrl(provider.endpoint ?? '')
  return { ...provider, name }
}

/** The provider's key and its other secret headers. */
export async function providerHeaders(
  provider: Provider,
  context: RunContext,
): Promise<Record<string, string>> {
  const read = (reference: SecretReference, granted: boolean) =>
    context.resolveSecret(reference, { granted }).catch((error: unknown) => {
      const { kind, message, details } = TaskError.from(error)
      const named = `the provider ${provider.name} has no credential: ${message}`
      throw new TaskError(kind === 'policy' ? kind : 'provider', named, {
        ...details,
        outcome: 'not_applied',
      })
    })
  const headers: Record<string, string> = {}
  if (provider.credential) {
    const key = (await read(provider.credential, true)).trim()
    const header = keyHeaders[provider.kind]
    headers[header ?? 'authorization'] = header ? key : `Bearer ${key}`
  }
  for (const [name, reference] of Object.entries(provider.headers))
    headers[name.toLowerCase()] = await read(reference, false)
  return headers
}
