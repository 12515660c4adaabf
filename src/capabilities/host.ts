import type { Environment } from '../kernel/capability.js'
import type { Host } from '../kernel/host.js'
import { isCredentialName, Secrets } from '../kernel/secrets.js'
import type { PackFetcher } from '../workflow/packs/source.js'
import { registry } from './registry.js'

/** Variables named like credentials count as secrets from the start, whether or not the workflow reads them. */
export function createHost(env: Environment, secrets = new Secrets(), kinds = registry): Host {
  for (const [name, value] of Object.entries(env)) if (value && isCredentialName(name)) secrets.add(value)
  return {
    kinds,
    env,
    secrets,
    readSecret: async (...args) => (await import('./secrets/read-secret.js')).readSecret(...args),
  }
}

export function packFetcherOf(host: Host): PackFetcher {
  return async (request) => (await import('./packs/fetch.js')).fetchPack(request, host)
}
