import type { Run } from '../kernel/run.js'

/** As the reason of a session's cancel: this process is killed in seconds, and another will run the teardowns. */
export class KillNotice extends Error {}

/** Thrown in place of ending an attempt, after a `KillNotice`. */
export class TeardownsLeft extends Error {
  constructor(
    readonly run: Run,
    taskIds: string[],
  ) {
    super(`teardowns have yet to run: ${taskIds.join(', ')}`)
  }
}
