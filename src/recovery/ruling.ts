import type { ConcernReason, QuestionReason } from '../kernel/decision.js'
import type { StoredFile } from '../kernel/files.js'
import type { Json } from '../kernel/json.js'
import type { TaskResult } from '../kernel/run.js'
import type { Former } from './former-ids.js'
import type { Subject } from './situation.js'

export interface Reuse {
  action: 'reuse'
  reason: string
  attempt: number
  startedAt?: string
  output?: Json
  withheld: boolean
  files?: StoredFile[]
  /** It holds only while a mutation that depends on this observation is in doubt. */
  provisional?: boolean
  /** A person chose it, although its expectations failed or were never evaluated. */
  waived?: boolean
}

export interface Ask {
  action: 'ask'
  reason: Exclude<QuestionReason, ConcernReason | 'approval' | 'offer' | 'reprint'>
  /** Only its files are missing or have changed, so the run could go on without them. */
  onlyFiles?: boolean
  /** Its output is there, but not what it put in the cookie jar. */
  onlyCookies?: boolean
  /** All that is missing is what it set for later steps of the CI job. */
  onlyExports?: true
  former?: Former
  /** The task that may have removed what it made. */
  cleanUp?: string
}

export type Ruling =
  | { action: 'execute'; reason?: string }
  /** Run the task's probe, record what it found, and plan again. */
  | { action: 'probe' }
  | Reuse
  | Ask

export const ANCESTOR_VOIDED = 'what it follows was undone or given up'

export function expectsAnew({ expectationsDigest }: Subject, earlier: TaskResult): boolean {
  return expectationsDigest !== undefined && expectationsDigest !== earlier.expectationsDigest
}

export function reuseOf(earlier: TaskResult | undefined, otherwise: number): Omit<Reuse, 'reason'> {
  return {
    action: 'reuse',
    attempt: earlier?.reusedFrom?.attempt ?? earlier?.attempt ?? otherwise,
    startedAt: earlier?.reusedFrom?.startedAt ?? earlier?.startedAt,
    output: earlier?.output,
    withheld: earlier?.withheld ?? true,
    files: earlier?.files,
  }
}
