import { createOpenAI } from '@ai-sdk/openai'
import { type Json, type JsonObject, valueAt } from '../../../kernel/json.js'
import type { Reply } from '../model.js'
import { type Dialect, endpointOf, onlyFields, placeholders, withPathEnd } from './dialect.js'
import { fillingGaps } from './responses-gaps.js'
import { fitsStrictMode } from './strict-schema.js'

type Options = {
  store?: boolean
  parallelToolCalls?: boolean
  reasoningContext?: string
  promptCacheMode?: string
  promptCacheTtl?: string
  safetyIdentifier?: string
}

const countedFields = ['model', 'input', 'tools', 'tool_choice', 'parallel_tool_calls', 'reasoning', 'text']

/** The Responses API. Azure's differs only in its URL and in the header that holds the key. */
export const responses: Dialect = (assignment, _tools, fetch) => {
  const { agent, provider } = assignment
  const { reasoning, structuredOutput } = agent
  const { promptCacheMode: mode, promptCacheTtl: ttl, ...options } = agent.providerOptions as Options
  const url = endpointOf(assignment)
  if (provider.apiVersion !== undefined && !url.searchParams.has('api-version'))
    url.searchParams.set('api-version', provider.apiVersion)
  return {
    model: createOpenAI({ ...placeholders, fetch: fillingGaps(fetch, agent.stream) }).responses(agent.model),
    url,
    options: {
      openai: {
        ...options,
        reasoningEffort: reasoning?.effort,
        reasoningMode: reasoning?.mode,
        // The adapter goes by the model's name, and drops these settings for a deployment that it does not know.
        forceReasoning: (reasoning ?? options.reasoningContext) ? true : undefined,
        promptCacheOptions: (mode ?? ttl) ? { mode, ttl } : undefined,
        strictJsonSchema: fitsStrictMode(structuredOutput),
      },
    },
    systemOptions: mode === 'explicit' ? { openai: { promptCacheBreakpoint: { mode } } } : undefined,
    looseTools: true,
    amend: options.store === false ? withoutItemIds : undefined,
    count: async (body, send) =>
      valueAt(await send(withPathEnd(url, /\/?$/, '/input_tokens'), onlyFields(body, countedFields)), [
        'input_tokens',
      ]),
    revise: (reply, raw) => withCutNoticed(withStatus(reply, raw), agent.maxOutputTokens),
  }
}

/**
 * An id ties an item to the reasoning before it, and the API refuses the one without the other. Reasoning that is
 * not stored can be sent back only if it came encrypted, which cannot be asked of a model that may not reason.
 */
function withoutItemIds(text: string): string {
  const body = JSON.parse(text) as { input: JsonObject[] }
  const input = body.input.map((item) => (item.type === 'reasoning' ? item : { ...item, id: undefined }))
  return JSON.stringify({ ...body, input })
}

/** llama.cpp calls a response completed although it stopped at the bound. */
function withCutNoticed(reply: Reply, maxOutputTokens: number): Reply {
  const isCut = reply.ending === 'complete' && reply.tokens?.outputTokens === maxOutputTokens
  return isCut ? { ...reply, ending: 'truncated', reason: 'max_output_tokens' } : reply
}

/** The adapter takes a response that gives no reason for being unfinished as a finished one. */
function withStatus(reply: Reply, raw: Json): Reply {
  const status = valueAt(raw, ['status']) ?? valueAt(raw, ['response', 'status'])
  if (reply.ending !== 'complete' || typeof status !== 'string' || status === 'completed') return reply
  return { ...reply, ending: 'abnormal', reason: reply.reason ?? status }
}
