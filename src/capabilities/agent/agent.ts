import type { Capability } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import { canonicalJson, type JsonObject } from '../../kernel/json.js'
import { allowedProvider } from './provider-access.js'
import { changesTheOutside } from './tools/reach.js'

export const agentCapability: Capability = {
  async prepare(input, context) {
    const { instructions, with: given } = input as { instructions: string; with: JsonObject }
    const name = context.call.name ?? ''
    const agent = context.plan.definitions.agents[name]
    if (!agent) throw new TaskError('error', `there is no agent called ${name}`)
    const provider = await allowedProvider(agent.provider, context)
    return {
      agent: { mayMutate: agent.tools.some(({ call }) => call && changesTheOutside(call, context.kinds)) },
      async execute(execution) {
        const { converse } = await import('./loop.js')
        const prompt = typeof given.prompt === 'string' ? given.prompt : canonicalJson(given)
        return converse({ agent, provider, instructions, prompt }, context, execution)
      },
      preview: () => ({ status: 'requires_execution', changed: false, provider: agent.provider }),
    }
  },
}
