import { pieces, refusal, signature, type Turn, type Wire } from './wire.js'

/** OpenAI's Responses API. */
export const openai: Wire = {
  path: '/v1/responses',
  target: /^\/v1\/responses$/,
  model: 'gpt-5.6',
  keyOf: ({ authorization }) => authorization?.replace(/^Bearer /, ''),
  error: (_, message) => ({ error: { message, type: 'api_error', param: null, code: null } }),

  read({ input, tools = [], text, max_output_tokens, stream }) {
    const textOf = ({ content }) => (typeof content === 'string' ? content : content[0].text)
    const itemsOf = (type) => input.filter((item) => item.type === type)
    return {
      instructions: textOf(input.find(({ role }) => role === 'developer' || role === 'system')),
      prompt: textOf(input.find(({ role }) => role === 'user')),
      tools: tools.map(({ name, description, parameters }) => ({ name, description, schema: parameters })),
      callIds: itemsOf('function_call').map(({ call_id }) => call_id),
      results: itemsOf('function_call_output').map(({ call_id, output }) => ({ id: call_id, text: output })),
      outputSchema: text?.format.schema,
      maxOutputTokens: max_output_tokens,
      streams: stream === true,
    }
  },

  reply: responseOf,

  events(turn) {
    const response = responseOf(turn)
    const content = response.output.flatMap((item, output_index) => [
      { type: 'response.output_item.added', output_index, item: { ...item, ...emptied[item.type] } },
      ...deltasOf(item).map((event) => ({ ...event, item_id: item.id, output_index })),
      { type: 'response.output_item.done', output_index, item },
    ])
    const created = { ...response, status: 'in_progress', output: [], usage: null, incomplete_details: null }
    const numbered = [
      { type: 'response.created', response: created },
      ...content,
      { type: `response.${response.status}`, response },
    ].map((event, sequence_number) => ({ ...event, sequence_number }))
    return { content: numbered.slice(0, -1), end: numbered.slice(-1) }
  },
}

export const azure: Wire = {
  ...openai,
  path: '/openai/v1/responses',
  target: /^\/openai\/v1\/responses\?api-version=v1$/,
  model: 'my-deployment',
  keyOf: (headers) => !headers.authorization && headers['api-key'],
}

const emptied = {
  message: { status: 'in_progress', content: [] },
  function_call: { status: 'in_progress', arguments: '' },
}

function responseOf({ number, text, calls, reasons, ending, usage }: Turn) {
  const part =
    ending === 'refusal' ? { type: 'refusal', refusal } : { type: 'output_text', text, annotations: [] }
  const message = {
    type: 'message',
    id: `msg_${number}`,
    role: 'assistant',
    status: 'completed',
    content: [part],
  }
  return {
    id: `resp_${number}`,
    object: 'response',
    created_at: 1_790_000_000,
    model: 'gpt-5.6',
    status: ending === 'length' || ending === 'unexplained' ? 'incomplete' : 'completed',
    error: null,
    incomplete_details: ending === 'length' ? { reason: 'max_output_tokens' } : null,
    output: [
      ...(reasons
        ? [{ type: 'reasoning', id: `rs_${signature}`, summary: [], encrypted_content: signature }]
        : []),
      ...(text !== undefined || ending === 'refusal' ? [message] : []),
      ...calls.map(({ id, ...call }) => ({
        type: 'function_call',
        id: `fc_${id}`,
        call_id: id,
        status: 'completed',
        ...call,
      })),
    ],
    usage: usage && {
      input_tokens: usage.input,
      input_tokens_details: { cached_tokens: usage.cached },
      output_tokens: usage.output,
      output_tokens_details: { reasoning_tokens: usage.reasoning },
      total_tokens: usage.input + usage.output,
    },
  }
}

function deltasOf(item) {
  if (item.type === 'function_call')
    return pieces(item.arguments).map((delta) => ({ type: 'response.function_call_arguments.delta', delta }))
  const [part] = item.content ?? []
  if (!part) return []
  return pieces(part.text ?? part.refusal).map((delta) => ({
    type: `response.${part.type}.delta`,
    content_index: 0,
    delta,
  }))
}
