import type { Environment } from '../kernel/capability.js'
import type { Host } from '../kernel/host.js'
import type { Secrets } from '../kernel/secrets.js'
import { Masker } from '../secrets/masker.js'
import type { PackFetcher } from '../workflow/packs/source.js'
import { registry } from './registry.js'
import { assertsOnMocks, hasServices, logCallsOf } from './services/mentions.js'

export function createHost(env: Environment, secrets: Secrets = new Masker(), kinds = registry): Host {
  secrets.addEnvironment(env)
  return {
    kinds,
    env,
    secrets,
    readSecret: async (...args) => (await import('./secrets/read-secret.js')).readSecret(...args),
    async startServices(context, ...rest) {
      const start = async () => {
        if (hasServices(context.plan) || context.sharedByAllFiles(assertsOnMocks))
          await (await import('./services/start.js')).startServices(context, ...rest)
      }
      if (logCallsOf(context.plan).length === 0) return start()
      await (await import('./services/log-marks.js')).markLogsAround(context, start)
    },
    stillRuns: async (effectId) => (await import('./process/survivor.js')).stillRuns(effectId),
    openWorkspace: async (context) =>
      new (await import('./workspace/survey/local-workspace.js')).LocalWorkspace(context),
  }
}

export function packFetcherOf(host: Host): PackFetcher {
  return async (request) => (await import('./packs/fetch.js')).fetchPack(request, host)
}
