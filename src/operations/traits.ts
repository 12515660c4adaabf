import type { EffectTraits, Scope } from '../kernel/effect.js'

export function observation(scope: Scope): EffectTraits {
  return { effectClass: 'observe', risk: 'low', idempotency: 'idempotent', scope }
}

export function mutation(scope: Scope): EffectTraits {
  return {
    effectClass: 'external_mutate',
    risk: scope === 'runner' ? 'medium' : 'high',
    idempotency: 'at_most_once',
    scope,
  }
}
