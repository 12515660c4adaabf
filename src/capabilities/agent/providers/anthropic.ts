import { createAnthropic } from '@ai-sdk/anthropic'
import type { JSONObject } from '@ai-sdk/provider'
import type { AgentDefinition } from '../../../kernel/definitions.js'
import { type Dialect, endpointOf, placeholders } from './dialect.js'

export const messages: Dialect = (assignment, _tools, fetch) => {
  const { agent } = assignment
  const { promptCacheTtl: ttl } = agent.providerOptions as { promptCacheTtl?: string }
  return {
    model: createAnthropic({ ...placeholders, fetch }).messages(agent.model),
    url: endpointOf(assignment),
    options: {
      anthropic: {
        ...thinkingOf(agent),
        cacheControl: ttl === undefined ? undefined : { type: 'ephemeral', ttl },
      },
    },
  }
}

function thinkingOf({ model, reasoning }: AgentDefinition): JSONObject {
  if (!reasoning) return {}
  const { effort } = reasoning
  if (effort === 'none') return { thinking: { type: 'disabled' } }
  // Opus 4.5 takes an effort, but is older than adaptive thinking.
  return model.includes('claude-opus-4-5') ? { effort } : { effort, thinking: { type: 'adaptive' } }
}
