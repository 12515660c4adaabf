import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { folderWith, repositoryRoot } from '../bundle.js'

export interface Registration {
  /** What is not a string is sent as JSON. */
  schema: unknown
  schemaType?: 'AVRO' | 'PROTOBUF' | 'JSON'
  references?: { name: string; subject: string; version: number }[]
}

/** A real schema registry, in memory. `url` is the root of Confluent's API. Call `stop` when done. */
export async function startRegistry() {
  const jar = join(repositoryRoot, '.tools', 'apicurio', 'registry.jar')
  const quickStart = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xmx384m']
  const address = ['-Dquarkus.http.host=127.0.0.1', '-Dquarkus.http.port=0']
  const child = spawn('java', [...quickStart, ...address, '-jar', jar], { cwd: folderWith() })
  const closed = once(child, 'close')
  let log = ''
  const origin = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => {
        const [, listening] = /Listening on: (\S+)\s/.exec((log += chunk)) ?? []
        if (listening) resolve(listening)
      })
    closed.then(() => reject(new Error(`the registry did not start:\n${log}`)), reject)
  })
  const url = `${origin}/apis/ccompat/v6`
  return {
    url,
    /** Returns the schema's id. */
    async register(subject: string, { schema, ...rest }: Registration): Promise<number> {
      const response = await fetch(`${url}/subjects/${encodeURIComponent(subject)}/versions`, {
        method: 'POST',
        headers: { 'content-type': 'application/vnd.schemaregistry.v1+json' },
        body: JSON.stringify({
          schema: typeof schema === 'string' ? schema : JSON.stringify(schema),
          ...rest,
        }),
      })
      if (!response.ok) throw new Error(`the registry refused ${subject}: ${await response.text()}`)
      return (await response.json()).id
    },
    async stop() {
      child.kill('SIGKILL')
      await closed
    },
  }
}

export type Registry = Awaited<ReturnType<typeof startRegistry>>

export function frame(schemaId: number, payload: Uint8Array | number[]): Buffer {
  const bytes = Buffer.from([0, 0, 0, 0, 0, ...payload])
  bytes.writeUInt32BE(schemaId, 1)
  return bytes
}
