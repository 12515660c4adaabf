// What a redirect makes of a request. The rules are those of browsers, and stricter about credentials.
import type { Outcome } from '../../kernel/failure.js'
import { OperationError } from '../../kernel/operation-error.js'
import type { Secrets } from '../../kernel/secrets.js'
import type { Connector } from '../../net/connector.js'
import { redirectTarget } from '../../net/redirect.js'
import { outcomeOfStatus } from '../../net/status-outcome.js'
import { onlyObserves } from './arguments.js'
import type { Hop, Sent } from './exchange.js'
import type { Request } from './request.js'

const aboutTheBody = /^(?:content-(?:type|length|encoding|language|location)|idempotency-key)$/i
/** Any header may hold a credential, whatever its name, so only these follow to another origin. */
const forAnyOrigin = /^(?:accept(?:-encoding|-language)?|user-agent|range|traceparent)$/i

/** The request that follows the last of `hops`, if that was answered with a redirect. */
export function redirected(
  hops: Hop[],
  { service }: Pick<Request, 'service'>,
  connector: Connector,
  secrets: Secrets,
): Sent | undefined {
  const { sent, response } = hops.at(-1) ?? {}
  if (!sent || !response) return undefined
  const location = response.headers.location?.toString()
  const answer = { url: sent.url, status: response.status_code, location }
  const url = redirectTarget(answer, hops.length - 1, refusal)
  if (!url) return undefined
  secrets.learn(url.href)

  const becomesGet = turnsIntoGet(sent.method.toUpperCase(), response.status_code)
  const method = becomesGet ? 'GET' : sent.method
  const body = becomesGet ? undefined : sent.body
  const leavesOrigin = url.origin !== sent.url.origin
  const scope = connector.checkUrl(url)
  // The gate asked for no approval, and a re-run would repeat it, because it seemed to stay on the runner.
  if (!onlyObserves(method) && scope !== 'runner' && connector.checkUrl(sent.url) === 'runner')
    throw refusal(`it would take a ${method} from an ephemeral host to ${url.host}, which is not one`)
  if (leavesOrigin && body !== undefined && holdsSecret(body, secrets))
    throw refusal(`it would take a secret in the body to another origin, ${url.origin}`)

  const defaults = Object.keys({ ...service?.headers, ...service?.secretHeaders })
  const headers = Object.entries(sent.headers).filter(([name]) =>
    aboutTheBody.test(name)
      ? !becomesGet
      : !leavesOrigin || (forAnyOrigin.test(name) && !defaults.includes(name)),
  )
  const insecure = sent.insecure && url.hostname === sent.url.hostname
  return { method, url, headers: Object.fromEntries(headers), body, insecure }
}

function turnsIntoGet(method: string, status: number): boolean {
  return status === 303 ? method !== 'HEAD' : status < 303 && method === 'POST'
}

function holdsSecret(body: string | Uint8Array, secrets: Secrets): boolean {
  return typeof body === 'string' ? secrets.redactText(body) !== body : secrets.occurInBytes(body)
}

function refusal(reason: string): OperationError {
  return new OperationError('ConnectionError', `the redirect is not followed: ${reason}`)
}

/**
 * What a mutation did, when its task fails. `last` is the outcome of the last hop taken alone. A GET that follows a
 * redirect says nothing of the POST before it: a 404 there must not have the POST sent again.
 */
export function outcomeOfHops(hops: Hop[], last: Outcome | undefined): Outcome {
  const outcomes = hops.flatMap(({ sent, response }, index) => {
    if (index > 0 && onlyObserves(sent.method)) return []
    if (index === hops.length - 1 && last) return last
    return response ? outcomeOfStatus(response.status_code) : 'uncertain'
  })
  return furthest(outcomes)
}

/** Of several requests for one change. */
export function furthest(outcomes: Outcome[]): Outcome {
  if (outcomes.includes('applied')) return 'applied'
  return outcomes.includes('uncertain') ? 'uncertain' : 'not_applied'
}
