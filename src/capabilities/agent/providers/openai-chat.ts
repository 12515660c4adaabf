import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { type Dialect, endpointOf, placeholders } from './dialect.js'
import { fitsStrictMode } from './strict-schema.js'

// The adapter looks under this name for the thought signatures that Gemini's compatible endpoint wants back.
const name = 'google'

export const chatCompletions: Dialect = (assignment, _tools, fetch) => {
  const { model, reasoning, structuredOutput } = assignment.agent
  const settings = { ...placeholders, name, fetch, includeUsage: true, supportsStructuredOutputs: true }
  return {
    model: createOpenAICompatible(settings).chatModel(model),
    url: endpointOf(assignment),
    options: {
      openaiCompatible: {
        reasoningEffort: reasoning?.effort,
        strictJsonSchema: fitsStrictMode(structuredOutput),
      },
    },
  }
}
