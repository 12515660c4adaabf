import type { ConnectionOptions } from 'node:tls'
import {
  type Cluster,
  type Config,
  defaultCluster,
  type Format,
  named,
  type Partitioner,
  type SubjectStrategy,
} from '../../config/config.js'
import { isRegistryFormat } from '../../config/kafka-review.js'
import { formats } from '../../config/shapes/kafka.js'
import { configError } from '../../kernel/operation-error.js'
import { parseEndpoint } from '../../net/address.js'
import type { OperationContext } from '../context.js'
import type { TargetArguments } from './arguments.js'
import { type RegistrySettings, registrySettings } from './registry/settings.js'
import { tlsOptions } from './tls-options.js'

const DEFAULT_PORT = 9092
const scheme = /^([\w+]+):\/\//

export interface Endpoint {
  host: string
  port: number
}

/** The topic that a call is aimed at, and how to reach it. */
export interface Target {
  topic: string
  /** The task's argument that named the topic. */
  topicAt: 'topic' | 'pattern'
  cluster: string
  brokers: Endpoint[]
  /** Absent for plain text. It reads the PEM files, which an earlier task may write. */
  tls?: () => ConnectionOptions
  sasl: Cluster['sasl']
  timeoutSeconds?: number
  valueFormat: Format
  keyFormat: Format
  /** It is there if either format needs it. */
  registry?: RegistrySettings
  subjectStrategy: SubjectStrategy
  partitioner?: Partitioner
}

export async function resolveTarget(
  args: TargetArguments & { partitioner?: Partitioner },
  context: OperationContext,
  pattern?: TargetArguments,
): Promise<Target> {
  const { kafka } = await context.config()
  const topic = args.topic ?? context.generators.fill(pattern?.topic ?? '')
  const name = args.cluster ?? pattern?.cluster ?? defaultCluster(kafka)
  if (name === undefined) throw noCluster(kafka)
  const cluster = named(kafka.clusters, name, {
    noun: 'Kafka cluster',
    at: 'cluster',
    detail: { cluster: name },
  })
  const own = Object.hasOwn(kafka.topics, topic) ? kafka.topics[topic] : undefined
  const { ssl = {}, sasl } = cluster
  const protocol = protocolOf(cluster, name)
  if (protocol.startsWith('SASL') && !sasl) {
    throw configError(
      `the cluster "${name}" uses ${protocol}, and has no "sasl" with a mechanism, username and password`,
      { detail: { cluster: name } },
    )
  }
  const valueFormat = known(args.valueFormat ?? own?.value_format ?? cluster.value_format, 'valueFormat')
  const keyFormat = known(args.keyFormat ?? own?.key_format ?? cluster.key_format, 'keyFormat')
  return {
    topic,
    topicAt: args.topic === undefined ? 'pattern' : 'topic',
    cluster: name,
    brokers: endpointsOf(cluster.brokers, name),
    tls: protocol.endsWith('SSL') ? () => tlsOptions(ssl, context) : undefined,
    sasl,
    timeoutSeconds: cluster.timeout_seconds,
    valueFormat,
    keyFormat,
    registry: [valueFormat, keyFormat].some(isRegistryFormat)
      ? registrySettings(cluster, name, context)
      : undefined,
    subjectStrategy: own?.subject_strategy ?? 'topic',
    partitioner: args.partitioner ?? own?.partitioner ?? cluster.partitioner,
  }
}

/** A flag may hold any text. */
function known(format: Format, at: string): Format {
  if (formats.includes(format)) return format
  throw configError(`there is no Kafka format "${format}": the formats are ${formats.join(', ')}`, {
    at,
    detail: { format },
  })
}

function noCluster({ clusters }: Config['kafka']): Error {
  const names = Object.keys(clusters)
  if (names.length === 0) return configError('the config has no Kafka brokers')
  return configError(`the config has several Kafka clusters (${names.join(', ')}), and none is named`, {
    hint: 'Name a cluster, or set kafka.default_cluster in the config.',
  })
}

/** An entry may hold several, with commas, as `KAFKA_BROKERS` usually does. */
function entriesOf(brokers: string[]): string[] {
  return brokers.flatMap((entry) => entry.split(/[\s,]+/)).filter(Boolean)
}

function endpointsOf(brokers: string[], cluster: string): Endpoint[] {
  const entries = entriesOf(brokers)
  if (entries.length === 0)
    throw configError(`the Kafka cluster "${cluster}" has no brokers`, { detail: { cluster } })
  return entries.map((entry) => {
    const { host, port = DEFAULT_PORT } = parseEndpoint(entry.replace(scheme, ''))
    if (/^(?:[\w.-]+|[\da-f]*:[\da-f]*:[\da-f:]*)$/.test(host) && port >= 1 && port <= 65_535)
      return { host, port }
    throw configError(`the broker "${entry}" of the cluster "${cluster}" is not host:port`, {
      detail: { cluster },
    })
  })
}

/** Whatever asks for TLS or a login gets it: `security_protocol`, or a broker such as `SASL_SSL://host:9093`. */
function protocolOf({ ssl = {}, brokers }: Cluster, cluster: string): string {
  const { security_protocol: protocol, ...settings } = ssl
  const schemes = entriesOf(brokers).map((entry) => scheme.exec(entry)?.[1] ?? '')
  const secure = schemes.find((name) => /(?:^|[_+])(?:ssl|tls)$/i.test(name))
  if (secure && protocol?.endsWith('PLAINTEXT')) {
    const message = `the cluster "${cluster}" has a ${secure}:// broker, and its security_protocol is ${protocol}`
    throw configError(message, { detail: { cluster } })
  }
  const transport = secure !== undefined || Object.values(settings).some(Boolean) ? 'SSL' : 'PLAINTEXT'
  return protocol ?? (schemes.some((name) => /^sasl_/i.test(name)) ? `SASL_${transport}` : transport)
}
