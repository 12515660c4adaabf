import type { EffectRecord, Run } from '../../../kernel/run.js'

const statuses = { applied: 'succeeded', not_applied: 'failed', uncertain: 'uncertain' } as const

export function effectStatus({ end }: EffectRecord) {
  // A peer that ran the call and reported a failure.
  if (end?.outcome === 'applied' && end.failureKind === 'provider') return 'failed'
  return end ? statuses[end.outcome] : 'started'
}

export function effectView({ created }: Run, effect: EffectRecord) {
  const { effectId, taskId, ordinal, operation, effectClass, risk, idempotency, scope, inputDigest } = effect
  return {
    request: {
      formatVersion: 1,
      id: effectId,
      runId: created.runId,
      taskId,
      attempt: effect.try,
      ordinal,
      operation,
      effectClass,
      risk,
      idempotency,
      scope,
      idempotencyKey: effect.idempotencyKey ?? effectId,
      inputDigest,
      input: effect.input ?? null,
      expectedEffect: effect.summary ?? null,
      traceId: created.traceId,
    },
    status: effectStatus(effect),
    attemptNumber: effect.try,
    requestedAt: effect.time,
    startedAt: effect.time,
    completedAt: effect.end?.time ?? null,
    result: effect.end?.result ?? null,
    error: effect.end?.message ?? null,
    continuedBy: effect.continuedBy ?? null,
    confirmed: effect.end?.outcome === 'applied',
  }
}

export function reconciliationViews({ created }: Run, { reconciliations }: EffectRecord) {
  return reconciliations.map((record, i) => ({
    reconciliationId: record.reconciliationId,
    effectId: record.effectId,
    runId: created.runId,
    formatVersion: 1,
    status: record.status,
    actor: record.actor,
    reason: record.reason ?? null,
    evidence: record.evidence ?? null,
    result: record.result ?? null,
    resultSchema: record.resultSchema ?? null,
    authorization: record.authorization ?? null,
    compensationEffectId: record.compensationEffectId ?? null,
    supersedesId: reconciliations[i - 1]?.reconciliationId ?? null,
    traceId: created.traceId,
    createdAt: record.time,
  }))
}
