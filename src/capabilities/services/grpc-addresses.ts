import type { Call } from '../../kernel/call.js'
import type { TaskContext } from '../../kernel/capability.js'
import type { JsonObject } from '../../kernel/json.js'
import { configOf } from '../run-config.js'

/** The hosts and ports that a gRPC call goes to, as far as `input` tells. */
export async function grpcAddressesOf(
  { kind }: Call,
  input: JsonObject,
  context: TaskContext,
): Promise<string[]> {
  const { address, template, target } = input
  if (address !== undefined) return typeof address === 'string' ? [address] : []
  const { targets, templates } = (await configOf(context)).grpc
  const name = typeof template === 'string' ? templates[template]?.target : target
  const isForAll = kind === 'grpc.healthcheck' && name === undefined
  return Object.entries(targets).flatMap(([key, entry]) => (isForAll || key === name ? entry.address : []))
}
