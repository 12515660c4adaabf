import type { JsonObject } from '../../kernel/json.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import type { OperationContext } from '../context.js'
import { asExpected } from '../expected.js'
import type { Prepared } from '../operation.js'
import { observation } from '../traits.js'
import { within } from '../within.js'
import type { ReadyArguments } from './arguments.js'
import { type Fields, headersOf } from './headers.js'
import { probe } from './probe.js'
import { headersOfService, serviceNames, serviceOf } from './service.js'
import { joinUrl, requestedUrl } from './url.js'

interface HealthCheck {
  name: string
  url: URL
  headers: Fields
  timeoutSeconds?: number
}

export async function prepareReady(args: ReadyArguments, context: OperationContext): Promise<Prepared> {
  const { service, timeout } = args
  const names = service === undefined ? await serviceNames(context) : [service]
  if (names.length === 0) {
    throw configError(
      `${context.task ? 'there are' : 'the config has'} no services, so there is nothing to check`,
    )
  }
  const checks: HealthCheck[] = []
  for (const name of names) {
    const found = await serviceOf(context, name, 'service')
    checks.push({
      name,
      url: joinUrl(found.baseUrl, found.healthPath ?? '/'),
      headers: headersOf({}, await headersOfService(found, context.task), { generators: context.generators }),
      timeoutSeconds: timeout ?? found.timeoutSeconds,
    })
  }
  return {
    async effect() {
      const connector = await context.connector()
      const scopes = checks.map(({ url }) => connector.checkUrl(url))
      const urls = checks.map(({ url }) => requestedUrl(url))
      // One service that comes up with the runner has to be waited for on every runner.
      const scope = scopes.includes('runner') ? 'runner' : 'external'
      return { ...observation(scope), summary: `GET ${urls.join(', ')}`, input: { urls } }
    },
    run: (execution) =>
      assertReady(checks, args, context, execution && { traceparent: execution.traceparent }),
  }
}

/** All services are asked at once, and must be ready in the same round. */
function assertReady(
  checks: HealthCheck[],
  args: ReadyArguments,
  context: OperationContext,
  trace: Record<string, string> = {},
): Promise<JsonObject> {
  return within(args.within, context.signal, async (lateMs) => {
    const answers = await Promise.all(
      checks.map(async ({ name, ...check }) => ({
        name,
        url: requestedUrl(check.url),
        ...(await probe(
          { ...check, method: 'GET', insecure: args.insecure },
          { headers: { ...trace, ...check.headers } },
          context,
          { lateMs },
        )),
      })),
    )
    const down = answers.filter(({ error }) => error !== undefined)
    const services = answers.map(({ name, url, status, timeMs, error }): [string, JsonObject] => [
      name,
      { ready: !error, status_code: status, url, response_time_ms: timeMs, ...(error && { error }) },
    ])
    const result = { services: Object.fromEntries(services), all_ready: down.length === 0 }
    if (result.all_ready) return asExpected(result, context, [])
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
