// Passes requests on to real brokers, so that a test can count them, act between two of them, or cut one off.
import { connect, createServer, type Socket } from 'node:net'
import { listen } from '../listen.js'

/** https://kafka.apache.org/protocol#protocol_api_keys */
export const keys = { produce: 0, fetch: 1, listOffsets: 2, metadata: 3, apiVersions: 18 }

/** The first cuts the connection before the broker has the request, the second after it has answered. */
export type Fault = 'hang up' | 'lose the answer'

/** Each whole message, with its length. */
async function* framesOf(socket: Socket): AsyncGenerator<Buffer> {
  let pending = Buffer.alloc(0)
  for await (const chunk of socket) {
    pending = Buffer.concat([pending, chunk])
    while (pending.length >= 4) {
      const end = 4 + pending.readUInt32BE()
      // Such as a TLS greeting, on which a broker hangs up too.
      if (end > 100_000_000) return
      if (pending.length < end) break
      yield pending.subarray(0, end)
      pending = pending.subarray(end)
    }
  }
}

/** As metadata spells it. */
function addressBytes(port: number): Buffer {
  const bytes = Buffer.from('127.0.0.1....')
  bytes.writeInt32BE(port, bytes.length - 4)
  return bytes
}

export async function startProxy(upstream: string[]) {
  const ports = upstream.map((address) => Number(address.split(':')[1]))
  const script = {
    /** The key of each request. */
    seen: [] as number[],
    count: (key: number) => script.seen.filter((each) => each === key).length,
    /** The request waits for it. */
    before: (() => undefined) as (key: number) => unknown,
    /** May change a response in place. It starts after the correlation id. */
    edit: (() => undefined) as (key: number, response: Buffer) => unknown,
    /** Calls `act`, which may give a `Fault`, before the `nth` request with this key. */
    at(key: number, nth: number, act: () => unknown) {
      script.before = (seen) => (seen === key && script.count(key) === nth ? act() : undefined)
    },
  }

  function advertiseProxy(metadata: Buffer) {
    for (const [index, port] of ports.entries()) {
      const at = metadata.indexOf(addressBytes(port))
      if (at >= 0) addressBytes(listeners[index].port).copy(metadata, at)
    }
  }

  async function relay(client: Socket, port: number) {
    // Its errors reach the loop that waits for a response.
    const broker = connect({ host: '127.0.0.1', port, noDelay: true }).on('error', () => undefined)
    const responses = framesOf(broker)
    try {
      for await (const request of framesOf(client.setNoDelay())) {
        const key = request.readInt16BE(4)
        script.seen.push(key)
        const fault = await script.before(key)
        if (fault === 'hang up') break
        broker.write(request)
        const { value: response } = await responses.next()
        if (!response || fault === 'lose the answer') break
        if (key === keys.metadata) advertiseProxy(response)
        script.edit(key, response.subarray(8))
        client.write(response)
      }
    } catch (error) {
      // A fault of the test's own is printed, and not hidden as a hang-up.
      if (!/^(?:ECONN|EPIPE|ERR_STREAM)/.test(error.code)) console.error(error)
    } finally {
      client.destroy()
      broker.destroy()
    }
  }

  const listeners = await Promise.all(
    ports.map((port) => listen(createServer((client) => relay(client, port)))),
  )
  return Object.assign(script, {
    brokers: listeners.map(({ port }) => `127.0.0.1:${port}`),
    close: () => listeners.forEach((listener) => listener.close()),
  })
}

export type Proxy = Awaited<ReturnType<typeof startProxy>>
