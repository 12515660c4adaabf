import type { Definitions, ProviderDefinition } from '../../kernel/definitions.js'
import { mapValues } from '../../kernel/json.js'
import type { Origin } from '../../kernel/source.js'
import type { Compilation } from '../compilation.js'
import { at, type Faults } from '../faults.js'
import { readReference, readReferences } from '../secret-references.js'
import type { ProviderSyntax } from '../syntax.js'
import { OPEN } from '../templates.js'
import { providerKinds } from './provider-kinds.js'

/** The outside services that a workflow declares. */
export function compileServices(
  compilation: Compilation,
): Pick<Definitions, 'providers' | 'mcpServers' | 'a2aPeers' | 'longTermMemory'> {
  const { spec, origin, faults } = compilation
  checkEmbedding(compilation)
  const { namespace, retentionDays, embedding } = spec.memory.longTerm
  return {
    providers: mapValues(spec.providers, (syntax, name) =>
      compileProvider(syntax, at(origin, 'providers', name), compilation),
    ),
    mcpServers: mapValues(spec.mcpServers, ({ url, headers, timeoutSeconds }, name) => {
      const here = at(origin, 'mcpServers', name)
      checkUrl(url, at(here, 'url'), faults)
      return { url, timeoutSeconds, headers: readReferences(headers, at(here, 'headers'), compilation) }
    }),
    a2aPeers: mapValues(
      spec.a2aPeers,
      ({ cardUrl, headers, timeoutSeconds, maxPolls, pollIntervalMs }, name) => {
        const here = at(origin, 'a2aPeers', name)
        checkUrl(cardUrl, at(here, 'cardUrl'), faults)
        const references = readReferences(headers, at(here, 'headers'), compilation)
        return { cardUrl, timeoutSeconds, maxPolls, pollIntervalMs, headers: references }
      },
    ),
    longTermMemory: { namespace, retentionDays, embedding },
  }
}

/** Reports a name that is not there. */
export function findProvider(
  name: string,
  usedAt: Origin,
  { spec, origin, faults }: Compilation,
): ProviderSyntax | undefined {
  if (Object.hasOwn(spec.providers, name)) return spec.providers[name]
  if (!faults.isLost(at(origin, 'providers', name))) {
    faults.unknown('provider', name, usedAt, Object.keys(spec.providers), 'declare it under spec.providers')
  }
  return undefined
}

function compileProvider(
  syntax: ProviderSyntax,
  origin: Origin,
  compilation: Compilation,
): ProviderDefinition {
  const { faults } = compilation
  const { kind } = syntax
  const { endpoint: defaultEndpoint, credentialVariable } = providerKinds[kind]
  const endpoint = syntax.endpoint ?? defaultEndpoint
  if (endpoint !== undefined) checkUrl(endpoint, at(origin, 'endpoint'), faults)
  else if (kind !== 'fake' && !faults.isLost(at(origin, 'endpoint'))) {
    faults.invalid(origin, `a provider of kind ${kind} needs an "endpoint"`)
  }
  if (syntax.apiVersion !== undefined && kind !== 'azure_openai') {
    faults.invalid(at(origin, 'apiVersion'), '"apiVersion" is only for azure_openai')
  }
  const defaultCredential = credentialVariable === undefined ? undefined : { env: credentialVariable }
  return {
    kind,
    endpoint,
    credential:
      syntax.credential === undefined
        ? defaultCredential
        : readReference(syntax.credential, at(origin, 'credential'), compilation),
    apiVersion: kind === 'azure_openai' ? (syntax.apiVersion ?? 'v1') : undefined,
    headers: readReferences(syntax.headers, at(origin, 'headers'), compilation),
  }
}

function checkUrl(text: string, origin: Origin, faults: Faults): void {
  const url = URL.parse(text)
  if (text.includes(OPEN)) faults.error('invalid_template', origin, 'this URL cannot hold a placeholder')
  else if (!url || !/^https?:$/.test(url.protocol))
    faults.invalid(origin, 'this must be a full http or https URL')
  else if (url.username || url.password) {
    faults.invalid(
      origin,
      'this URL cannot hold a user name or a password',
      'send them in "headers", as a secret',
    )
  }
}

function checkEmbedding(compilation: Compilation): void {
  const { spec, faults } = compilation
  const { provider: name, model } = spec.memory.longTerm.embedding
  if (name === 'local_hash') return
  const origin = at(compilation.origin, 'memory', 'longTerm', 'embedding')
  const kind = findProvider(name, at(origin, 'provider'), compilation)?.kind
  if (kind === 'openai' && model === undefined) faults.invalid(origin, 'an openai embedding needs a "model"')
  if (kind && kind !== 'openai' && kind !== 'fake') {
    const help = 'use local_hash, or a provider of kind openai'
    faults.error(
      'unsupported_capability',
      at(origin, 'provider'),
      `a provider of kind ${kind} cannot embed`,
      help,
    )
  }
}
