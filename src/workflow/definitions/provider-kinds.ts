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

/** The smallest thinking budget that Anthropic takes. It must also be less than the bound on the whole reply. */
export const LEAST_THINKING_TOKENS = 1024

/** How a Claude model is told to think. A name that is not known is taken for a recent model. */
export function claudeThinking(model: string): 'none' | 'budget' | 'effort' | 'adaptive' {
  if (/claude-3-(?!7)/.test(model)) return 'none'
  if (model.includes('claude-opus-4-5')) return 'effort'
  return isBeforeClaude41(model) || /claude-\w+-4-[15](?!\d)/.test(model) ? 'budget' : 'adaptive'
}

/** These give structured output only through a forced tool call, which cannot go with thinking. */
export function isBeforeClaude41(model: string): boolean {
  return /claude-(?:3-|(?:sonnet|opus)-4(?:-0|[-@]\d{8}|$))/.test(model)
}
