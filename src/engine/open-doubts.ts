/** The tasks of an attempt that are blocked or in doubt. They hold back other mutations, as a failed one does. */
export class OpenDoubts {
  /** A task waits for a person. */
  isBlocked = false
  private readonly probing = new Map<string, { ended: Promise<void>; end: () => void }>()

  /** The task's probe is finding out whether it happened. */
  open(taskId: string): void {
    if (this.probing.has(taskId)) return
    let end: () => void = () => undefined
    const ended = new Promise<void>((resolve) => (end = resolve))
    this.probing.set(taskId, { ended, end })
  }

  close(taskId: string): void {
    this.probing.get(taskId)?.end()
    this.probing.delete(taskId)
  }

  async settled(): Promise<void> {
    for (const { ended } of this.probing.values()) await ended
  }
}

/** The task neither starts nor ends, so that it is still to do when the run goes on. */
export class HeldBack extends Error {}
