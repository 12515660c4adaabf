import { amountOf, type Usage } from '../../../kernel/budget.js'
import { digestOf } from '../../../kernel/digest.js'
import type { StoredEvent } from '../../../kernel/events.js'
import type { StoredFile } from '../../../kernel/files.js'
import { type JsonObject, parseJson } from '../../../kernel/json.js'
import { type EffectRecord, historyOf, type Run, wallTimeMs } from '../../../kernel/run.js'
import { asBudgets } from '../../../workflow/budgets.js'
import { approvalView, pendingApprovals } from './approval.js'
import { effectStatus, effectView, reconciliationViews } from './effect.js'
import { streamEventView } from './stream-event.js'

/** In plan order, and then the tasks that no plan lists, such as compensations. */
export function taskIdsOf(run: Run): string[] {
  return [...new Set([...run.workflow.tasks.map(({ id }) => id), ...run.tasks.keys()])]
}

/** `plan` is the stored plan as `agentctl plan` describes it. */
export function inspectionView(run: Run, events: StoredEvent[], plan: JsonObject | null) {
  const effects = [...run.effects.values()]
  const tasks = taskIdsOf(run).map((taskId, position) => taskView(run, taskId, position))
  return {
    run: runView(run, plan),
    tasks,
    effects: effects.map((effect) => effectView(run, effect)),
    effectReconciliations: effects.flatMap((effect) => reconciliationViews(run, effect)),
    approvals: pendingApprovals(run).map((approval) => approvalView(run, approval)),
    checkpoints: [],
    providerSessions: [],
    streamEvents: run.streamEvents.map((event) => streamEventView(run, event)),
    protocolSessions: [],
    protocolCalls: effects.filter(({ operation }) => /^(?:mcp|a2a)\./.test(operation)).map(protocolCallView),
    toolCalls: effects.filter(({ operation }) => operation.startsWith('tool.')).map(toolCallView),
    artifacts: tasks.flatMap(({ runId, taskId, sourceRunId, artifactManifest, updatedAt }) =>
      artifactManifest.map(({ path, digest }) => ({
        runId,
        taskId,
        logicalPath: path,
        digest,
        sourceRunId,
        createdAt: updatedAt,
      })),
    ),
    budget: budgetView(run),
    audit: events.map(({ seq, kind, task, facts, time }) => ({
      sequence: seq,
      eventType: kind,
      taskId: task,
      traceId: run.created.traceId,
      payload: parseJson(facts),
      createdAt: time,
    })),
    traces: [],
  }
}

function runView(run: Run, plan: JsonObject | null) {
  const { created, workflow } = run
  const attempt = run.attempts.at(-1)
  const only = <Value>(mode: string, value: Value | undefined) =>
    created.mode === mode ? (value ?? null) : null
  const writes = workflow.tasks.flatMap(({ id }) => Object.entries(historyOf(run, id).current?.memory ?? {}))
  return {
    runId: created.runId,
    workflowDigest: workflow.workflowDigest,
    workflowSchemaVersion: 'agentctl.dev/v1',
    planDigest: workflow.planDigest,
    workflow: { metadata: { name: workflow.name }, file: workflow.file },
    plan,
    inputs: attempt?.inputs ?? null,
    workingMemory: { ...workflow.plan?.memory, ...Object.fromEntries(writes) },
    output: attempt?.end?.output ?? null,
    state: run.state,
    mode: created.mode,
    parentRunId: created.parentRunId ?? null,
    sourceRunId: created.sourceRunId ?? null,
    sourceWorkflowDigest: created.sourceWorkflowDigest ?? null,
    repairRoots: only('repair', created.roots) ?? [],
    repairReason: only('repair', created.reason),
    repairFormatVersion: only('repair', 1),
    retryRoots: only('retry', created.roots) ?? [],
    retryReason: only('retry', created.reason),
    retryFormatVersion: only('retry', 1),
    retryFailedOnly: created.failedOnly ?? false,
    basePath: attempt?.place?.base ?? null,
    cancellationRequested: run.cancellationRequested,
    createdAt: created.time,
    updatedAt: run.updatedAt,
  }
}

function taskView(run: Run, taskId: string, position: number) {
  const { state, current, starts } = historyOf(run, taskId)
  const sourceRunId = current?.reusedFrom?.runId ?? null
  const output = current?.output
  const stateDelta = current?.memory && { formatVersion: 1, set: current.memory, remove: [] }
  return {
    runId: run.created.runId,
    taskId,
    position,
    state,
    attempt: starts.at(-1)?.try ?? (current?.disposition === 'executed' && state !== 'skipped' ? 1 : 0),
    output: output ?? null,
    error:
      current?.failure?.message ??
      (state === 'skipped' && output === undefined ? current?.reason : null) ??
      null,
    disposition: current?.disposition ?? 'executed',
    withheld: current?.withheld ?? false,
    sourceRunId,
    sourceTaskId: sourceRunId && taskId,
    sourceAttempt: current?.reusedFrom?.attempt ?? null,
    inputDigest: current?.inputDigest ?? null,
    outputDigest: output === undefined ? null : digestOf(output),
    stateDelta: stateDelta ?? null,
    stateDeltaDigest: stateDelta ? digestOf(stateDelta) : null,
    artifactManifest: (current?.files ?? []).map(artifactView),
    reuseDecision: current?.disposition === 'reused' ? { reason: current.reason } : null,
    updatedAt: current?.time ?? starts.at(-1)?.time ?? run.created.time,
  }
}

export function artifactView({ path, digest, sizeBytes }: StoredFile) {
  return { path, digest, sizeBytes }
}

function toolCallView(effect: EffectRecord) {
  const result = effect.end?.result
  return {
    callId: effect.effectId,
    taskId: effect.taskId,
    effectId: effect.effectId,
    toolId: effect.operation.slice('tool.'.length),
    inputDigest: effect.inputDigest,
    outputDigest: result === undefined ? null : digestOf(result),
    status: effectStatus(effect),
    createdAt: effect.time,
    completedAt: effect.end?.time ?? null,
  }
}

const counters = [
  'providerRequests',
  'turns',
  'toolCalls',
  'inputTokens',
  'outputTokens',
  'reasoningTokens',
  'cacheReadTokens',
  'cacheWriteTokens',
  'wallTimeSeconds',
  'processOutputBytes',
  'artifactBytes',
  'costMicrousd',
  'unpricedProviderRequests',
]

function budgetView(run: Run) {
  const counted = (usage: Usage) => Object.fromEntries(counters.map((name) => [name, amountOf(usage, name)]))
  return {
    formatVersion: 1,
    limits: asBudgets(run.workflow.limits),
    pricingVersion: run.workflow.plan?.runtime.pricing?.version ?? null,
    usage: counted({ ...run.usage, wallTimeSeconds: Math.ceil(wallTimeMs(run) / 1000) }),
    exceeded: run.attempts.at(-1)?.end?.exceeded ?? null,
    plannedTasks: run.workflow.tasks.length,
    updatedAt: run.updatedAt,
  }
}

function protocolCallView(effect: EffectRecord) {
  const { effectId, taskId, operation } = effect
  return {
    effectId,
    taskId,
    operation,
    status: effectStatus(effect),
    remote: effect.progress?.progress ?? null,
  }
}
