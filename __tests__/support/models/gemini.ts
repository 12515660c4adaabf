import { pieces, signature, type Turn, type Wire } from './wire.js'

/** Gemini's generateContent. */
export const google: Wire = {
  path: '/v1beta/models',
  target: /^\/v1beta\/models\/gemini-[\w.-]+:(?:generateContent|streamGenerateContent\?alt=sse)$/,
  model: 'gemini-3.5-flash',
  keyOf: (headers) => headers['x-goog-api-key'],
  error: (code, message) => ({ error: { code, message, status: 'UNKNOWN' } }),

  read({ systemInstruction, contents, tools, generationConfig }, { url }) {
    const partsOf = (key) => contents.flatMap(({ parts }) => parts).flatMap((part) => part[key] ?? [])
    const declarations = tools?.[0].functionDeclarations ?? []
    return {
      instructions: systemInstruction.parts[0].text,
      prompt: contents[0].parts[0].text,
      tools: declarations.map(({ parametersJsonSchema, ...tool }) => ({
        ...tool,
        schema: parametersJsonSchema,
      })),
      callIds: partsOf('functionCall').map(({ id }) => id),
      results: partsOf('functionResponse').map(({ id, response }) => ({ id, text: response.content })),
      outputSchema: generationConfig.responseMimeType && generationConfig.responseJsonSchema,
      maxOutputTokens: generationConfig.maxOutputTokens,
      streams: url.includes(':stream'),
    }
  },

  reply: (turn) =>
    responseOf(turn, [...(turn.text === undefined ? [] : [{ text: turn.text }]), ...callsOf(turn)]),

  events(turn) {
    const parts = [...pieces(turn.text).map((text) => ({ text })), ...callsOf(turn)]
    return {
      content: parts.map((part) => ({
        candidates: [{ content: { role: 'model', parts: [part] }, index: 0 }],
      })),
      end: [responseOf(turn, [{ text: '' }])],
    }
  },
}

function callsOf({ calls, reasons }: Turn) {
  return calls.map(({ id, name, arguments: json }, index) => ({
    functionCall: { id, name, args: JSON.parse(json) },
    thoughtSignature: reasons && index === 0 ? signature : undefined,
  }))
}

function responseOf({ ending, usage }: Turn, parts: object[]) {
  const finishReason = ending === 'length' ? 'MAX_TOKENS' : ending === 'refusal' ? 'SAFETY' : 'STOP'
  return {
    candidates: [{ content: { role: 'model', parts }, finishReason, index: 0 }],
    // Here `candidatesTokenCount` leaves out the thoughts.
    usageMetadata: usage && {
      promptTokenCount: usage.input,
      cachedContentTokenCount: usage.cached,
      candidatesTokenCount: usage.output - usage.reasoning,
      thoughtsTokenCount: usage.reasoning,
      totalTokenCount: usage.input + usage.output,
    },
    modelVersion: google.model,
  }
}
