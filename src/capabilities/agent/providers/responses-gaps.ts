import { EventSourceParserStream } from 'eventsource-parser/stream'
import { isJsonObject, type Json, jsonOrText, stringifyJson, valueAt } from '../../../kernel/json.js'

/** llama.cpp leaves out fields of the Responses API that the adapter insists on. What a server does send is kept. */
export function fillingGaps(fetch: typeof globalThis.fetch, streams: boolean): typeof globalThis.fetch {
  return async (url, init) => {
    const response = await fetch(url, init)
    const body = streams ? filledEvents(response) : filledBody(await response.text())
    return new Response(body, { headers: response.headers })
  }
}

function filledBody(text: string): string {
  const body = jsonOrText(text)
  if (!isJsonObject(body) || !Array.isArray(body.output)) return text
  return stringifyJson({ ...body, output: body.output.map(withId) })
}

function filledEvents({ body }: Response) {
  const itemIds: Json[] = []
  const filled = (data: string): string => {
    const event = jsonOrText(data)
    if (!isJsonObject(event)) return data
    if (event.type === 'response.created' && isJsonObject(event.response))
      event.response = { created_at: 0, model: '', ...event.response }
    if (event.item) event.item = withId(event.item)
    const id = valueAt(event, ['item', 'id']) ?? event.item_id
    if (id !== undefined)
      event.output_index ??= itemIds.includes(id) ? itemIds.indexOf(id) : itemIds.push(id) - 1
    return stringifyJson(event)
  }
  const encoder = new TextEncoder()
  return body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .pipeThrough(
      new TransformStream<{ data: string }, Uint8Array>({
        transform: ({ data }, out) => out.enqueue(encoder.encode(`data: ${filled(data)}\n\n`)),
      }),
    )
}

function withId(item: Json): Json {
  return isJsonObject(item) && typeof item.call_id === 'string' ? { id: item.call_id, ...item } : item
}
