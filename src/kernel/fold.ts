import { addUsage } from './budget.js'
import { decodeEvent } from './chain.js'
import { outlastsRunner } from './effect.js'
import { AgentctlError } from './errors.js'
import type { EventKind, LedgerEvent, StoredEvent } from './events.js'
import { forget } from './memo.js'
import { type EffectRecord, emptyHistory, type Entry, hasEnded, type Run, type TaskHistory } from './run.js'

export function foldEvents(events: readonly StoredEvent[]): Run {
  const run = emptyRun()
  for (const event of events) applyEvent(run, decodeEvent(event))
  run.head = events.at(-1)?.hash ?? ''
  return run
}

export function emptyRun(): Run {
  const stamp = { seq: 0, time: '', withheld: false, attempt: 0 }
  return {
    created: { ...stamp, runId: '', traceId: '', mode: 'execute' },
    workflow: { ...stamp, name: '', file: '', workflowDigest: '', planDigest: '', limits: {}, tasks: [] },
    outlines: [],
    lists: new Map(),
    state: 'running',
    attempts: [],
    tasks: new Map(),
    effects: new Map(),
    approvals: new Map(),
    answers: [],
    streamEvents: [],
    contractNotes: [],
    usage: {},
    reachedOutside: false,
    cancellationRequested: false,
    updatedAt: '',
    head: '',
  }
}

type Handlers = { [Kind in EventKind]: (run: Run, entry: Entry<Kind> & { taskId: string }) => void }

const handlers: Handlers = {
  'run.created': (run, entry) => (run.created = entry),

  'plan.adopted'(run, entry) {
    // Records up to 1.1.0 tell an agent only by the name of its kind.
    const tasks = entry.tasks.map((task) =>
      task.kind === 'agent' ? { ...task, runsAgent: true as const } : task,
    )
    run.workflow = { ...entry, tasks }
    run.outlines.push(tasks)
  },

  'list.expanded'(run, entry) {
    const { taskId, tasks: own, carried, publicItems, items = publicItems } = entry
    const attempt = (carried && run.lists.get(taskId)?.attempt) ?? entry.attempt
    run.lists.set(taskId, { ...entry, attempt, items: entry.withheld ? publicItems : items })
    const tasks = run.workflow.tasks.flatMap((task) =>
      task.id === taskId ? own : task.list === taskId ? [] : task,
    )
    run.workflow = { ...run.workflow, tasks }
    run.outlines.push(tasks)
    forget(run)
  },

  'attempt.started'(run, entry) {
    run.attempts.push({ ...entry, activeUntil: entry.time, questions: [], warnings: [], surveys: [] })
    run.state = 'running'
    if (entry.newRunner) run.cancellationRequested = false
    // The attempts of several runs can be folded as one history, and each run starts every task afresh.
    const startsAfresh = entry.newRunner || entry.attempt === run.created.attempt + 1
    for (const task of run.tasks.values()) {
      if (hasEnded(task.state) && !startsAfresh) continue
      task.state = 'pending'
      task.current = undefined
    }
  },

  'attempt.ended'(run, entry) {
    const attempt = run.attempts.at(-1)
    if (attempt) attempt.end = entry.outputsEveryTask ? { ...entry, output: taskOutputsOf(run) } : entry
    run.state = entry.verdict
    noteMockFailure(run, entry)
  },

  'task.started'(run, entry) {
    const task = taskOf(run, entry.taskId)
    task.starts.push(entry)
    task.state = 'running'
    task.current = undefined
  },

  'task.ended'(run, entry) {
    const task = taskOf(run, entry.taskId)
    const starts =
      task.state === 'running' ? task.starts.filter(({ attempt }) => attempt === entry.attempt) : []
    const source = entry.outputOf === undefined ? undefined : effectOf(run, entry.outputOf).end
    task.current = Object.assign(entry, {
      output: source ? source.result : entry.output,
      withheld: entry.withheld || source?.withheld === true,
      startedAt: starts[0]?.time ?? entry.time,
      tries: starts.length,
    })
    task.results.push(task.current)
    task.state = entry.state
    noteMockFailure(run, entry)
    if (entry.usage) run.usage = addUsage(run.usage, entry.usage)
  },

  'effect.started'(run, entry) {
    const effect = Object.assign(entry, { reconciliations: [] })
    run.effects.set(effect.effectId, effect)
    taskOf(run, entry.taskId).effects.push(effect)
    run.reachedOutside ||= outlastsRunner(effect)
    if (effect.continues) effectOf(run, effect.continues).continuedBy = effect.effectId
    if (effect.reserved) run.usage = addUsage(run.usage, effect.reserved)
  },

  'effect.progressed': (run, entry) =>
    (effectOf(run, entry.effectId).progress = entry.progress === null ? undefined : entry),

  'effect.ended'(run, entry) {
    const effect = effectOf(run, entry.effectId)
    effect.end = entry
    if (effect.reserved) run.usage = addUsage(run.usage, effect.reserved, -1)
    if (entry.usage) run.usage = addUsage(run.usage, entry.usage)
  },

  'effect.reconciled': (run, entry) => effectOf(run, entry.effectId).reconciliations.push(entry),
  'probe.observed': (run, entry) => taskOf(run, entry.taskId).probes.push(entry),

  'workspace.surveyed'(run, entry) {
    taskOf(run, entry.taskId).surveys.push(entry)
    run.attempts.at(-1)?.surveys.push(entry)
  },

  'inputs.noted'(run, { readDigests }) {
    const attempt = run.attempts.at(-1)
    if (attempt) attempt.inputDigests = readDigests
  },

  'generators.drawn'(run, { draws, secretDraws = [] }) {
    const attempt = run.attempts.at(-1)
    if (attempt) attempt.draws = new Map([...draws, ...secretDraws].map((draw) => [draw.place, draw]))
  },

  'approval.requested': (run, entry) => run.approvals.set(entry.approvalId, entry),

  'approval.resolved'(run, entry) {
    const approval = run.approvals.get(entry.approvalId)
    if (approval) approval.resolution = entry
  },

  'question.asked': (run, entry) =>
    run.attempts.at(-1)?.questions.push({ ...entry, taskId: entry.taskId || undefined }),
  'decision.accepted': (run, entry) => run.answers.push({ ...entry, taskId: entry.taskId || undefined }),
  'stream.emitted': (run, entry) => run.streamEvents.push(entry),
  'contract.noted': (run, entry) => run.contractNotes.push(entry),
  'warning.raised': (run, { message }) => message && run.attempts.at(-1)?.warnings.push(message),
  'cancel.requested': (run) => (run.cancellationRequested = true),
}

/** Events that other commands append to a run that is not live. They are no part of its active time. */
const outsideAttempts = new Set<EventKind>(['effect.reconciled', 'approval.resolved', 'cancel.requested'])

export function applyEvent(run: Run, { kind, task, facts, values, seq, time, withheld }: LedgerEvent): void {
  if (!Object.hasOwn(handlers, kind)) {
    throw new AgentctlError('storage', `event ${seq} is of the kind "${kind}", which a newer agentctl wrote`)
  }
  const attempt = run.attempts.at(-1)
  const opensAttempt = kind === 'attempt.started' || kind === 'plan.adopted'
  if (attempt && !attempt.end && !opensAttempt && !outsideAttempts.has(kind)) attempt.activeUntil = time
  run.updatedAt = time
  const handle = handlers[kind] as (run: Run, entry: object) => void
  handle(run, {
    attempt: attempt?.attempt ?? 0,
    taskId: task ?? '',
    ...facts,
    ...values,
    seq,
    time,
    withheld,
  })
}

function noteMockFailure(
  run: Run,
  { mockFailedAfter, attempt }: Entry<'task.ended' | 'attempt.ended'>,
): void {
  if (mockFailedAfter !== undefined) (run.mockFailures ??= new Map()).set(mockFailedAfter, attempt)
}

function taskOf(run: Run, taskId: string): TaskHistory {
  const task = run.tasks.get(taskId) ?? emptyHistory()
  run.tasks.set(taskId, task)
  return task
}

function effectOf(run: Run, effectId: string): EffectRecord {
  const effect = run.effects.get(effectId)
  if (!effect)
    throw new AgentctlError('storage', `the ledger names the effect ${effectId}, which never started`)
  return effect
}

function taskOutputsOf({ workflow, tasks }: Run) {
  return Object.fromEntries(
    workflow.tasks.flatMap(({ id }) => {
      const output = tasks.get(id)?.current?.output
      return output === undefined ? [] : [[id, output] as const]
    }),
  )
}
