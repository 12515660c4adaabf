import type { ProviderKind } from '../../kernel/definitions.js'
import type { EffectTraits } from '../../kernel/effect.js'

export const modelCallTraits: EffectTraits = {
  effectClass: 'model',
  risk: 'medium',
  idempotency: 'at_most_once',
  scope: 'external',
}

export interface ProviderTraits {
  /** Absent where the workflow must give one, and for `fake`. */
  endpoint?: string
  /** The variable that holds the key when no `credential` is given. */
  credentialVariable?: string
  capabilities: string[]
}

const common = ['text', 'function_tools', 'structured_output', 'continuation', 'usage', 'cancellation']
const remote = [...common, 'reasoning_effort', 'multiple_function_calls', 'streaming']
const caching = [...remote, 'prompt_caching']
const responses = [...caching, 'reasoning_mode', 'persisted_reasoning', 'response_storage']

export const providerKinds: Record<ProviderKind, ProviderTraits> = {
  fake: { capabilities: [...common, 'streaming'] },
  openai: {
    endpoint: 'https://api.openai.com/v1/responses',
    credentialVariable: 'OPENAI_API_KEY',
    capabilities: responses,
  },
  azure_openai: { credentialVariable: 'AZURE_OPENAI_API_KEY', capabilities: responses },
  anthropic: {
    endpoint: 'https://api.anthropic.com/v1/messages',
    credentialVariable: 'ANTHROPIC_API_KEY',
    capabilities: caching,
  },
  google: {
    endpoint: 'https://generativelanguage.googleapis.com/v1beta/models',
    credentialVariable: 'GEMINI_API_KEY',
    capabilities: caching,
  },
  // Its endpoint can be anyone's, so no key is sent unless the workflow names one.
  openai_chat: { capabilities: remote },
}

export function isBeforeGemini3(model: string): boolean {
  return /(?:^|\/)gemini-[12](?:[.-]|$)/.test(model)
}
