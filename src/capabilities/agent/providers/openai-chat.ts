import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { valueAt } from '../../../kernel/json.js'
import { type Dialect, endpointOf, onlyFields, placeholders, withPathEnd } from './dialect.js'
import { fitsStrictMode } from './strict-schema.js'

// The adapter looks under this name for the thought signatures that Gemini's compatible endpoint wants back.
const name = 'google'

/** These refuse `max_tokens`. Other servers may know nothing else, and would answer with no bound at all. */
const openAiReasoningModel = /^(?:ft:)?(?:o\d+|gpt-[5-9])(?:$|[.:-])/

export const chatCompletions: Dialect = (assignment, _tools, fetch) => {
  const { model, reasoning, structuredOutput } = assignment.agent
  const settings = { ...placeholders, name, fetch, includeUsage: true, supportsStructuredOutputs: true }
  const transformRequestBody = openAiReasoningModel.test(model) ? withCompletionBound : undefined
  const url = endpointOf(assignment)
  const route = (path: string) => withPathEnd(url, /(?:\/v1)?(?:\/chat\/completions)?\/?$/, path)
  return {
    model: createOpenAICompatible({ ...settings, transformRequestBody }).chatModel(model),
    url,
    options: {
      openaiCompatible: {
        reasoningEffort: reasoning?.effort,
        strictJsonSchema: fitsStrictMode(structuredOutput),
      },
    },
    // The API has no way to count. vLLM's tokenizer takes messages, and llama.cpp's only the text made of them.
    async count(body, send) {
      const answer = await send(route('/tokenize'), onlyFields(body, ['model', 'messages', 'tools']))
      const count = valueAt(answer, ['count'])
      if (count !== undefined) return count
      const content = valueAt(await send(route('/apply-template'), body), ['prompt'])
      if (typeof content !== 'string') return undefined
      const tokens = valueAt(await send(route('/tokenize'), { model, content, add_special: true }), [
        'tokens',
      ])
      return Array.isArray(tokens) ? tokens.length : undefined
    },
    // Together's word for a reply that ended by itself.
    revise: (reply) => (reply.reason === 'eos' ? { ...reply, ending: 'complete' } : reply),
  }
}

function withCompletionBound({ max_tokens, ...body }: Record<string, unknown>): Record<string, unknown> {
  return { ...body, max_completion_tokens: max_tokens }
}
