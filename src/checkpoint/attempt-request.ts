import type { AttemptSetup } from '../engine/live-attempt.js'
import type { AgentctlError } from '../kernel/errors.js'
import type { StoredEvent } from '../kernel/events.js'
import type { Run } from '../kernel/run.js'
import type { Carried } from '../recovery/carried.js'
import type { StateTarget } from './state-store.js'

export interface DecisionLine {
  /** Without `/agentctl`. */
  line: string
  actor: string
  /** `input`, `flag`, or a comment's address. */
  source: string
  /** It was written for this job, so an approval needs no id. */
  mayOmitId?: boolean
  /** Why its author may not decide. */
  refusal?: string
}

/** One attempt of a CI job, whichever CI system it is. */
export interface AttemptRequest
  extends
    StateTarget,
    Pick<AttemptSetup, 'plan' | 'inputs' | 'keepsInputs' | 'place' | 'github' | 'neighbours'> {
  command: 'run' | 'repair' | 'compensate'
  /** Such as commit, repository, run and job. */
  ci?: Record<string, string>
  resumeFrom?: string
  /** What the caller has noticed, for the attempt's reports. */
  warning?: string
  /** Thrown unless this attempt goes on with a run of its own job. */
  refusal?: Error
  /** Oldest first. */
  decisions: () => Promise<DecisionLine[]>
  /** Those of `attempts` in which this step is known never to have started. */
  satOut?: (attempts: number[]) => Promise<number[]>
}

export interface AttemptResult {
  run: Run
  events: StoredEvent[]
  /** What `resume-from` takes. */
  state: string
  /** Says which job has claimed the state. Nothing was executed then, and `run` is as that job found it. */
  claimed?: string
  /** The attempt is over, and could not be added to the runner's own database. */
  historyFault?: AgentctlError
  /** The files and refs of the earlier attempts' mutations that still stand. */
  carried?: () => Carried[]
}
