import { addUsage, amountOf, type Usage } from '../../kernel/budget.js'
import type { FailureKind } from '../../kernel/failure.js'
import type { Run, TaskHistory, TaskResult } from '../../kernel/run.js'
import { unplannedKind } from '../task-rows.js'

/** Readers of `agent-control-plane.provenance.v1` accept no other kinds. */
const states = {
  'task.started': 'running',
  'task.completed': 'completed',
  'task.failed': 'failed',
  'task.cancelled': 'cancelled',
  'task.denied': 'denied',
  'task.rejected': 'rejected',
  'task.budget_exhausted': 'budget_exhausted',
} as const

type EventName = keyof typeof states

export interface ManifestEvent {
  event: EventName
  task_id: string
  run_id: string
  capability: string | null
  state: string
  detail: string | null
  timestamp: string
  /** Only when the task has ended. `cost` is in US dollars. */
  usage?: { steps: number; tool_calls: number; tokens: number; cost: number }
}

const failureEvents: Partial<Record<FailureKind, EventName>> = {
  policy: 'task.denied',
  rejected: 'task.rejected',
  budget: 'task.budget_exhausted',
  cancelled: 'task.cancelled',
}

/** What tasks did on the newest runner. Skipped tasks and those that wait have no kind of event here. */
export function taskEventsOf(run: Run): ManifestEvent[] {
  const since = run.attempts.findLast(({ newRunner }) => newRunner)?.seq ?? 0
  const kinds = new Map(run.workflow.tasks.map(({ id, kind }) => [id, kind]))
  return [...run.tasks]
    .flatMap(([taskId, history]) =>
      happeningsOf(history, since).map(({ seq, time, event, detail, usage }) => ({
        seq,
        entry: {
          event,
          task_id: taskId,
          run_id: run.created.runId,
          capability: kinds.get(taskId) ?? unplannedKind(history) ?? null,
          state: states[event],
          detail: detail ?? null,
          timestamp: time,
          ...(usage && { usage: usageView(usage) }),
        },
      })),
    )
    .sort((left, right) => left.seq - right.seq)
    .map(({ entry }) => entry)
}

interface Happening {
  seq: number
  time: string
  event: EventName
  detail?: string
  usage?: Usage
}

function happeningsOf({ starts, results, effects }: TaskHistory, since: number): Happening[] {
  const started = starts
    .filter(({ seq }) => seq > since)
    .map(({ seq, time, try: count }): Happening => {
      return { seq, time, event: 'task.started', detail: count > 1 ? `try ${count}` : undefined }
    })
  const ended = results.flatMap((result, index): Happening[] => {
    const { seq, time, tries, disposition } = result
    const event = terminalEvent(result)
    if (!event || seq < since) return []
    const after = Math.max(since, results[index - 1]?.seq ?? 0)
    const usage = effects
      .filter((effect) => effect.seq > after && effect.seq < seq)
      .reduce<Usage>((sum, { end, reserved }) => addUsage(sum, (end ? end.usage : reserved) ?? {}), {})
    // The ledger has only the end of a pure task.
    const ranUnrecorded = tries === 0 && disposition === 'executed' && result.nature === 'pure'
    const start: Happening[] = ranUnrecorded ? [{ seq, time, event: 'task.started' }] : []
    return [...start, { seq, time, event, detail: detailOf(result), usage }]
  })
  return [...started, ...ended]
}

function terminalEvent({ state, failureKind = 'error' }: TaskResult): EventName | undefined {
  if (state === 'succeeded') return 'task.completed'
  if (state === 'cancelled') return 'task.cancelled'
  return state === 'failed' ? (failureEvents[failureKind] ?? 'task.failed') : undefined
}

function detailOf({ disposition, reason, failureKind }: TaskResult): string | undefined {
  return disposition === 'executed' ? (reason ?? failureKind) : disposition
}

function usageView(usage: Usage): ManifestEvent['usage'] {
  const sum = (...dimensions: string[]) =>
    dimensions.reduce((total, each) => total + amountOf(usage, each), 0)
  return {
    steps: sum('steps', 'providerRequests'),
    tool_calls: sum('toolCalls'),
    tokens: sum('totalTokens'),
    cost: sum('costMicrousd') / 1e6,
  }
}
