import { createOpenAI } from '@ai-sdk/openai'
import { type Json, valueAt } from '../../../kernel/json.js'
import type { Reply } from '../model.js'
import { type Dialect, endpointOf, placeholders } from './dialect.js'
import { fitsStrictMode } from './strict-schema.js'

type Options = {
  store?: boolean
  parallelToolCalls?: boolean
  reasoningContext?: string
  promptCacheMode?: string
  promptCacheTtl?: string
  safetyIdentifier?: string
}

/** The Responses API. Azure's differs only in its URL and in the header that holds the key. */
export const responses: Dialect = (assignment, _tools, fetch) => {
  const { agent, provider } = assignment
  const { reasoning, structuredOutput } = agent
  const { promptCacheMode: mode, promptCacheTtl: ttl, ...options } = agent.providerOptions as Options
  const url = endpointOf(assignment)
  if (provider.apiVersion !== undefined && !url.searchParams.has('api-version'))
    url.searchParams.set('api-version', provider.apiVersion)
  return {
    model: createOpenAI({ ...placeholders, fetch }).responses(agent.model),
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
    revise: withStatus,
  }
}

/** The adapter takes a response that gives no reason for being unfinished as a finished one. */
function withStatus(reply: Reply, raw: Json): Reply {
  const status = valueAt(raw, ['status']) ?? valueAt(raw, ['response', 'status'])
  if (reply.ending !== 'complete' || typeof status !== 'string' || status === 'completed') return reply
  return { ...reply, ending: 'abnormal', reason: reply.reason ?? status }
}
