import type { Facts, StoredEvent } from '../kernel/events.js'
import { isTerminal } from '../kernel/run.js'
import type { TaskGraph } from '../recovery/graph.js'
import { joinRuns } from '../recovery/history.js'
import { localSituation, type Situation } from '../recovery/situation.js'
import type { Block } from '../recovery/upstream-rules.js'
import type { History, RunSummary } from '../store/history.js'
import { adoptionOf } from './outline.js'
import type { Session } from './session.js'

/** A first run with all its retries, repairs and compensations, oldest first. */
export interface Family {
  runs: RunSummary[]
  events: StoredEvent[][]
}

export async function familyOf(history: History, runId: string): Promise<Family> {
  const runs = relativesOf(await history.listRuns(), runId)
  const events: StoredEvent[][] = []
  for (const run of runs) events.push(await history.readEvents(run.runId))
  return { runs, events }
}

/** Two commands that planned at the same time could each decide to apply the same effect. */
export async function aloneInFamily<Result>(history: History, runId: string, work: () => Promise<Result>) {
  const first = relativesOf(await history.listRuns(), runId)[0]?.runId ?? runId
  return history.exclusively(first, `the recovery of ${first}`, work)
}

function relativesOf(newestFirst: RunSummary[], runId: string): RunSummary[] {
  const derived = newestFirst.filter(({ sourceRunId }) => sourceRunId !== null)
  const ids = new Set([runId])
  for (const id of ids) {
    for (const { runId: child, sourceRunId } of derived) {
      if (sourceRunId === id) ids.add(child)
      else if (child === id && sourceRunId) ids.add(sourceRunId)
    }
  }
  return newestFirst.filter((run) => ids.has(run.runId)).reverse()
}

/** Why nothing can go on from this family now. A relative that has not ended may yet apply or undo anything. */
export function familyBlock({ runs }: Family): Block | undefined {
  const open = runs.find(({ state }) => !isTerminal(state))
  if (open) {
    const message = `${open.runId} has not ended: resume or cancel it first`
    return { taskId: '$workflow', rule: `${open.mode}_in_progress`, message, openRunId: open.runId }
  }
  const lost = runs.find(({ sourceRunId }) => sourceRunId && !runs.some(({ runId }) => runId === sourceRunId))
  const message = `${lost?.sourceRunId ?? ''}, which holds some of its effects, is no longer stored`
  return lost && { taskId: '$workflow', rule: 'indirect_effect_history', message, needsFork: true }
}

export type Lineage = Omit<Facts<'run.created'>, 'runId' | 'traceId'>

/** Where the next run of a family would stand, before it is created. Answers may be added to its history. */
export function situationBefore(
  { host }: Session,
  { events }: Family,
  graph: TaskGraph,
  lineage: Lineage,
): Situation {
  const history = joinRuns(graph, events)
  const spans = [...history.spans]
  const stamp = { seq: 0, time: '', withheld: false }
  history.add({ ...stamp, kind: 'run.created', facts: { ...lineage, runId: '', traceId: '' } })
  history.add({ ...stamp, kind: 'plan.adopted', facts: adoptionOf(graph.plan, host) })
  history.add({ ...stamp, kind: 'attempt.started', facts: { attempt: 1, newRunner: false, gaps: [] } })
  const attempt = history.spans.at(-1)?.through ?? 1
  return { ...localSituation(graph, host.kinds, history.run), attempt, earlierRuns: spans }
}
