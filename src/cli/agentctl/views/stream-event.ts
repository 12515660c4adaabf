import type { Run } from '../../../kernel/run.js'

export function streamEventView({ created }: Run, event: Run['streamEvents'][number]) {
  const isCopy = created.mode === 'replay'
  return {
    runId: created.runId,
    taskId: event.taskId,
    taskAttempt: event.try,
    sequence: event.sequence,
    effectId: event.effectId,
    eventType: event.type,
    providerSequence: null,
    payload: event.payload ?? null,
    truncated: event.truncated ?? false,
    sourceRunId: (isCopy && created.parentRunId) || null,
    sourceSequence: isCopy ? event.sequence : null,
    createdAt: event.time,
  }
}
