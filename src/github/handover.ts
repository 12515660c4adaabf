import { saveState } from '@actions/core'
import type { Whereabouts } from './step.js'

/** What the post step finds in `STATE_unfinished` if the main step does not get to its end. */
export interface Handover extends Whereabouts {
  /** Set once the attempt is over, when only its reports are left. */
  ended?: { runId: string; state: string }
}

export function leaveToPostStep({ identity, folder }: Whereabouts, ended?: Handover['ended']): void {
  saveState('unfinished', { identity, folder, ended } satisfies Handover)
}

export function relievePostStep(): void {
  saveState('unfinished', '')
}
