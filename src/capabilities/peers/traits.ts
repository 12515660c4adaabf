import type { EffectTraits } from '../../kernel/effect.js'

export const mcpTraits: EffectTraits = {
  effectClass: 'network',
  risk: 'medium',
  idempotency: 'unknown',
  scope: 'external',
}

export const a2aTraits: EffectTraits = {
  effectClass: 'remote_agent',
  risk: 'high',
  idempotency: 'at_most_once',
  scope: 'external',
}
