import { once } from 'node:events'
import { createServer, type IncomingMessage, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { Moments } from '../releases/faults.js'

/** As a proxy the front is given whole addresses, and serves them all from one server. */
const pathOf = ({ url }: IncomingMessage) => url!.replace(/^http:\/\/[^/]+/, '')

/** What a server sees of a client that dies in mid-upload: the headers, half of the body, and a closed connection. */
export function sendHalf(server: string, incoming: IncomingMessage, body: Buffer): void {
  const { method, headers } = incoming
  const outgoing = request(server + pathOf(incoming), { method, headers }).on('error', () => undefined)
  outgoing.write(body.subarray(0, body.length / 2), () => outgoing.destroy())
}

/** Stands before one real server, counts the uploads that reach it, and reports the moments of each. */
export async function startFront(behind: string, isUpload: (request: IncomingMessage) => boolean) {
  let begun = 0
  const server = createServer(async (incoming, response) => {
    const { method, headers } = incoming
    const step = isUpload(incoming) && `upload ${++begun}`
    if (step && !front.moments.pass(`before ${step}`, response, 403)) return
    const body = await buffer(incoming).catch(() => undefined)
    if (!body) return
    const own = step ? undefined : front.override?.(incoming)
    if (typeof own === 'string') return void response.writeHead(200, { 'content-type': 'text/html' }).end(own)
    if (own) {
      const [status, json] = typeof own === 'number' ? [own, {}] : [200, own]
      return void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json))
    }
    if (step && !front.moments.pass(`during ${step}`, response, 400)) return sendHalf(behind, incoming, body)
    const outgoing = request(behind + pathOf(incoming), { method, headers }).on('error', () => undefined)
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
    /** A status, a page or a JSON body to answer with, in the server's place. */
    override: undefined as ((request: IncomingMessage) => number | string | object | undefined) | undefined,
    close: () => server.close().closeAllConnections(),
  }
  return front
}

export type Front = Awaited<ReturnType<typeof startFront>>
