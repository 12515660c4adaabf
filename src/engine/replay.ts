import { newId } from '../kernel/digest.js'
import { AgentctlError } from '../kernel/errors.js'
import type { NewEvent } from '../kernel/events.js'
import type { FileStore, StoredFile } from '../kernel/files.js'
import { Ledger } from '../kernel/ledger.js'
import type { Run, TaskResult } from '../kernel/run.js'
import type { Session } from './session.js'

/** Copies what an ended run recorded into a new one. Nothing executes, and no credential is read. */
export async function replayRun({ history, host, onEvent }: Session, source: Run): Promise<Run> {
  const results = [...source.tasks.values()].flatMap(({ current }) => current ?? [])
  for (const { taskId, files } of results) {
    const lost = await firstLostFile(history.files, files)
    if (lost) throw new AgentctlError('storage', `${lost.path}, which "${taskId}" kept, is no longer stored`)
  }
  const runId = newId('replay')
  const journal = await history.createRun(runId)
  const ledger = new Ledger(host.secrets, journal)
  if (onEvent) ledger.listen(onEvent)
  try {
    const facts = {
      runId,
      traceId: newId('trace'),
      mode: 'replay',
      parentRunId: source.created.runId,
    } as const
    ledger.record({ kind: 'run.created', facts })
    for (const [event, withheld] of copiesOf(source, results)) ledger.record(event, { withheld })
  } finally {
    await journal.close()
  }
  return ledger.run
}

/** The content of a withheld file was never stored. Damaged content is an error. */
export async function firstLostFile(store: FileStore, files: StoredFile[] = []) {
  for (const file of files) if (!file.withheld && !(await store.get(file.digest))) return file
  return undefined
}

function* copiesOf(source: Run, results: TaskResult[]): Generator<[NewEvent, withheld: boolean]> {
  const { name, file, workflowDigest, planDigest, limits, tasks, plan, withheld } = source.workflow
  const outline = { name, file, workflowDigest, planDigest, limits, tasks }
  yield [{ kind: 'plan.adopted', facts: outline, values: { plan } }, withheld]
  const attempt = source.attempts.at(-1)
  if (!attempt?.end) return
  yield [attemptLike(attempt, 1), attempt.withheld]
  for (const event of source.streamEvents) {
    const { taskId, effectId, sequence, type, truncated, payload = null } = event
    const facts = { effectId, try: event.try, sequence, type, truncated }
    yield [{ kind: 'stream.emitted', task: taskId, facts, values: { payload } }, event.withheld]
  }
  for (const result of results) yield [recordedResult(source, result), result.withheld]
  const { verdict, failureKind, failedTask, exceeded, output, failure } = attempt.end
  const facts = { verdict, failureKind, failedTask, exceeded }
  yield [{ kind: 'attempt.ended', facts, values: { output, failure } }, attempt.end.withheld]
}

/** Opens an attempt in the same place, and on the same inputs, as an earlier one. */
export function attemptLike(
  { inputs, place, github = {} }: Run['attempts'][number],
  attempt: number,
): NewEvent {
  const values = inputs && place && { inputs, place, github }
  return { kind: 'attempt.started', facts: { attempt, newRunner: false, gaps: [] }, values }
}

function recordedResult({ created }: Run, result: TaskResult): NewEvent {
  const { state, nature, inputDigest, failureKind, tolerated, unpredictable, reason, files } = result
  const { output, failure, memory, waived } = result
  const facts = { state, nature, inputDigest, failureKind, tolerated, unpredictable, waived, reason, files }
  return {
    kind: 'task.ended',
    task: result.taskId,
    facts: { ...facts, disposition: 'recorded', reusedFrom: { runId: created.runId } },
    values: { output, failure, memory },
  }
}
