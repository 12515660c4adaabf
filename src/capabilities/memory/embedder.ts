import type { RunContext } from '../../kernel/capability.js'
import type { Embedder } from './embedding.js'
import { LOCAL_HASH } from './vectors.js'

export function localEmbedder({ plan }: RunContext): Embedder {
  const { dimensions } = plan.definitions.longTermMemory.embedding
  return { embed: () => ({ provider: LOCAL_HASH, dimensions }) }
}

/** Throws the policy's denial. Nothing is sent yet. */
export async function embedderOf(text: string, context: RunContext): Promise<Embedder> {
  const name = context.plan.definitions.longTermMemory.embedding.provider
  if (name === LOCAL_HASH) return localEmbedder(context)
  const provider = await (await import('../agent/provider-access.js')).allowedProvider(name, context)
  if (provider.kind === 'fake') return localEmbedder(context)
  return (await import('./openai-embedder.js')).openAiEmbedder(text, provider, context)
}
