import type { OperationContext } from '../context.js'
import type { Visitor, Window } from './reader.js'
import type { Target } from './target.js'

/** Hands `visit` messages whose frames have been decoded. A window that waits for the broker waits for the registry too. */
export async function decoding(
  { registry }: Target,
  window: Window,
  context: OperationContext,
  visit: Visitor,
): Promise<Visitor> {
  if (!registry) return visit
  const { openDecoder } = await import('./registry/decoder.js')
  const decode = await openDecoder(registry, context, window.waitsForTopic ? window.seconds : undefined)
  return async (chunk) => {
    await decode(chunk)
    return visit(chunk)
  }
}
