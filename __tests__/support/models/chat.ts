import { openai } from './responses.js'
import { pieces, refusal, signature, type Turn, type Wire } from './wire.js'

const head = { id: 'chatcmpl-1', created: 1_790_000_000, model: 'local-model' }

/** Chat Completions, as OpenAI and compatible servers speak it. */
export const chat: Wire = {
  path: '/v1/chat/completions',
  target: /^\/v1\/chat\/completions$/,
  model: head.model,
  keyOf: openai.keyOf,
  error: openai.error,

  read: ({ messages, tools = [], response_format, max_tokens, max_completion_tokens, stream }) => ({
    instructions: messages[0].content,
    prompt: messages[1].content,
    tools: tools.map(({ function: { name, description, parameters } }) => ({
      name,
      description,
      schema: parameters,
    })),
    callIds: messages.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id)),
    results: messages
      .filter(({ role }) => role === 'tool')
      .map(({ tool_call_id, content }) => ({ id: tool_call_id, text: content })),
    outputSchema: response_format?.json_schema.schema,
    maxOutputTokens: max_completion_tokens ?? max_tokens,
    streams: stream === true,
  }),

  reply(turn) {
    const message = {
      role: 'assistant',
      content: turn.text ?? null,
      refusal: turn.ending === 'refusal' ? refusal : null,
      reasoning_content: turn.reasons ? signature : undefined,
      tool_calls: turn.calls.length > 0 ? turn.calls.map(toolCall) : undefined,
    }
    const choices = [{ index: 0, message, finish_reason: finishReason(turn) }]
    return { ...head, object: 'chat.completion', choices, usage: usageOf(turn) }
  },

  events(turn) {
    const chunk = (delta, finish_reason = null) => ({
      ...head,
      object: 'chat.completion.chunk',
      choices: [{ index: 0, delta, finish_reason }],
    })
    const deltas = [
      { role: 'assistant', content: '' },
      ...(turn.reasons ? [{ reasoning_content: signature }] : []),
      ...(turn.ending === 'refusal' ? [{ refusal }] : []),
      ...pieces(turn.text).map((content) => ({ content })),
      ...turn.calls.flatMap((call, index) => [
        { tool_calls: [{ index, ...toolCall({ ...call, arguments: '' }) }] },
        ...pieces(call.arguments).map((piece) => ({
          tool_calls: [{ index, function: { arguments: piece } }],
        })),
      ]),
    ]
    const usage = turn.usage ? [{ ...chunk({}), choices: [], usage: usageOf(turn) }] : []
    return {
      content: deltas.map((delta) => chunk(delta)),
      end: [chunk({}, finishReason(turn)), ...usage, '[DONE]'],
    }
  },
}

function toolCall({ id, ...call }: Turn['calls'][number]) {
  return { id, type: 'function', function: call }
}

function finishReason({ ending, calls }: Turn) {
  return ending === 'length' ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop'
}

function usageOf({ usage }: Turn) {
  return (
    usage && {
      prompt_tokens: usage.input,
      completion_tokens: usage.output,
      total_tokens: usage.input + usage.output,
      prompt_tokens_details: { cached_tokens: usage.cached },
      completion_tokens_details: { reasoning_tokens: usage.reasoning },
    }
  )
}
