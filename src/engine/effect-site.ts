import { sha256 } from '../kernel/digest.js'
import { mutates, outlastsRunner } from '../kernel/effect.js'
import { TaskError } from '../kernel/failure.js'
import type { StoredFile } from '../kernel/files.js'
import type { Json } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import { type EffectRecord, historyOf } from '../kernel/run.js'
import { groupBy } from './graph.js'
import type { LiveAttempt } from './live-attempt.js'
import type { Standing } from './recovery/standing.js'

/** One try of one task, as the gate sees it. */
export class EffectSite {
  readonly files: StoredFile[] = []
  /** The effect whose recorded result is the task's output. */
  outputOf: string | undefined
  streamEvents = 0
  private ordinal: number
  private recorded: Map<string, EffectRecord[]> | undefined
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

  /** What an interrupted try of the task's own effect remembered. */
  progress(): Json | undefined {
    const presence = this.standing?.presence
    return presence?.state === 'doubt' ? presence.effect?.progress?.progress : undefined
  }

  /** Gives back how an identical nested effect ended before, so that it is neither paid for nor done twice. */
  replay(inputDigest: string): { result: Json } | undefined {
    this.recorded ??= groupBy(this.replayable().map((effect) => [effect.inputDigest, effect] as const))
    const effect = this.recorded.get(inputDigest)?.shift()
    if (!effect) return undefined
    const { end } = effect
    const settled = effect.reconciliations.at(-1)
    if (settled) return { result: settled.result ?? { applied: true } }
    this.files.push(...(end?.files ?? []))
    if (!end?.failureKind) return { result: end?.result ?? null }
    throw new TaskError(end.failureKind, end.message ?? '', { outcome: end.outcome, output: end.result })
  }

  private replayable(): EffectRecord[] {
    const { ledger, facts } = this.live
    const usable = this.earlier.filter((effect) => {
      if (effect.attempt <= (this.standing?.voidedThrough ?? 0)) return false
      if (facts.newRunner && effect.attempt < facts.attempt && mutates(effect) && !outlastsRunner(effect))
        return false
      const { end } = effect
      const settled = effect.reconciliations.at(-1)
      if (settled) return settled.status === 'applied'
      if (!end || end.outcome === 'uncertain' || (end.result === undefined && end.message === undefined))
        return false
      if (end.failureKind === 'cancelled' || end.failureKind === 'budget') return false
      return effect.effectClass !== 'model' || !end.failureKind
    })
    // Going over the turns of a failed agent again would fail again, so it keeps only those up to its last change.
    const failure = historyOf(ledger.run, this.task.id).results.findLast(({ state }) => state === 'failed')
    const lastChange = usable.findLast(
      (effect) => outlastsRunner(effect) && effect.end?.outcome !== 'not_applied',
    )
    return usable.filter(({ seq }) => seq > (failure?.seq ?? 0) || seq <= (lastChange?.seq ?? 0))
  }
}
