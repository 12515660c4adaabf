import { assertReady, healthChecks, type ReadyArguments } from '../../operations/http/ready.js'
import { requestedUrl } from '../../operations/http/url.js'
import { harnessCapability } from '../harness/capability.js'
import { observation } from '../harness/traits.js'

export const checkReady = harnessCapability(async (args: ReadyArguments, harness) => {
  const checks = await healthChecks(args, harness)
  const connector = await harness.connector()
  const scopes = checks.map(({ url }) => connector.checkUrl(url))
  const urls = checks.map(({ url }) => requestedUrl(url))
  return {
    effect: {
      // One service that comes up with the runner has to be waited for on every runner.
      ...observation(scopes.includes('runner') ? 'runner' : 'external'),
      operation: 'check.ready',
      policyName: 'check.ready',
      summary: `GET ${urls.join(', ')}`,
      input: { urls },
    },
    execute: ({ traceparent }) => assertReady(checks, args, harness, { traceparent }),
  }
})
