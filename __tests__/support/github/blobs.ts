import { randomUUID } from 'node:crypto'
import type { Answer, Call, Route } from './route.js'

/** The little of Azure's blob service that the toolkit uses. */
export class Blobs {
  private readonly contents = new Map<string, Buffer>()
  private readonly blocks = new Map<string, Buffer>()

  readonly routes: Route[] = [
    [/^PUT \/account\/container\/(.+)$/, (call) => this.put(call)],
    [/^GET \/account\/container\/(.+)$/, ({ params: [id] }) => ({ body: this.contents.get(id) })],
  ]

  /** A signed URL, for a new blob or for `bytes`. */
  sign({ url }: Call, bytes?: Buffer): { id: string; url: string } {
    const id = randomUUID()
    if (bytes) this.contents.set(id, bytes)
    return { id, url: `${url.origin}/account/container/${id}?sig=${randomUUID()}` }
  }

  take(id: string): Buffer | undefined {
    const bytes = this.contents.get(id)
    this.contents.delete(id)
    return bytes
  }

  private put({ url, bytes, params: [id] }: Call): Answer {
    const part = url.searchParams.get('comp')
    if (part === 'block') this.blocks.set(url.searchParams.get('blockid')!, bytes)
    else if (part === 'blocklist') {
      const blockIds = [...bytes.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)].map((match) => match[1])
      this.contents.set(id, Buffer.concat(blockIds.map((blockId) => this.blocks.get(blockId)!)))
    } else this.contents.set(id, bytes)
    return { status: 201 }
  }
}
