import { createAnthropic } from '@ai-sdk/anthropic'
import type { JSONObject } from '@ai-sdk/provider'
import type { AgentDefinition } from '../../../kernel/definitions.js'
import { type Json, stringifyJson, valueAt } from '../../../kernel/json.js'
import { OUTPUT_TOOL, type Reply } from '../model.js'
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
    revise: withExactInputs,
  }
}

/** A reply that is not streamed holds a tool's input as an object, whose large numbers the adapter rounds. */
function withExactInputs(reply: Reply, raw: Json): Reply {
  const blocks = valueAt(raw, ['content'])
  if (!Array.isArray(blocks)) return reply
  const inputWhere = (key: string, value: string) => {
    const input = valueAt(
      blocks.find((block) => valueAt(block, [key]) === value),
      ['input'],
    )
    return input === undefined ? undefined : stringifyJson(input)
  }
  const parts = reply.parts.map((part) => {
    if (part.type === 'tool-call') return { ...part, input: inputWhere('id', part.id) ?? part.input }
    return part.type === 'text' ? { ...part, text: inputWhere('name', OUTPUT_TOOL) ?? part.text } : part
  })
  return { ...reply, parts }
}

function thinkingOf({ model, reasoning }: AgentDefinition): JSONObject {
  if (!reasoning) return {}
  const { effort } = reasoning
  if (effort === 'none') return { thinking: { type: 'disabled' } }
  // Opus 4.5 takes an effort, but is older than adaptive thinking.
  return model.includes('claude-opus-4-5') ? { effort } : { effort, thinking: { type: 'adaptive' } }
}
