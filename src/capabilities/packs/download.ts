import { buffer } from 'node:stream/consumers'
import { TaskError } from '../../kernel/failure.js'
import type { Connector } from '../../net/connector.js'
import { streamHttp } from '../../net/http.js'
import { redirectTarget } from '../../net/redirect.js'
import { mayServeArchive } from '../../workflow/packs/source.js'

const MOST_PACKED_BYTES = 16 * 2 ** 20

/**
 * Gets an archive, through its redirects. No hop is sent a credential or a cookie. A target's URL is often
 * signed, so errors name only its origin.
 */
export async function download(connector: Connector, source: string, signal: AbortSignal): Promise<Buffer> {
  const refusal = (reason: string) =>
    new TaskError('provider', `a redirect from ${source} is not followed: ${reason}`)
  for (let url = new URL(source), followed = 0; ; followed++) {
    const route = `${source} redirects to ${url.origin}`
    const { status, headers, body, discard } = await streamHttp(connector, {
      ...{ url, method: 'GET', signal, maxBytes: MOST_PACKED_BYTES },
      headers: { 'accept-encoding': 'identity' },
      timeoutMs: connector.connectTimeoutMs(),
    }).catch((error: unknown) => {
      // The workflow does not name this host, so say how the download came to it.
      if (followed > 0 && error instanceof TaskError) error.message = `${route}: ${error.message}`
      throw error
    })
    if (status === 200) return buffer(body)
    discard()
    const target = redirectTarget({ url, status, location: headers.location }, followed, refusal)
    if (!target)
      throw new TaskError('provider', `${followed > 0 ? `${route}, which` : source} answered HTTP ${status}`)
    if (!mayServeArchive(target)) throw refusal(`${target.origin} is not encrypted`)
    url = target
  }
}
