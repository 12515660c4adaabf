import type { RerunPlan, RerunRequest } from '../../../engine/retry/plan.js'
import type { Registry } from '../../../kernel/capability.js'
import { runsAgent } from '../../../kernel/kinds.js'
import { historyOf, statusOf } from '../../../kernel/run.js'
import { declaredEffectsOf } from '../../../workflow/requirements.js'

export function idsWith({ tasks }: RerunPlan, wanted: string): string[] {
  return [...tasks].filter(([, { disposition }]) => disposition === wanted).map(([id]) => id)
}

export function rerunPlanView(request: RerunRequest, rerun: RerunPlan, kinds: Registry, failedOnly: boolean) {
  const { mode, source, plan, roots, restartSuccessful } = request
  const fingerprints = (taskId: string) => {
    const prints = rerun.fingerprintsOf(taskId)
    return { sourceFingerprint: prints.source ?? null, targetFingerprint: prints.target ?? null }
  }
  const ids = new Set(plan.tasks.map(({ id }) => id))
  const removedTasks = source.workflow.tasks.map(({ id }) => id).filter((id) => !ids.has(id))
  const removal = { disposition: 'removed', reason: 'it is no longer in the workflow' }
  const tasks = [...rerun.tasks, ...removedTasks.map((id) => [id, removal] as const)].map(
    ([taskId, { disposition, reason }]) => ({
      taskId,
      disposition,
      reason,
      sourceState: source.tasks.get(taskId)?.state ?? null,
      ...fingerprints(taskId),
    }),
  )
  const common = {
    apiVersion: `agentctl.dev/${mode}-plan/v1`,
    compatible: rerun.blocks.length === 0,
    sourceRunId: source.created.runId,
    restartSuccessful,
    reusedTasks: idsWith(rerun, 'reuse'),
    rerunTasks: idsWith(rerun, 'execute'),
    blockedReuse: rerun.blocks.map(({ taskId, rule, message, needsRoot, needsFork = false }) => ({
      ...{ taskId, rule, message, ...fingerprints(taskId) },
      suggestedRepairRoots: needsRoot ? [taskId] : [],
      fullForkRequired: needsFork,
    })),
    ...freshWork(request, rerun, kinds),
    warnings: rerun.warnings,
    tasks,
  }
  if (mode === 'retry')
    return { ...common, workflowDigest: plan.workflowDigest, failedOnly, retryRoots: roots }
  const kept = tasks.filter(({ targetFingerprint }) => targetFingerprint !== null)
  return {
    ...common,
    sourceWorkflowDigest: source.workflow.workflowDigest,
    targetWorkflowDigest: plan.workflowDigest,
    repairRoots: roots,
    newTasks: kept.filter((task) => task.sourceFingerprint === null).map(({ taskId }) => taskId),
    removedTasks,
    changedTasks: kept
      .filter((task) => task.sourceFingerprint !== null && task.sourceFingerprint !== task.targetFingerprint)
      .map(({ taskId }) => taskId),
  }
}

function freshWork({ plan, source }: RerunRequest, rerun: RerunPlan, kinds: Registry) {
  const fresh = plan.tasks.filter(({ id }) => rerun.tasks.get(id)?.disposition === 'execute')
  const calls = fresh.flatMap(({ work }) => (work.type === 'call' ? [work.call] : []))
  const providerTasks = calls.filter((call) => runsAgent(kinds, call)).length
  const effects = fresh
    .flatMap((task) => declaredEffectsOf(task, plan, kinds))
    .filter(({ operation }) => !operation.startsWith('compensate:'))
  const uncertain = plan.tasks
    .flatMap(({ id }) => historyOf(source, id).effects)
    .filter((effect) => statusOf(effect) === 'uncertain')
  return {
    freshEffectSummary: {
      providerTasks,
      actionTasks: calls.length - providerTasks,
      declaredEffects: effects.length,
      uncertainSourceEffects: uncertain.length,
    },
    approvalSummary: effects
      .filter((effect) => effect.approvalPossible)
      .map(({ task, operation }) => `${task}:${operation}`),
    estimatedProviderTasks: providerTasks,
  }
}
