import { digestOf } from '../kernel/digest.js'
import type { Ledger } from '../kernel/ledger.js'
import type { Lifecycle, Owner } from './lifecycle.js'

const start = { try: 1, inputDigest: '' }
const traits = {
  effectClass: 'external_mutate',
  risk: 'high',
  idempotency: 'unknown',
  scope: 'unknown',
} as const

/** Writes a dispatched task into the ledger. Payloads, results and exceptions stay out of it. */
export function recorder(ledger: Ledger, task: string, lifecycle: Lifecycle, capability?: string): Owner {
  const effectId = digestOf([ledger.run.created.runId, task])
  return {
    started() {
      ledger.record({ kind: 'task.started', task, facts: { nature: 'unknown', ...start } })
      ledger.record({
        kind: 'effect.started',
        task,
        facts: { effectId, operation: capability ?? '', ordinal: 1, ...start, ...traits },
      })
    },

    ended() {
      const { state, error, budget } = lifecycle
      const failureKind = error?.kind
      if (ledger.run.effects.has(effectId)) {
        const outcome = error ? 'uncertain' : 'applied'
        const facts = { effectId, outcome, failureKind, usage: budget.used } as const
        ledger.record({ kind: 'effect.ended', task, facts })
      }
      ledger.record({
        kind: 'task.ended',
        task,
        facts: {
          state: state === 'completed' ? 'succeeded' : state === 'cancelled' ? state : 'failed',
          disposition: 'executed',
          failureKind,
          reason: reasonOf(lifecycle),
          capability,
        },
      })
    },
  }
}

/** An exception's message may quote the payload. */
function reasonOf({ state, error }: Lifecycle): string | undefined {
  if (state === 'failed') return undefined
  return error?.cause === undefined ? error?.message : 'the policy failed'
}
