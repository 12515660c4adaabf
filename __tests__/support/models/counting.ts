/** The tokens in the request to be counted, or the status of a failure. */
export type Counts = (counted) => number | { status: number }

/** A route that refuses any field that the vendor does not list for it. */
function route(target: RegExp, fields: string, resultField: string) {
  return {
    target,
    answer(body: object, counts: Counts) {
      const unknown = Object.keys(body).filter((key) => !fields.split(' ').includes(key))
      if (unknown.length > 0) return { status: 400, body: { error: { message: `unknown: ${unknown}` } } }
      const count = counts(body)
      return typeof count === 'number' ? { body: { [resultField]: count } } : { ...count, body: 'failure' }
    },
  }
}

const responsesFields =
  'model input instructions tools tool_choice parallel_tool_calls reasoning text truncation'

/** Azure has none. */
export const countingRoutes = {
  openai: route(/^\/v1\/responses\/input_tokens$/, responsesFields, 'input_tokens'),
  anthropic: route(
    /^\/v1\/messages\/count_tokens$/,
    'model messages system tools tool_choice thinking output_config cache_control',
    'input_tokens',
  ),
  google: route(/^\/v1beta\/models\/[\w.-]+:countTokens$/, 'generateContentRequest', 'totalTokens'),
  // As vLLM has it.
  openai_chat: route(/^\/tokenize$/, 'model messages tools add_generation_prompt', 'count'),
}
