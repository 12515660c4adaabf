import { sha256 } from '../kernel/digest.js'
import type { StoredFile } from '../kernel/files.js'

import type { PlanTask } from '../kernel/plan.js'
import { type EffectRecord, historyOf } from '../kernel/run.js'
import type { LiveAttempt } from './live-attempt.js'
import { RecordedSteps } from './recorded-steps.js'
import type { Standing } from './recovery/standing.js'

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
    this.earlier = [...historyOf(live.ledger.run, task.id).effects]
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
  idempotencyKey(nestedInputDigest?: string): string {
    const { keySeed, ledger } = this.live
    const epoch = this.standing?.voidedThrough ?? 0
    const inherited = epoch === 0 && !nestedInputDigest && ledger.run.created.idempotencyKeys?.[this.task.id]
    return inherited || sha256([keySeed, this.task.id, epoch, nestedInputDigest].join('\0'))
  }

  /** The interrupted try of this same effect, if it can go on. An agent that asks twice means two effects. */
  takeInterrupted(inputDigest: string): EffectRecord | undefined {
    const presence = this.standing?.presence
    const effect = presence?.state === 'doubt' ? presence.effect : undefined
    if (this.hasResumed || effect?.inputDigest !== inputDigest) return undefined
    this.hasResumed = true
    return effect.progress?.progress === undefined ? undefined : effect
  }
}
