import type { CapabilityDescriptor } from '../../kernel/capability.js'
import { modelCallTraits } from '../../workflow/definitions/provider-kinds.js'

export const agentDescriptor: CapabilityDescriptor = {
  kind: 'agent',
  description: 'Runs a model with instructions, tools and limits.',
  output: { fields: ['text', 'usage'] },
  inputSchema: {
    type: 'object',
    additionalProperties: false,
    required: ['instructions', 'with'],
    properties: { instructions: { type: 'string' }, with: { type: 'object' } },
  },
  traits: modelCallTraits,
  predictability: 'requires_execution',
  runsAgent: true,
  internal: true,
  load: async () => (await import('./agent.js')).agentCapability,
}
