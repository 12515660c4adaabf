import { createAnthropic } from '@ai-sdk/anthropic'
import type { JSONObject } from '@ai-sdk/provider'
import type { AgentDefinition } from '../../../kernel/definitions.js'
import { type Json, stringifyJson, valueAt } from '../../../kernel/json.js'
import { claudeThinking, LEAST_THINKING_TOKENS } from '../../../workflow/definitions/provider-kinds.js'
import { OUTPUT_TOOL, type Reply } from '../model.js'
import { type Dialect, endpointOf, onlyFields, placeholders, withPathEnd } from './dialect.js'

const countedFields = ['model', 'system', 'messages', 'tools', 'tool_choice', 'thinking', 'output_config']

/** The part of `maxOutputTokens` that a model without adaptive thinking may think with. */
const thinkingShares = { low: 0.25, medium: 0.5, high: 0.75, xhigh: 0.8, max: 0.8 }

export const messages: Dialect = (assignment, _tools, fetch) => {
  const { agent } = assignment
  const { promptCacheTtl: ttl } = agent.providerOptions as { promptCacheTtl?: string }
  const url = endpointOf(assignment)
  return {
    model: createAnthropic({ ...placeholders, fetch }).messages(agent.model),
    url,
    options: {
      anthropic: {
        ...thinkingOf(agent),
        cacheControl: ttl === undefined ? undefined : { type: 'ephemeral', ttl },
      },
    },
    // The adapter adds a thinking budget to `max_tokens`, which would pass what was reserved.
    amend(text) {
      const body = JSON.parse(text) as { max_tokens: number }
      return JSON.stringify({ ...body, max_tokens: Math.min(body.max_tokens, agent.maxOutputTokens) })
    },
    count: async (body, send) =>
      valueAt(await send(withPathEnd(url, /\/?$/, '/count_tokens'), onlyFields(body, countedFields)), [
        'input_tokens',
      ]),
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

function thinkingOf({ model, reasoning, maxOutputTokens }: AgentDefinition): JSONObject {
  if (!reasoning) return {}
  const { effort } = reasoning
  if (effort === 'none') return { thinking: { type: 'disabled' } }
  const style = claudeThinking(model)
  if (style === 'effort') return { effort }
  if (style === 'adaptive') return { effort, thinking: { type: 'adaptive' } }
  const budgetTokens = Math.max(LEAST_THINKING_TOKENS, Math.floor(maxOutputTokens * thinkingShares[effort]))
  return { thinking: { type: 'enabled', budgetTokens } }
}
