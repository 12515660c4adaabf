import { decodeEvent } from '../kernel/chain.js'
import type { LedgerEvent, StoredEvent } from '../kernel/events.js'
import type { TaskOutline } from '../kernel/task-outline.js'
import { applyEvent, emptyRun } from '../kernel/fold.js'
import { compensatedIdOf, compensationIdOf, type Run } from '../kernel/run.js'
import { itemIdsOf } from '../workflow/tasks/children.js'
import type { TaskGraph } from './graph.js'

/** The attempts of one run, as they are counted in a joined history. */
export interface RunSpan {
  runId: string
  after: number
  through: number
}

/**
 * A first run with its retries, repairs and compensations, folded as if they were attempts of one run. They act on
 * one world, so each must heed what the others did. A child is on record under the id that its item has now.
 */
export class JoinedHistory {
  readonly run: Run = emptyRun()
  /** Oldest first. */
  readonly spans: RunSpan[] = []
  private readonly idsByItem: Map<string, string>
  private currentIds = new Map<string, string>()
  private readonly idsByRun = new Map<string | undefined, Map<string, string>>()
  private seq = 0

  constructor(graph: TaskGraph) {
    this.idsByItem = idsByItemOf(graph)
  }

  /** Takes each run's events in turn, the oldest run first. */
  add(event: LedgerEvent): void {
    if (event.kind === 'run.created') {
      const after = this.spans.at(-1)?.through ?? 0
      this.spans.push({ runId: event.facts.runId, after, through: after })
    }
    if (event.kind === 'plan.adopted') this.adopt(event.facts.tasks)
    const task = event.task === undefined ? undefined : this.currentIdOf(event.task)
    const suspect = 'mockFailedAfter' in event.facts ? event.facts.mockFailedAfter : undefined
    const facts = {
      ...this.factsOf(event, task),
      ...(suspect && { mockFailedAfter: this.currentIdOf(suspect) }),
    }
    applyEvent(this.run, { ...event, seq: ++this.seq, task, facts } as LedgerEvent)
  }

  private adopt(tasks: TaskOutline[]): void {
    const { runId, mode, sourceRunId } = this.run.created
    // A compensation run names its tasks after those of the run that it undoes.
    const inherited = mode === 'compensation' ? this.idsByRun.get(sourceRunId) : undefined
    this.currentIds = inherited ?? movesOf(tasks, this.idsByItem)
    this.idsByRun.set(runId, this.currentIds)
  }

  private factsOf({ kind, facts }: LedgerEvent, taskId: string | undefined): LedgerEvent['facts'] {
    const span = this.spans.at(-1) ?? { after: 0, through: 0 }
    if (kind === 'attempt.started') return { ...facts, attempt: (span.through = span.after + facts.attempt) }
    if (kind === 'decision.accepted') return { ...facts, taskId, through: span.after + facts.through }
    if (kind === 'plan.adopted')
      return { ...facts, tasks: facts.tasks.map((task) => ({ ...task, id: this.currentIdOf(task.id) })) }
    if (kind === 'task.ended' && facts.reusedFrom?.attempt !== undefined)
      return { ...facts, reusedFrom: { ...facts.reusedFrom, attempt: span.after + facts.reusedFrom.attempt } }
    return facts
  }

  private currentIdOf(taskId: string): string {
    const undone = this.currentIds.get(compensatedIdOf(taskId))
    return this.currentIds.get(taskId) ?? (undone === undefined ? taskId : compensationIdOf(undone))
  }
}

/** `runs` are the events of each run, oldest first. */
export function joinRuns(graph: TaskGraph, runs: readonly StoredEvent[][]): JoinedHistory {
  const history = new JoinedHistory(graph)
  for (const event of runs.flat()) history.add(decodeEvent(event))
  return history
}

/** Whether some child of an earlier plan now stands at another place in its list, and so has another id. */
export function hasMovedChildren({ outlines }: Run, graph: TaskGraph): boolean {
  if (outlines.length < 2) return false
  const idsByItem = idsByItemOf(graph)
  return outlines.some((tasks) => movesOf(tasks, idsByItem).size > 0)
}

function idsByItemOf({ plan }: TaskGraph): Map<string, string> {
  return new Map([...itemIdsOf(plan.tasks)].map(([id, item]) => [item, id]))
}

function movesOf(tasks: TaskOutline[], idsByItem: Map<string, string>): Map<string, string> {
  return new Map(
    tasks.flatMap(({ id, item = '' }) => {
      const current = idsByItem.get(item) ?? id
      return current === id ? [] : [[id, current]]
    }),
  )
}
