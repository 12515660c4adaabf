import type { CapabilityDescriptor } from '../../kernel/capability.js'
import { modelCallTraits } from '../../workflow/definitions/provider-kinds.js'
import { fields } from '../builtins/descriptors.js'

export const agentDescriptor: CapabilityDescriptor = {
  kind: 'agent',
  description: 'Runs a model with instructions, tools and limits.',
  output: { fields: ['text', 'usage'] },
  inputSchema: fields(['instructions', 'with'], {
    instructions: { type: 'string' },
    with: { type: 'object' },
  }),
  traits: modelCallTraits,
  predictability: 'requires_execution',
  runsAgent: true,
  internal: true,
  load: async () => (await import('./agent.js')).agentCapability,
}
