import { once } from 'node:events'
import { createServer, type IncomingMessage, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { Moments } from '../releases/faults.js'

/** Stands before one real server, counts the uploads that reach it, and reports the moments of each. */
export async function startFront(behind: string, isUpload: (request: IncomingMessage) => boolean) {
  let begun = 0
  const server = createServer(async (incoming, response) => {
    const { method, headers } = incoming
    // As a proxy it is given whole addresses, and serves them all from `behind`.
    const path = incoming.url!.replace(/^http:\/\/[^/]+/, '')
    const step = isUpload(incoming) && `upload ${++begun}`
    if (step && !front.moments.pass(`before ${step}`, response, 403)) return
    const body = await buffer(incoming).catch(() => undefined)
    if (!body) return
    const own = step ? undefined : front.override?.(incoming)
    if (own) {
      const [status, json] = typeof own === 'number' ? [own, {}] : [200, own]
      return void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json))
    }
    const outgoing = request(behind + path, { method, headers }).on('error', () => undefined)
    if (step && !front.moments.pass(`during ${step}`, response, 400))
      return void outgoing.write(body.subarray(0, body.length / 2), () => outgoing.destroy())
    if (step) front.uploads++
    const [reply] = await once(outgoing.end(body), 'response')
    const content = await buffer(reply)
    if (!step || front.moments.pass(`after ${step}`, response, 400))
      response.writeHead(reply.statusCode, reply.headers).end(content)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const front = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    moments: new Moments(),
    /** Whole uploads, whether or not the server accepted them. */
    uploads: 0,
    /** A status or a JSON body to answer with, in the server's place. */
    override: undefined as ((request: IncomingMessage) => number | object | undefined) | undefined,
    close: () => server.close().closeAllConnections(),
  }
  return front
}

export type Front = Awaited<ReturnType<typeof startFront>>
