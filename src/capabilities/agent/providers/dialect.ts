import type { LanguageModelV3, SharedV3ProviderOptions } from '@ai-sdk/provider'
import type { Json } from '../../../kernel/json.js'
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
  /** Corrects the adapter's reading of a reply. `raw` is the whole body, or the last event of a stream. */
  revise?(reply: Reply, raw: Json): Reply
}

export function endpointOf({ provider }: Assignment): URL {
  return new URL(provider.endpoint ?? '')
}
