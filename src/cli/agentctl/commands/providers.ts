import { openContext } from '../../../engine/run-context.js'
import type { RunContext } from '../../../kernel/capability.js'
import type { SecretReference } from '../../../kernel/policy.js'
import { columns } from '../../../report/columns.js'
import { providerKinds } from '../../../workflow/definitions/provider-kinds.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'
import { compile } from '../source.js'

export const inspectProviders: Handler = async (invocation) => {
  const { plan, warnings } = await compile(invocation)
  const data = Object.entries(plan.definitions.providers).map(([name, { kind, endpoint, credential }]) => ({
    name,
    kind,
    endpoint: endpoint ?? null,
    capabilities: providerKinds[kind].capabilities,
    credential: credential ? describe(credential) : null,
  }))
  const rows = data.map(({ name, kind, credential, capabilities }) => [
    name,
    kind,
    credential?.reference ?? 'none',
    capabilities.join(', '),
  ])
  const text = tableOf(['PROVIDER', 'KIND', 'CREDENTIAL', 'CAPABILITIES'], rows)
  return { kind: 'ProviderCapabilities', data, text, diagnostics: warnings }
}

export const checkAuth: Handler = async (invocation) => {
  const { plan, place, host, warnings } = await compile(invocation)
  const context = openContext({ history: historyFor(invocation), host }, plan, place)
  const data = await Promise.all(
    Object.entries(plan.definitions.providers).map(async ([provider, { credential }]) => ({
      provider,
      credential: credential
        ? { ...describe(credential), availability: await availabilityOf(credential, context) }
        : null,
    })),
  )
  const rows = data.map(({ provider, credential }) => [
    provider,
    credential ? `${credential.kind} ${credential.reference}` : 'none',
    credential?.availability ?? 'not needed',
  ])
  const text = tableOf(['PROVIDER', 'CREDENTIAL', 'AVAILABILITY'], rows)
  return { kind: 'AuthStatus', data, text, diagnostics: warnings }
}

function describe(credential: SecretReference): { kind: string; reference: string } {
  if ('env' in credential) return { kind: 'env', reference: credential.env }
  if ('file' in credential) return { kind: 'file', reference: credential.file }
  return { kind: 'process', reference: credential.process.command }
}

/** No process is started, and nothing is sent: a key that is present may still be wrong. */
async function availabilityOf(credential: SecretReference, context: RunContext): Promise<string> {
  if ('process' in credential) return 'unchecked'
  return context.resolveSecret(credential, { granted: true }).then(
    () => 'present',
    () => ('env' in credential ? 'missing' : 'missing_or_denied'),
  )
}

function tableOf(heading: string[], rows: string[][]): string {
  return rows.length === 0 ? 'The workflow declares no providers.' : columns([heading, ...rows])
}
