import { type Attributes, SpanKind } from '@opentelemetry/api'
import { sha256 } from '../../kernel/digest.js'
import type { LedgerEvent } from '../../kernel/events.js'
import { valueAt } from '../../kernel/json.js'
import { type EffectRecord, historyOf, type Run } from '../../kernel/run.js'
import { spanIdOf } from '../../kernel/trace.js'

interface SpanRecord {
  id: string
  parentId?: string
  name: string
  kind: SpanKind
  startedAt: string
  attributes: Attributes
  /** The kind of failure, never its message. */
  error?: string
}

/** The span that an event ends, if any. It holds names, states and counts, and no input, output or message. */
export function spanEndedBy(event: LedgerEvent, run: Run): SpanRecord | undefined {
  if (event.kind === 'attempt.ended') return attemptSpan(run)
  if (event.kind === 'task.ended') return taskSpan(run, event.task ?? '')
  const effect = event.kind === 'effect.ended' ? run.effects.get(event.facts.effectId) : undefined
  return effect && effectSpan(run, effect)
}

function idOf({ created }: Run, ...parts: (string | number)[]): string {
  return spanIdOf(sha256([created.runId, ...parts].join('\0')))
}

const attemptIdOf = (run: Run) => idOf(run, run.attempts.length)

function attemptSpan(run: Run): SpanRecord | undefined {
  const attempt = run.attempts.at(-1)
  if (!attempt?.end) return undefined
  const { verdict, failureKind } = attempt.end
  return {
    id: attemptIdOf(run),
    name: `run ${run.workflow.name}`,
    kind: SpanKind.INTERNAL,
    startedAt: attempt.time,
    attributes: {
      'agentctl.run.id': run.created.runId,
      'agentctl.run.mode': run.created.mode,
      'agentctl.run.attempt': attempt.attempt,
      'agentctl.run.state': verdict,
      'agentctl.workflow.name': run.workflow.name,
      'agentctl.workflow.digest': run.workflow.workflowDigest,
      'vcs.ref.head.revision': attempt.ci?.commit,
    },
    error: verdict === 'succeeded' ? undefined : (failureKind ?? verdict),
  }
}

function taskSpan(run: Run, taskId: string): SpanRecord | undefined {
  const { current, results } = historyOf(run, taskId)
  if (!current) return undefined
  return {
    id: idOf(run, taskId, results.length),
    parentId: attemptIdOf(run),
    name: `task ${taskId}`,
    kind: SpanKind.INTERNAL,
    startedAt: current.startedAt,
    attributes: {
      'agentctl.task.id': taskId,
      'agentctl.task.state': current.state,
      'agentctl.task.disposition': current.disposition,
      'agentctl.task.tries': current.tries,
    },
    error: current.state === 'failed' ? (current.failureKind ?? 'error') : undefined,
  }
}

function effectSpan(run: Run, effect: EffectRecord): SpanRecord {
  const { effectId, taskId, operation, effectClass, end } = effect
  const span = {
    id: spanIdOf(effectId),
    // The task's own span comes with its next result.
    parentId: idOf(run, taskId, historyOf(run, taskId).results.length + 1),
    name: operation,
    kind: SpanKind.CLIENT,
    startedAt: effect.time,
    attributes: {
      'agentctl.effect.id': effectId,
      'agentctl.effect.class': effectClass,
      'agentctl.effect.scope': effect.scope,
      'agentctl.effect.outcome': end?.outcome,
    },
    error: end?.failureKind,
  }
  const model = effectClass === 'model' && valueAt(effect.input, ['model'])
  if (typeof model !== 'string') return span
  const attributes = {
    ...span.attributes,
    'agentctl.provider': operation,
    'gen_ai.operation.name': 'chat',
    'gen_ai.request.model': model,
    // A call that failed is charged its reservation, which is not what the model used.
    ...(end?.outcome === 'applied' && {
      'gen_ai.usage.input_tokens': end.usage?.inputTokens,
      'gen_ai.usage.output_tokens': end.usage?.outputTokens,
    }),
  }
  return { ...span, name: `chat ${model}`, attributes }
}
