import type { EffectTraits } from '../../kernel/effect.js'

export const LONGEST_NAME = 1024
export const searchModes = ['text', 'vector', 'hybrid'] as const

export const recallTraits: EffectTraits = {
  effectClass: 'observe',
  risk: 'low',
  idempotency: 'keyed',
  scope: 'external',
}

export const storeTraits: EffectTraits = {
  effectClass: 'external_mutate',
  risk: 'medium',
  idempotency: 'keyed',
  scope: 'external',
}
