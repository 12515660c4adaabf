import { startedEffect } from '../../../engine/reconciliation.js'
import type { EffectRecord } from '../../../kernel/run.js'
import { columns } from '../../../report/columns.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'
import { taskFlagOf } from '../stored-run.js'
import { effectStatus, effectView, reconciliationViews } from '../views/effect.js'

export const list: Handler = async (invocation) => {
  const run = await historyFor(invocation).readRun(invocation.operand('RUN'))
  const taskId = taskFlagOf(invocation, run) ?? null
  const effects = [...run.effects.values()].filter((effect) => taskId === null || effect.taskId === taskId)
  return {
    kind: 'EffectList',
    data: {
      runId: run.created.runId,
      taskId,
      effects: effects.map((effect) => effectView(run, effect)),
      reconciliations: effects.flatMap((effect) => reconciliationViews(run, effect)),
    },
    text: columns([['EFFECT', 'TASK', 'STATUS', 'WHAT'], ...effects.map(rowOf)]),
  }
}

export const inspect: Handler = async (invocation) => {
  const history = historyFor(invocation)
  const effectId = invocation.operand('ID')
  const run = await history.readRun(await history.runOfEffect(effectId))
  const effect = startedEffect(run, effectId)
  const reconciliations = reconciliationViews(run, effect)
  return {
    kind: 'EffectInspection',
    data: {
      effect: effectView(run, effect),
      reconciliations,
      effectiveReconciliation: reconciliations.at(-1) ?? null,
      protocolCall: effect.progress?.progress ?? null,
    },
  }
}

function rowOf(effect: EffectRecord): string[] {
  const reconciled = effect.reconciliations.at(-1)?.status
  const status = reconciled ? `${effectStatus(effect)}, then ${reconciled}` : effectStatus(effect)
  return [effect.effectId, effect.taskId, status, effect.summary ?? effect.operation]
}
