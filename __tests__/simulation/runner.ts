import type { StoredEvent } from '../../src/kernel/events.js'

/** One attempt's machine. Once it has died, nothing that it tries has any effect, and nothing answers it. */
export class Runner {
  readonly died: Promise<void>
  private isDead = false
  private announceDeath!: () => void
  private onDisk: StoredEvent[] = []
  private runId: string | undefined

  constructor(private stepsToLive = Infinity) {
    this.died = new Promise((resolve) => (this.announceDeath = resolve))
  }

  /** A point at which it may die. */
  async step(): Promise<void> {
    if (--this.stepsToLive < 0) this.isDead = true
    if (!this.isDead) return
    this.announceDeath()
    await new Promise(() => undefined)
  }

  /** The part of `History` that an attempt uses. What was not flushed dies with the process. */
  history(disk: Runner = this) {
    const journalOf = () => {
      const buffer: StoredEvent[] = []
      const flush = () => void (this.isDead || disk.onDisk.push(...buffer.splice(0)))
      const sync = async () => flush()
      return { append: (event) => buffer.push(event), flush, sync, close: sync, takeInbox: () => [] }
    }
    return {
      files: {},
      createRun: async (runId, earlier = []) => {
        Object.assign(disk, { runId, onDisk: [...earlier] })
        return journalOf()
      },
      listRuns: async () => (disk.onDisk.length > 0 ? [{ runId: disk.runId }] : []),
      continueRun: async () => ({ journal: journalOf(), events: [...disk.onDisk] }),
    }
  }
}
