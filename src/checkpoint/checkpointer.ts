import { setImmediate as nextTurn } from 'node:timers/promises'
import { outlastsRunner } from '../kernel/effect.js'
import { AgentctlError, messageOf } from '../kernel/errors.js'
import type { LedgerEvent } from '../kernel/events.js'
import { TaskError } from '../kernel/failure.js'
import type { Ledger } from '../kernel/ledger.js'
import type { Run } from '../kernel/run.js'
import type { History } from '../store/history.js'
import { reusableFiles } from './kept-files.js'
import { memorySaver } from './memory.js'
import type { RemoteState } from './remote-state.js'
import { withholdsValues } from './state-store.js'

const BACKGROUND_DELAY_MS = 10_000
/** A cache that has just failed is left alone this long, so that it does not slow every effect down. */
const REST_MS = 30_000

/** Decides when one attempt's ledger is copied to its store, and what a failure to do so means. */
export class Checkpointer {
  /** Whether the store knows of this attempt. */
  private hasSaved = false
  private isSealing = false
  /** The save that has not read the ledger yet, which later callers can therefore share. */
  private waiting: Promise<void> | undefined
  private queue: Promise<unknown> = Promise.resolve()
  private backgroundTimer: NodeJS.Timeout | undefined
  private restUntilMs = 0
  private hasWarned = false
  /** The contents of the files that a later attempt may put back, by digest. */
  private kept = new Map<string, Uint8Array>()
  private mayLackFiles = true
  private readonly saveMemory: () => Promise<void>

  constructor(
    private readonly state: RemoteState,
    private readonly ledger: Ledger,
    private readonly history: History,
  ) {
    this.saveMemory = memorySaver(state.target, history, ledger)
    ledger.listen((event, run) => {
      if ('files' in event.facts && event.facts.files) this.mayLackFiles = true
      if (this.backgroundTimer || !isWorthSaving(event, run)) return
      // Whatever fails here is tried again, and reported, by the next intent or by the seal.
      this.backgroundTimer = setTimeout(
        () => void Promise.allSettled([this.save()]),
        BACKGROUND_DELAY_MS,
      ).unref()
    })
  }

  /** Saves the intent. On the cache a failure is only a warning, since the attempt then counts as a gap. */
  async beforeEffect(): Promise<void> {
    const { lossless } = this.state.target.store
    if (performance.now() < this.restUntilMs) return
    try {
      await this.save()
      if (lossless) await this.state.assertStillOurs()
    } catch (cause) {
      if (lossless) {
        throw new TaskError('error', `it was not started: ${messageOf(cause)}`, {
          outcome: 'not_applied',
          hint: hintOf(cause),
          cause,
        })
      }
      this.restUntilMs = performance.now() + REST_MS
      this.warn(cause)
    }
  }

  /** Saves the attempt's last checkpoint, and says whether that worked. */
  async seal(): Promise<boolean> {
    this.isSealing = true
    try {
      await this.save()
      return true
    } catch (error) {
      // The next attempt would get this one's number, and with it the answers to this one's questions.
      if (this.state.target.store.lossless && !this.hasSaved && this.ledger.run.state !== 'succeeded')
        throw error
      this.warn(error)
      return false
    }
  }

  /** An attempt gives one such warning, which names the fix. */
  warn(fault: unknown): void {
    if (this.hasWarned) return
    this.hasWarned = true
    const message = `The run went on, but ${messageOf(fault)}. A re-run repeats nothing, and asks about what it cannot know. ${hintOf(fault) ?? ''}`
    this.ledger.warn(message.trim())
  }

  private save(): Promise<void> {
    const saveAll = async () => {
      // Effects that became ready together share one checkpoint.
      await nextTurn()
      this.waiting = undefined
      clearTimeout(this.backgroundTimer)
      this.backgroundTimer = undefined
      // The post step goes on from the journal, which must never be behind the store.
      this.ledger.journal?.flush()
      const events = [...this.ledger.events]
      const isSeal = this.isSealing
      await this.saveMemory()
      await this.state.save({ events, files: await this.keptFiles() }, { isSeal })
      this.hasSaved = true
    }
    return (this.waiting ??= this.queue = this.queue.then(saveAll, saveAll))
  }

  private async keptFiles(): Promise<Map<string, Uint8Array>> {
    const { events, run } = this.ledger
    if (withholdsValues(this.state.target) || !(this.mayLackFiles || this.isSealing)) return this.kept
    const eventCount = events.length
    const kept = new Map<string, Uint8Array>()
    for (const digest of reusableFiles(run)) {
      const content = this.kept.get(digest) ?? (await this.history.files.get(digest))
      if (content) kept.set(digest, content)
    }
    this.mayLackFiles = events.length > eventCount
    return (this.kept = kept)
  }
}

function isWorthSaving(event: LedgerEvent, run: Run): boolean {
  if (event.kind === 'workspace.surveyed') return true
  const effect = event.kind === 'effect.ended' ? run.effects.get(event.facts.effectId) : undefined
  return effect !== undefined && (outlastsRunner(effect) || effect.effectClass === 'model')
}

function hintOf(fault: unknown): string | undefined {
  return fault instanceof AgentctlError ? fault.hint : undefined
}
