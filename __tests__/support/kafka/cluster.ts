import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { promisify } from 'node:util'
import { openHost } from './host.js'
import { javaClients } from './java-clients.js'
import { type Settings, startNode } from './node.js'
import { type Proxy, startProxy } from './proxy.js'

async function kcat(args: string[], input = ''): Promise<string> {
  const running = promisify(execFile)('kcat', args, { timeout: 60_000, maxBuffer: Infinity })
  // One that fails before it reads says why in its own error.
  running.child.stdin!.on('error', () => undefined).end(input)
  return (await running).stdout
}

/** The real broker that all test files of a run share, or with `own` a new one. Call `stop` when done. */
export async function startKafka({ own = false } = {}) {
  const host = await openHost()
  const node = await startNode(host, own ? {} : { name: 'shared' })
  const brokers = [node.addresses.PLAINTEXT]
  const java = javaClients(host, brokers)
  const proxies: Proxy[] = []
  const direct = ['-b', brokers[0]]
  return {
    brokers,
    java,
    /** Another way in, which shows the requests that pass. */
    async proxy() {
      const started = await startProxy(brokers)
      proxies.push(started)
      return started
    },
    async topic(name = `test-${randomUUID()}`, { partitions = 4, config = {} as Settings } = {}) {
      if (!own && !/[\da-f]{12}/.test(name))
        throw new Error(
          `Another test file may use "${name}" too: add a UUID, or call startKafka({ own: true }).`,
        )
      await java.createTopic(name, Array(partitions).fill([1]), config)
      return name
    },
    /** Produces through kcat, a line a message. What is not a string is sent as JSON. */
    async produce(topic: string, messages: unknown[], ...flags: string[]) {
      const lines = messages.map((message) =>
        typeof message === 'string' ? message : JSON.stringify(message),
      )
      await kcat(['-P', ...direct, '-t', topic, ...flags], `${lines.join('\n')}\n`)
    },
    /** Everything in the topic, as kcat reads it. */
    async messages(topic: string) {
      const lines = await kcat(['-C', ...direct, '-t', topic, '-e', '-q', '-J', '-X', 'fetch.wait.max.ms=10'])
      return lines
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    },
    async stop() {
      for (const each of proxies) each.close()
      if (own) await node.stop()
      host.close()
    },
  }
}

export type Kafka = Awaited<ReturnType<typeof startKafka>>
