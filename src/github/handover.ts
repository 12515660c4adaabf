import { saveState } from '@actions/core'
import { digestOf } from '../kernel/digest.js'
import type { Inputs } from './inputs.js'
import type { Whereabouts } from './step.js'

/** What the post step finds in `STATE_unfinished` if the main step does not get to its end. */
export interface Handover extends Whereabouts {
  /** Stands for the inputs that are credentials. */
  storeDigest: string
  /** Set once the attempt is over, when only its reports are left. */
  ended?: { runId: string; state: string }
}

export function leaveToPostStep(
  { inputs: all, identity, folder, checkout }: Whereabouts,
  ended?: Handover['ended'],
): void {
  // The runner keeps this in a file that tasks can read.
  const inputs = { ...all, inputs: '', decisions: '', stateUrl: undefined, encryptionKey: undefined }
  saveState('unfinished', {
    inputs,
    identity,
    folder,
    checkout,
    storeDigest: storeDigestOf(all),
    ended,
  } satisfies Handover)
}

export function storeDigestOf({ stateUrl = '', encryptionKey = '' }: Inputs): string {
  return digestOf([stateUrl, encryptionKey])
}

export function relievePostStep(): void {
  saveState('unfinished', '')
}
