import { setMaxListeners } from 'node:events'
import listOffsets from 'kafkajs/src/protocol/requests/listOffsets/index.js'
import metadata from 'kafkajs/src/protocol/requests/metadata/index.js'
import { NetworkError } from '../../kernel/network-error.js'
import { canonicalHost, endpointOf } from '../../net/address.js'
import type { Connector } from '../../net/connector.js'
import { Connection } from './connection.js'
import { mayPass, noLeader } from './faults.js'
import type { Endpoint, Target } from './target.js'

const METADATA = { api: metadata, key: 3, oldest: 1 }
const LIST_OFFSETS = { api: listOffsets, key: 2, oldest: 2 }

/** What stands in for a timestamp to ask for either end of a partition. */
export const LATEST = -1
export const EARLIEST = -2

export interface Leader extends Endpoint {
  partitions: number[]
}

interface Metadata {
  brokers: (Endpoint & { nodeId: number })[]
  topicMetadata: { partitionMetadata: { partitionId: number; leader: number }[] }[]
}

/** The connections of one try at one topic. After any fault, close it and start another. */
export class Session {
  private readonly connections = new Map<string, Promise<Connection>>()
  private readonly closing = new AbortController()
  readonly signal: AbortSignal
  /** All brokers of the cluster, once one of them has described the topic. */
  members: Endpoint[] | undefined

  constructor(
    private readonly connector: Connector,
    readonly target: Target,
    signal: AbortSignal,
    /** The members that an earlier session heard of, for when the config's brokers are gone. */
    private readonly spares: Endpoint[],
  ) {
    this.signal = AbortSignal.any([signal, this.closing.signal])
    setMaxListeners(0, this.signal)
  }

  connectionTo(endpoint: Endpoint): Promise<Connection> {
    const name = endpointOf(canonicalHost(endpoint.host), endpoint.port)
    const connection = this.connections.get(name) ?? this.open(endpoint)
    this.connections.set(name, connection)
    return connection
  }

  /** Every partition of the topic, by the broker that leads it. */
  async leaders({ create = false } = {}): Promise<Leader[]> {
    const seed = await this.seed()
    const fields = { topics: [this.target.topic], allowAutoTopicCreation: create }
    const { brokers, topicMetadata } = await seed.send<Metadata>(seed.exchangeFor(METADATA, fields))
    this.members = brokers
    const partitions = topicMetadata.flatMap(({ partitionMetadata }) => partitionMetadata)
    const leaders = brokers.map(({ nodeId, host, port }) => ({
      host,
      port,
      partitions: partitions.filter(({ leader }) => leader === nodeId).map(({ partitionId }) => partitionId),
    }))
    const led = leaders.flatMap((leader) => leader.partitions).length
    if (led === 0 || led < partitions.length) throw noLeader()
    return leaders.filter((leader) => leader.partitions.length > 0)
  }

  /** Each partition's first offset at or after `timestamp`, or -1. `uncommitted` looks past open transactions. */
  async offsets(
    leader: Leader,
    timestamp: number,
    { uncommitted = false } = {},
  ): Promise<Map<number, bigint>> {
    const connection = await this.connectionTo(leader)
    const partitions = leader.partitions.map((partition) => ({ partition, timestamp }))
    const fields = { isolationLevel: uncommitted ? 0 : 1, topics: [{ topic: this.target.topic, partitions }] }
    const { responses } = await connection.send<{
      responses: { partitions: { partition: number; offset: string }[] }[]
    }>(connection.exchangeFor(LIST_OFFSETS, fields))
    const answers = responses.flatMap((response) => response.partitions)
    if (answers.length !== partitions.length) throw noLeader()
    return new Map(answers.map(({ partition, offset }) => [partition, BigInt(offset)]))
  }

  close(): void {
    this.closing.abort(new NetworkError('lost', 'the session was closed'))
  }

  private async open(endpoint: Endpoint): Promise<Connection> {
    try {
      return await Connection.open(this.connector, endpoint, this.target, this.signal)
    } catch (cause) {
      if (!(cause instanceof NetworkError) || this.target.brokers.includes(endpoint)) throw cause
      // A broker in a container often names itself by an address that only other containers can reach.
      const message = `${cause.message} (the cluster gave this address: see its advertised.listeners)`
      throw new NetworkError(cause.reason, message, { cause })
    }
  }

  private async seed(): Promise<Connection> {
    try {
      return await this.anyOf(this.target.brokers)
    } catch (error) {
      if (!mayPass(error)) throw error
      // The fault to report is that of the brokers which the user named.
      return this.anyOf(this.spares).catch(() => {
        throw error
      })
    }
  }

  /** All are tried at once, so that a dead one costs no time. */
  private async anyOf(brokers: Endpoint[]): Promise<Connection> {
    try {
      return await Promise.any(brokers.map((endpoint) => this.connectionTo(endpoint)))
    } catch (error) {
      const errors: unknown[] = error instanceof AggregateError ? error.errors : [error]
      // A broker that refused the login says more than one that is down.
      throw errors.find((each) => !(each instanceof NetworkError) || each.reason === 'tls') ?? errors[0]
    }
  }
}
