import type { EffectTraits } from '../../kernel/effect.js'

export const readTraits: EffectTraits = {
  effectClass: 'observe',
  risk: 'low',
  idempotency: 'idempotent',
  scope: 'runner',
}

export const writeTraits: EffectTraits = {
  effectClass: 'workspace_mutate',
  risk: 'medium',
  idempotency: 'idempotent',
  scope: 'runner',
}

export const memoryWriteTraits: EffectTraits = {
  effectClass: 'internal_state',
  risk: 'low',
  idempotency: 'keyed',
  scope: 'runner',
}
