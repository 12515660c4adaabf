import type { Capability } from '../../kernel/capability.js'
import { allowedAddress } from '../peers/address.js'
import { declared } from '../peers/faults.js'
import { a2aTraits } from '../peers/traits.js'

type Arguments = { peer: string; messageId: string; message: string }

export const a2aDelegate: Capability = {
  async prepare(input, context) {
    const { peer, messageId, message } = input as Arguments
    const { cardUrl } = declared(context.plan.definitions.a2aPeers, peer, 'peer')
    const { url, scope } = await allowedAddress(cardUrl, context)
    return {
      effect: {
        ...a2aTraits,
        scope,
        operation: 'a2a.delegate',
        policyName: 'a2a.delegate',
        summary: `send ${messageId} to ${peer}`,
        input: { peer, cardUrl: url, messageId, message },
        resumable: true,
      },
      async execute(execution) {
        const { Delegation } = await import('./delegation.js')
        const delegation = new Delegation(peer, context, execution)
        if (execution.progress !== undefined) return delegation.goOn(execution.progress)
        return delegation.start(messageId, message)
      },
    }
  },
}
