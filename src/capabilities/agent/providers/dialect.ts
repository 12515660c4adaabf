import type { LanguageModelV3, SharedV3ProviderOptions } from '@ai-sdk/provider'
import type { Json, JsonObject } from '../../../kernel/json.js'
import type { Assignment, Reply, ToolDescription } from '../model.js'

/** The transport sets the URL and the key. An adapter that lacked these would read the environment for them. */
export const placeholders = { baseURL: 'https://provider.invalid', apiKey: 'unused' }

/** How one API differs from the others. */
export type Dialect = (
  assignment: Assignment,
  tools: ToolDescription[],
  fetch: typeof globalThis.fetch,
) => {
  model: LanguageModelV3
  url: URL
  options: SharedV3ProviderOptions
  /** Options on the instructions. */
  systemOptions?: SharedV3ProviderOptions
  /** Says `strict: false` on each tool. */
  looseTools?: true
  /** Changes the adapter's request body. */
  amend?(body: string): string
  /** Asks for the input tokens of the request that has this body. */
  count(body: JsonObject, send: (url: URL, body: JsonObject) => Promise<Json>): Promise<Json | undefined>
  /** Corrects the adapter's reading of a reply. `raw` is the whole body, or the last event of a stream. */
  revise?(reply: Reply, raw: Json): Reply
}

/** `url` with the end of its path replaced. Its host and its query stay. */
export function withPathEnd(url: URL, end: RegExp, replacement: string): URL {
  const changed = new URL(url)
  changed.pathname = url.pathname.replace(end, replacement)
  return changed
}

/** The counting endpoints refuse the fields that bear only on the reply. */
export function onlyFields(body: JsonObject, names: string[]): JsonObject {
  return Object.fromEntries(Object.entries(body).filter(([name]) => names.includes(name)))
}

export function endpointOf({ provider }: Assignment): URL {
  return new URL(provider.endpoint ?? '')
}
