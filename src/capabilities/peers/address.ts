import type { RunContext } from '../../kernel/capability.js'
import { connectorOf } from '../run-connector.js'

/** Throws the policy's denial. The `url` is for the record, so it has neither credentials nor a query. */
export async function allowedAddress(address: string, context: RunContext) {
  const scope = (await connectorOf(context)).checkUrl(address)
  const { origin, pathname } = new URL(address)
  return { url: origin + pathname, scope }
}
