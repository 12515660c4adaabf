import { randomUUID } from 'node:crypto'
import { freePort } from '../postgres.js'
import type { Host } from './host.js'

export type Settings = Record<string, string | number | boolean>

const SMALL_AND_QUICK: Settings = {
  'num.partitions': 4,
  'num.network.threads': 1,
  'num.io.threads': 2,
  'background.threads': 2,
  'offsets.topic.num.partitions': 1,
  'offsets.topic.replication.factor': 1,
  'transaction.state.log.num.partitions': 1,
  'transaction.state.log.replication.factor': 1,
  'transaction.state.log.min.isr': 1,
  'group.initial.rebalance.delay.ms': 0,
  'log.cleaner.dedupe.buffer.size': 4_000_000,
  'log.cleaner.backoff.ms': 200,
  'log.retention.ms': -1,
  'log.initial.task.delay.ms': 0,
  'broker.heartbeat.interval.ms': 500,
  'controller.quorum.election.timeout.ms': 200,
  'metadata.max.idle.interval.ms': 0,
}

interface NodeOptions {
  /** Nodes with one name are one node. */
  name?: string
  id?: number
  /** The controller of the cluster to join. Without it, the node is its own. */
  joins?: string
  /** The security protocol of each listener beside `PLAINTEXT`, by its name. */
  listeners?: Record<string, string>
  /** Listeners that give another address as their own. */
  advertised?: Record<string, string>
  settings?: Settings
  /** More flags for `kafka-storage format`. */
  format?: string[]
}

/** One node of Apache Kafka in KRaft mode, on loopback. */
export async function startNode(
  host: Host,
  {
    name = randomUUID(),
    id = 1,
    joins,
    listeners = {},
    advertised = {},
    settings,
    format = [],
  }: NodeOptions = {},
) {
  const protocols = { CONTROLLER: 'PLAINTEXT', PLAINTEXT: 'PLAINTEXT', ...listeners }
  const [controller, ...others] = await Promise.all(
    Object.keys(protocols).map(async (listener) => `${listener}://127.0.0.1:${await freePort()}`),
  )
  const advertise = (listener: string) =>
    listener.replace(/(.*):\/\/(.*)/, (_, label, address) => `${label}://${advertised[label] ?? address}`)
  const running = await host.call('start', {
    name,
    format: ['--cluster-id', 'agentctl-test-cluster0', ...format],
    settings: {
      ...SMALL_AND_QUICK,
      'node.id': id,
      'process.roles': joins ? 'broker' : 'broker,controller',
      'controller.quorum.voters': `1@${joins ?? controller.split('://')[1]}`,
      'controller.listener.names': 'CONTROLLER',
      'listener.security.protocol.map': Object.entries(protocols)
        .map((entry) => entry.join(':'))
        .join(),
      listeners: (joins ? others : [controller, ...others]).join(),
      'advertised.listeners': others.map(advertise).join(),
      ...settings,
    },
  })
  const entries = running.listeners.split(',').map((listener: string) => listener.split('://'))
  return {
    /** Each listener's `host:port`. */
    addresses: Object.fromEntries(entries) as Record<string, string>,
    /** A controlled shutdown, which hands over the partitions that it leads. */
    stop: () => host.call('stop', { name }),
  }
}
