import type { TaskContext } from '../../kernel/capability.js'
import { NetworkError } from '../../kernel/network-error.js'
import { portOf } from '../../net/address.js'
import { sendInTime } from '../../net/timed-http.js'
import { DEFAULT_TIMEOUT_SECONDS, headersOfService, type Service } from '../../operations/http/service.js'
import { joinUrl, requestedUrl } from '../../operations/http/url.js'
import { connectorOf } from '../run-connector.js'

/** Why its port takes no connection, if it takes none. */
export async function whyClosed({ baseUrl }: Service, context: TaskContext, signal: AbortSignal) {
  const connector = await connectorOf(context)
  return connector
    .connect(baseUrl.hostname, portOf(baseUrl), { signal })
    .then((socket) => void socket.destroy(), reasonOf)
}

/** Why it is not ready, if it is not. Without a `healthPath`, an open port is enough: `/` may well be a 404. */
export async function whyUnhealthy(service: Service, context: TaskContext, signal: AbortSignal) {
  const { baseUrl, healthPath, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = service
  if (healthPath === undefined) return undefined
  const url = joinUrl(baseUrl, healthPath)
  const headers = url.origin === baseUrl.origin ? await headersOfService(service, context) : {}
  const timeoutMs = timeoutSeconds * 1000
  // The answer is only a sign of life, and a service that has just been built seldom has a trusted certificate.
  const request = { method: 'GET', url, headers, insecure: true, timeoutMs, wholeMs: timeoutMs, signal }
  return sendInTime(await connectorOf(context), request).then(
    ({ status }) => (status < 300 ? undefined : `GET ${requestedUrl(url)} answers ${status}`),
    reasonOf,
  )
}

function reasonOf(error: unknown): string {
  if (!(error instanceof NetworkError)) throw error
  return error.message
}
