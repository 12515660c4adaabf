import type { Scope } from '../../kernel/effect.js'
import { TaskError } from '../../kernel/failure.js'
import type { JsonObject } from '../../kernel/json.js'
import { endpointOf } from '../../net/address.js'
import type { Connector } from '../../net/connector.js'
import type { OperationContext } from '../context.js'
import type { CallEffect } from '../operation.js'
import { observation } from '../traits.js'
import type { Endpoint, Target } from './target.js'

export async function readingEffect(
  target: Target,
  params: JsonObject,
  context: OperationContext,
): Promise<CallEffect> {
  return {
    ...observation(scopeOf(target, await context.connector())),
    summary: `read ${target.topic} on ${target.cluster}`,
    input: { ...addressOf(target), params },
  }
}

/** A cluster dies with the runner only if all of its brokers do. */
export function scopeOf({ brokers }: Target, connector: Connector): Scope {
  const scopes = brokers.map(({ host, port }) => connector.scopeOf(host, port))
  return (['unknown', 'external'] as const).find((scope) => scopes.includes(scope)) ?? 'runner'
}

/** A message that is to stay on the runner was let through for that reason, and would be sent again. */
export function checkLeader({ host, port }: Endpoint, target: Target, connector: Connector): void {
  if (scopeOf(target, connector) !== 'runner' || connector.scopeOf(host, port) === 'runner') return
  const message = `the brokers are in policy.ephemeralHosts, and they name ${endpointOf(host, port)} as the leader, which is not`
  throw new TaskError('policy', message, {
    outcome: 'not_applied',
    hint: 'List all of a cluster in policy.ephemeralHosts, or none of it.',
  })
}

export function addressOf({ brokers, topic }: Target) {
  return { brokers: brokers.map(({ host, port }) => endpointOf(host, port)), topic }
}
