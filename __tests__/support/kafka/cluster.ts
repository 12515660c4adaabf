import { execFile, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { promisify } from 'node:util'
import kafkajs from 'kafkajs'
import { type ProxyOptions, startProxy } from './proxy.js'

/** The stand-in gives every topic this many. */
const PARTITIONS = 4

/** librdkafka's mock cluster, which lives as long as a client that asks for it. Its bootstrap address is never used. */
async function startStandIn() {
  const args = ['-P', '-b', '127.0.0.1:1', '-X', 'test.mock.num.brokers=3', '-t', 'keep']
  // It produces what it reads, so it also ends when this process does.
  const child = spawn('kcat', args, { stdio: ['pipe', 'ignore', 'pipe'] })
  const exited = once(child, 'exit')
  let log = ''
  const brokers = await new Promise<string[]>((resolve, reject) => {
    child.stderr.setEncoding('utf8').on('data', (text) => {
      const list = /replaced with (\S+)\n/.exec((log += text))?.[1]
      if (list) resolve(list.split(','))
    })
    exited.then(() => reject(new Error(`kcat did not start a cluster:\n${log}`)), reject)
  })
  return { brokers, stop: () => (child.kill('SIGKILL'), exited) }
}

async function createRealTopic(brokers: string[], topic: string): Promise<void> {
  const admin = new kafkajs.Kafka({ brokers, logLevel: kafkajs.logLevel.NOTHING }).admin()
  await admin.connect()
  await admin
    .createTopics({ topics: [{ topic, numPartitions: PARTITIONS }] })
    .finally(() => admin.disconnect())
}

export async function kcat(args: string[], input = ''): Promise<string> {
  const running = promisify(execFile)('kcat', args, { timeout: 60_000, maxBuffer: Infinity })
  // One that fails before it reads says why in its own error.
  running.child.stdin!.on('error', () => undefined).end(input)
  return (await running).stdout
}

/** The cluster in `KAFKA_BROKERS`, else the stand-in behind a proxy. Call `stop` when done. */
export async function startKafka() {
  const real = process.env.KAFKA_BROKERS?.split(',')
  const standIn = real ? undefined : await startStandIn()
  const upstream = real ?? standIn!.brokers
  const topics = real ? undefined : new Set<string>()
  const proxies: Awaited<ReturnType<typeof startProxy>>[] = []
  async function proxy(options?: ProxyOptions) {
    const started = await startProxy(upstream, topics, options)
    proxies.push(started)
    return started
  }
  const direct = ['-b', upstream.join(',')]
  return {
    brokers: real ?? (await proxy()).brokers,
    /** Another way in, such as one with TLS. */
    proxy,
    /** Creates a topic. The default name is new to a real cluster too. */
    async topic(name = `test-${randomUUID()}`) {
      if (real) await createRealTopic(real, name)
      topics?.add(name)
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
      for (const each of proxies) await each.close()
      await standIn?.stop()
    },
  }
}

export type Kafka = Awaited<ReturnType<typeof startKafka>>
