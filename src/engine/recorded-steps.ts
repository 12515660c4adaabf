import { type Effect, mutates, outlastsRunner, safeToRepeat } from '../kernel/effect.js'
import { TaskError } from '../kernel/failure.js'
import type { StoredFile } from '../kernel/files.js'
import type { Json } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import { type EffectRecord, historyOf } from '../kernel/run.js'
import type { Standing } from '../recovery/presence.js'
import { groupBy } from '../text/group-by.js'
import type { LiveAttempt } from './live-attempt.js'

type TaskTry = { live: LiveAttempt; task: PlanTask; standing?: Standing; files: StoredFile[] }

/** The requests and tool calls of an agent's earlier tries, so that none is paid for or done twice. */
export class RecordedSteps {
  private readonly byInput: Map<string, EffectRecord[]>
  /** Changes that must not be repeated, and that this try has not come to yet. */
  private readonly ahead: Set<EffectRecord>

  constructor(
    private readonly site: TaskTry,
    earlier: EffectRecord[],
  ) {
    const { live, task } = site
    const { starts } = historyOf(live.situation.run, task.id)
    const inputDigest = live.subjects.get(task.id)?.inputDigest
    const steps = this.stillStanding(earlier)
    const sameTask = steps.filter(
      (step) => starts.findLast(({ seq }) => seq < step.seq)?.inputDigest === inputDigest,
    )
    this.byInput = groupBy(sameTask, ({ inputDigest }) => inputDigest)
    this.ahead = new Set(steps.filter((step) => changedTheOutside(step) && !safeToRepeat(step)))
  }

  /** Gives back how the same step ended before: its result, or its error. */
  replay(inputDigest: string): { result: Json } | undefined {
    const step = this.byInput.get(inputDigest)?.shift()
    if (!step) return undefined
    this.ahead.delete(step)
    const { end } = step
    const settled = step.reconciliations.at(-1)
    if (settled) return { result: settled.result ?? { applied: true } }
    this.site.files.push(...(end?.files ?? []))
    if (!end?.failureKind) return { result: end?.result ?? null }
    throw new TaskError(end.failureKind, end.message ?? '', { outcome: end.outcome, output: end.result })
  }

  /** Why a step that is not on record may not start: the agent could make a recorded change a second time. */
  departureBy(effect: Effect): TaskError | undefined {
    const [change] = this.ahead
    if (!change || (effect.effectClass !== 'model' && safeToRepeat(effect))) return undefined
    const message = `the agent no longer follows its recorded turns, and could repeat ${change.summary ?? change.operation}`
    return new TaskError('error', message, {
      outcome: 'not_applied',
      hint: 'Put back what its tools depend on, or have it start afresh with the answer start-over.',
    })
  }

  /**
   * After a failure the same turns would fail again, after a new commit they are out of date, and a reply that was
   * redacted is not what the model said. In each case the agent keeps only the steps up to its last change.
   */
  private stillStanding(earlier: EffectRecord[]): EffectRecord[] {
    const { run } = this.site.live.situation
    const { results, starts } = historyOf(run, this.site.task.id)
    const failures = results.filter(({ state }) => state === 'failed')
    const newCommits = run.attempts.filter(
      ({ ci }, index) => ci?.commit !== run.attempts[index - 1]?.ci?.commit,
    )
    const redacted = earlier.filter(
      ({ effectClass, end }) => effectClass === 'model' && end?.withheld && end.result,
    )
    const afterRedacted = redacted.flatMap((step) => starts.find(({ seq }) => seq > step.seq) ?? [])
    let steps = earlier.filter((step) => this.isReplayable(step))
    for (const cut of [...failures, ...newCommits, ...afterRedacted]
      .map(({ seq }) => seq)
      .sort((a, b) => a - b)) {
      const lastChange = steps.findLast((step) => step.seq < cut && changedTheOutside(step))
      steps = steps.filter(({ seq }) => seq > cut || seq <= (lastChange?.seq ?? 0))
    }
    return steps
  }

  private isReplayable(step: EffectRecord): boolean {
    const { live, standing } = this.site
    const { attempt, newRunner } = live.situation
    if (step.attempt <= (standing?.voidedThrough ?? 0)) return false
    if (newRunner && step.attempt < attempt && mutates(step) && !outlastsRunner(step)) return false
    const { end } = step
    const settled = step.reconciliations.at(-1)
    if (settled) return settled.status === 'applied' && step.effectClass !== 'model'
    if (!end || end.outcome === 'uncertain' || (end.result === undefined && end.message === undefined))
      return false
    if (end.failureKind === 'cancelled' || end.failureKind === 'budget') return false
    return step.effectClass !== 'model' || !end.failureKind
  }
}

function changedTheOutside(step: EffectRecord): boolean {
  return outlastsRunner(step) && (step.reconciliations.length > 0 || step.end?.outcome !== 'not_applied')
}
