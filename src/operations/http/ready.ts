import type { JsonObject } from '../../kernel/json.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import { refuse } from '../argument-faults.js'
import type { OperationContext } from '../context.js'
import { within } from '../within.js'
import { readyFaults } from './arguments.js'
import { probe } from './probe.js'
import { serviceNamed } from './service.js'
import { joinUrl, requestedUrl } from './url.js'

export interface ReadyArguments {
  service?: string
  all?: boolean
  insecure?: boolean
  timeout?: number
  within?: number
}

interface HealthCheck {
  name: string
  url: URL
  timeoutSeconds?: number
}

export async function healthChecks(args: ReadyArguments, context: OperationContext) {
  refuse(readyFaults(args))
  const { service, timeout } = args
  const config = await context.config()
  const names = service === undefined ? Object.keys(config.services) : [service]
  if (names.length === 0) throw configError('the config has no services, so there is nothing to check')
  return names.map((name): HealthCheck => {
    const { baseUrl, healthPath, timeoutSeconds } = serviceNamed(config, name, 'service')
    return { name, url: joinUrl(baseUrl, healthPath), timeoutSeconds: timeout ?? timeoutSeconds }
  })
}

/** All services are asked at once, and must be ready in the same round. */
export function assertReady(
  checks: HealthCheck[],
  args: ReadyArguments,
  context: OperationContext,
  headers: Record<string, string> = {},
): Promise<JsonObject> {
  return within(args.within, context.signal, async () => {
    const answers = await Promise.all(
      checks.map(async ({ name, ...check }) => ({
        name,
        url: requestedUrl(check.url),
        ...(await probe({ ...check, method: 'GET', insecure: args.insecure }, { headers }, context)),
      })),
    )
    const down = answers.filter(({ error }) => error !== undefined)
    const services = answers.map(({ name, url, status, timeMs, error }): [string, JsonObject] => [
      name,
      { ready: !error, status_code: status, url, response_time_ms: timeMs, ...(error && { error }) },
    ])
    const result = { services: Object.fromEntries(services), all_ready: down.length === 0 }
    if (result.all_ready) return result
    const names = down.map(({ name }) => name).join(', ')
    throw new OperationError('AssertionError', `${names} ${down.length === 1 ? 'is' : 'are'} not ready`, {
      result,
      detail: result,
      output: result,
      transient: true,
      findings: down.map(({ name, error = '' }) => ({
        message: `${name} is not ready: ${error}`,
        at: args.service === undefined ? undefined : ['service'],
      })),
      context: down.map(({ url }) => ['request', `GET ${url}`]),
    })
  })
}
