import { randomInt } from 'node:crypto'
import { crc32 } from 'node:zlib'
import murmur2 from 'kafkajs/src/producer/partitioners/default/murmur2.js'
import type { Partitioner } from '../../config/config.js'
import { configError } from '../../kernel/operation-error.js'
import { noLeader } from './faults.js'
import type { Leader } from './session.js'

/** Nothing stands for any partition. */
const hashes: Record<Partitioner, (key: Buffer) => number | undefined> = {
  // librdkafka's default, as in the Python agctl.
  crc32: (key) => (key.length > 0 ? crc32(key) : undefined),
  // Java's, which drops the sign bit, and hashes an empty key like any other.
  murmur2: (key) => murmur2(key) & 0x7fff_ffff,
}

/** A flag's value, and one that a placeholder gives, has passed no schema. */
export function checkPartitioner(name: string | undefined): void {
  if (name === undefined || Object.hasOwn(hashes, name)) return
  throw configError(`there is no partitioner "${name}": use crc32 (librdkafka's) or murmur2 (Java's)`, {
    at: 'partitioner',
    detail: { partitioner: name },
  })
}

/** The partition for a key's bytes, and the broker that leads it. */
export function placeFor(
  key: Buffer | string | null,
  leaders: Leader[],
  partitioner: Partitioner = 'crc32',
): { leader: Leader; partition: number } {
  const count = leaders.flatMap(({ partitions }) => partitions).length
  const hash = key === null ? undefined : hashes[partitioner](Buffer.from(key))
  const partition = hash === undefined ? randomInt(count) : hash % count
  const leader = leaders.find(({ partitions }) => partitions.includes(partition))
  if (!leader) throw noLeader()
  return { leader, partition }
}
