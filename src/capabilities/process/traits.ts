import type { EffectTraits } from '../../kernel/effect.js'

export const PROCESS_POLICY_NAME = 'process.exec'

export const runTraits: EffectTraits = {
  effectClass: 'process_execution',
  risk: 'medium',
  idempotency: 'idempotent',
  scope: 'runner',
}

export const onceTraits: EffectTraits = {
  effectClass: 'process_execution',
  risk: 'high',
  idempotency: 'at_most_once',
  scope: 'external',
}

/** Nothing says what a declared process changes, or whether it may be repeated. */
export const declaredProcessTraits: EffectTraits = {
  effectClass: 'process_execution',
  risk: 'high',
  idempotency: 'unknown',
  scope: 'unknown',
}
