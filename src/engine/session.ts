import type { FailureText } from '../kernel/failure.js'
import type { Host } from '../kernel/host.js'
import type { LedgerListener } from '../kernel/ledger.js'
import type { Approval, Run } from '../kernel/run.js'
import type { History } from '../store/history.js'

/** Enough to look at a plan without running it. */
export type DrySession = Pick<Session, 'history' | 'host'>

/** What a command lends to the runs that it starts. */
export interface Session {
  history: History
  host: Host
  /** The failures among these tasks, in the words of the report. */
  describeFailures(run: Run, taskIds: ReadonlySet<string>): Promise<FailureText>
  /** Aborting it cancels the run. */
  signal?: AbortSignal
  diff?: boolean
  onEvent?: LedgerListener
  /** Receives the redacted output of processes. If it returns a promise, the process waits for that. */
  log?: (taskId: string, text: string, stream: 'stdout' | 'stderr') => unknown
  /** Asks a person who is present. Without it, a gated effect pauses the run. */
  prompt?: (approval: Approval) => Promise<boolean>
}
