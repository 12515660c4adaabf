import { createGoogleGenerativeAI } from '@ai-sdk/google'
import type { JSONObject } from '@ai-sdk/provider'
import type { AgentDefinition } from '../../../kernel/definitions.js'
import { stringifyJson, valueAt } from '../../../kernel/json.js'
import { isBeforeGemini3 } from '../../../workflow/definitions/provider-kinds.js'
import { type Dialect, endpointOf, placeholders, withPathEnd } from './dialect.js'

/** The budgets that Google's OpenAI-compatible endpoint gives these efforts. */
const thinkingBudgets: Partial<Record<string, number>> = { none: 0, low: 1024, medium: 8192, high: 24576 }

export const generateContent: Dialect = (assignment, tools, fetch) => {
  const { agent } = assignment
  const url = endpointOf(assignment)
  const model = encodeURIComponent(agent.model.replace(/^models\//, ''))
  const method = agent.stream ? 'streamGenerateContent' : 'generateContent'
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${model}:${method}`
  const countUrl = withPathEnd(url, /:\w+$/, ':countTokens')
  if (agent.stream) url.searchParams.set('alt', 'sse')
  return {
    model: createGoogleGenerativeAI({ ...placeholders, fetch }).languageModel(agent.model),
    url,
    options: { google: { thinkingConfig: thinkingOf(agent), structuredOutputs: false } },
    // Bare `contents` would be counted without the instructions and the tools.
    count: async (body, send) =>
      valueAt(await send(countUrl, { generateContentRequest: { ...body, model: `models/${model}` } }), [
        'totalTokens',
      ]),
    // The adapter turns schemas into a subset of OpenAPI, which has no free-form map and no value of any type.
    amend(text) {
      const body = JSON.parse(text) as { generationConfig: object }
      const functionDeclarations = tools.map(({ inputSchema, ...tool }) => ({
        ...tool,
        parametersJsonSchema: inputSchema,
      }))
      return stringifyJson({
        ...body,
        generationConfig: { ...body.generationConfig, responseJsonSchema: agent.structuredOutput },
        tools: tools.length > 0 ? [{ functionDeclarations }] : undefined,
      })
    },
  }
}

function thinkingOf({ model, reasoning }: AgentDefinition): JSONObject | undefined {
  if (!reasoning) return undefined
  const { effort } = reasoning
  if (isBeforeGemini3(model)) return { thinkingBudget: thinkingBudgets[effort] }
  return { thinkingLevel: effort === 'none' ? 'minimal' : effort }
}
