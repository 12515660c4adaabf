import { pieces, signature, type Turn, type Wire } from './wire.js'

/** Anthropic's Messages API. */
export const anthropic: Wire = {
  path: '/v1/messages',
  target: /^\/v1\/messages$/,
  model: 'claude-sonnet-4-6',
  keyOf: (headers) => headers['anthropic-version'] === '2023-06-01' && headers['x-api-key'],
  error: (_, message) => ({ type: 'error', error: { type: 'api_error', message } }),

  read({ system, messages, tools = [], output_config, max_tokens, stream }) {
    const blocksOf = (type) =>
      messages.flatMap(({ content }) => content).filter((block) => block.type === type)
    return {
      instructions: system[0].text,
      prompt: messages[0].content[0].text,
      tools: tools.map(({ name, description, input_schema }) => ({
        name,
        description,
        schema: input_schema,
      })),
      callIds: blocksOf('tool_use').map(({ id }) => id),
      results: blocksOf('tool_result').map(({ tool_use_id, content }) => ({
        id: tool_use_id,
        text: content,
      })),
      outputSchema: output_config?.format?.schema,
      maxOutputTokens: max_tokens,
      streams: stream === true,
    }
  },

  reply(turn) {
    const content = blocksOf(turn).map(({ json, ...block }) =>
      json ? { ...block, input: JSON.parse(json) } : block,
    )
    return { ...messageOf(turn), content }
  },

  events(turn) {
    const { stop_reason, usage, ...message } = messageOf(turn)
    const start = {
      ...message,
      content: [],
      stop_reason: null,
      usage: usage && { ...usage, output_tokens: 1 },
    }
    const content = blocksOf(turn).flatMap((block, index) => {
      const { opening, deltas } = streamed[block.type](block)
      return [
        { type: 'content_block_start', index, content_block: { type: block.type, ...opening } },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]
    })
    return {
      content: [{ type: 'message_start', message: start }, { type: 'ping' }, ...content],
      end: [
        { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage },
        { type: 'message_stop' },
      ],
    }
  },
}

const streamed = {
  text: ({ text }) => ({
    opening: { text: '' },
    deltas: pieces(text).map((piece) => ({ type: 'text_delta', text: piece })),
  }),
  thinking: ({ thinking }) => ({
    opening: { thinking: '', signature: '' },
    deltas: [
      { type: 'thinking_delta', thinking },
      { type: 'signature_delta', signature },
    ],
  }),
  tool_use: ({ id, name, json }) => ({
    opening: { id, name, input: {} },
    deltas: pieces(json).map((partial_json) => ({ type: 'input_json_delta', partial_json })),
  }),
}

function blocksOf({ reasons, text, calls }: Turn): { type: string; json?: string }[] {
  return [
    ...(reasons ? [{ type: 'thinking', thinking: 'Let me look.', signature }] : []),
    ...(text === undefined ? [] : [{ type: 'text', text }]),
    ...calls.map(({ id, name, arguments: json }) => ({ type: 'tool_use', id, name, json })),
  ]
}

function messageOf({ number, ending, calls, usage }: Turn) {
  return {
    id: `msg_${number}`,
    type: 'message',
    role: 'assistant',
    model: anthropic.model,
    stop_reason:
      ending === 'length' ? 'max_tokens' : (ending ?? (calls.length > 0 ? 'tool_use' : 'end_turn')),
    stop_sequence: null,
    // Here `input_tokens` leaves out what was read from the cache.
    usage: usage && {
      input_tokens: usage.input - usage.cached,
      cache_read_input_tokens: usage.cached,
      cache_creation_input_tokens: 0,
      output_tokens: usage.output,
      output_tokens_details: { thinking_tokens: usage.reasoning },
    },
  }
}
