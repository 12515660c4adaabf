import type { Json } from '../kernel/json.js'
import type { EffectRecord, TaskResult } from '../kernel/run.js'

export interface Trace {
  /** The last attempt in which it did happen, or may have. */
  attempt: number
  /** The first such attempt. */
  firstAttempt: number
  effect?: EffectRecord
  inputDigest?: string
  /** Every try whose work may be in the world, oldest first. */
  tries: EffectRecord[]
}

export interface Applied extends Trace {
  state: 'applied'
  proof: 'result' | 'probe' | 'person'
  /** The attempt whose probe showed it, or that a person's answer speaks for. */
  settledIn?: number
  output?: Json
  withheld: boolean
  /** Its expectations held, failed, or were never evaluated. */
  expectations: 'held' | 'failed' | 'unknown'
  /** The task's successful end, when it came to one. */
  result?: TaskResult
}

export interface Doubt extends Trace {
  state: 'doubt'
  cause: 'interrupted' | 'uncertain' | 'gap' | 'compensation'
  /** The first attempt that the doubt covers. */
  since: number
  /** A compensation may have undone it, so even its idempotency key cannot be trusted. */
  mayBeUndone: boolean
  /** The compensation that may have undone it, unless that lies in a gap. */
  undo?: EffectRecord
  /** What held before the doubt arose. */
  before: Presence
  /** Gaps that it was absent from throughout, should it turn out not to be applied. */
  gaps: number[]
  /** The attempt whose probe could not settle it. */
  probedIn?: number
}

export type Presence = { state: 'absent' } | Applied | Doubt

/** Whether a task's change is in the world, as far as anyone knows. */
export interface Standing {
  presence: Presence
  /** What it did in attempts up to this one was undone or given up: 0 if nothing was. */
  voidedThrough: number
  /** A person asked for it to execute again, whatever its probe says. */
  forced: boolean
  /** If it was there when they asked, the attempt that it came from. That attempt's pins still hold. */
  forcedFrom?: number
  /** A person said `reuse` of everything up to this attempt. */
  acceptedThrough: number
  /** Its probe showed "not applied" before it started, so a later "holds" is our own doing. */
  baseline: boolean
  /** The gaps throughout which a probe or a person has shown it to be absent. */
  absentIn: number[]
}

export function triesOf(presence: Presence): EffectRecord[] {
  return presence.state === 'absent' ? [] : presence.tries
}

/** The last attempt in which it is known to have started, else the first in which it may have. */
export function startedIn({ effect, firstAttempt }: Trace): number {
  return effect?.attempt ?? firstAttempt
}
