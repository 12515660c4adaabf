import { sha256 } from '../kernel/digest.js'
import type { StoredFile } from '../kernel/files.js'
import type { PlanTask } from '../kernel/plan.js'
import { type EffectRecord, historyOf } from '../kernel/run.js'
import { idempotencyKeyOf } from '../recovery/keys.js'
import type { Standing } from '../recovery/presence.js'
import { endOfEarlierRuns } from '../recovery/situation.js'
import type { LiveAttempt } from './live-attempt.js'
import { RecordedSteps } from './recorded-steps.js'

/** One try of one task, as the gate sees it. */
export class EffectSite {
  readonly files: StoredFile[] = []
  /** The effect whose recorded result is the task's output. */
  outputOf: string | undefined
  streamEvents = 0
  private ordinal: number
  private hasResumed = false
  private recorded: RecordedSteps | undefined
  private readonly earlier: EffectRecord[]

  constructor(
    readonly live: LiveAttempt,
    readonly task: PlanTask,
    readonly tryNumber: number,
    readonly signal: AbortSignal,
    readonly standing?: Standing,
  ) {
    const { situation } = live
    const since = endOfEarlierRuns(situation)
    this.earlier = historyOf(situation.run, task.id).effects.filter(({ attempt }) => attempt > since)
    this.ordinal = this.earlier.length
  }

  /** What earlier tries of an agent did. */
  get recordedSteps(): RecordedSteps {
    return (this.recorded ??= new RecordedSteps(this, this.earlier))
  }

  nextEffect(operation: string, inputDigest: string): { effectId: string; ordinal: number } {
    const ordinal = ++this.ordinal
    const { runId } = this.live.ledger.run.created
    const parts = [runId, this.task.id, this.live.facts.attempt, ordinal, operation, inputDigest]
    return { effectId: sha256(parts.join('\0')), ordinal }
  }

  /** The same on every attempt, until the task is compensated or a person asks for it again. */
  idempotencyKey(inputDigest: string, isNested: boolean): string {
    const { situation, keySeed: seed } = this.live
    return idempotencyKeyOf(situation, this.task, this.standing, { seed, inputDigest, isNested })
  }

  /** The interrupted try of this same effect, if it can go on. An agent that asks twice means two effects. */
  takeInterrupted(inputDigest: string): EffectRecord | undefined {
    const presence = this.standing?.presence
    const effect = presence?.state === 'doubt' ? presence.effect : undefined
    if (this.hasResumed || effect?.inputDigest !== inputDigest || !this.earlier.includes(effect))
      return undefined
    this.hasResumed = true
    return effect.progress?.progress === undefined ? undefined : effect
  }
}
