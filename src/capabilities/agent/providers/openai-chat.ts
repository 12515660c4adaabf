import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { type Dialect, endpointOf, placeholders } from './dialect.js'
import { fitsStrictMode } from './strict-schema.js'

// The adapter looks under this name for the thought signatures that Gemini's compatible endpoint wants back.
const name = 'google'

/** These refuse `max_tokens`. Other servers may know nothing else, and would answer with no bound at all. */
const openAiReasoningModel = /^(?:ft:)?(?:o\d+|gpt-[5-9])(?:$|[.:-])/

export const chatCompletions: Dialect = (assignment, _tools, fetch) => {
  const { model, reasoning, structuredOutput } = assignment.agent
  const settings = { ...placeholders, name, fetch, includeUsage: true, supportsStructuredOutputs: true }
  const transformRequestBody = openAiReasoningModel.test(model) ? withCompletionBound : undefined
  return {
    model: createOpenAICompatible({ ...settings, transformRequestBody }).chatModel(model),
    url: endpointOf(assignment),
    options: {
      openaiCompatible: {
        reasoningEffort: reasoning?.effort,
        strictJsonSchema: fitsStrictMode(structuredOutput),
      },
    },
    // Together's word for a reply that ended by itself.
    revise: (reply) => (reply.reason === 'eos' ? { ...reply, ending: 'complete' } : reply),
  }
}

function withCompletionBound({ max_tokens, ...body }: Record<string, unknown>): Record<string, unknown> {
  return { ...body, max_completion_tokens: max_tokens }
}
