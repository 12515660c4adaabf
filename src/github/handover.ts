import { readFileSync } from 'node:fs'
import { saveState } from '@actions/core'
import type { Place } from '../kernel/capability.js'
import { digestOf } from '../kernel/digest.js'
import { replaceFile, unlessMissing } from '../store/disk.js'
import type { Inputs } from './inputs.js'
import type { Whereabouts } from './step.js'
import type { TeardownTerms } from './teardown-terms.js'

/** What the post step goes by if the main step does not get to its end. */
export interface Handover extends Whereabouts {
  /** Stands for the inputs that are credentials. */
  storeDigest: string
  place: Place
  /** Set if the workflow has teardowns. */
  teardown?: TeardownTerms
  /** Set once the attempt is over, when only its reports are left. */
  ended?: { runId: string; state: string }
  /** The main step has reported too. */
  isOver?: boolean
}

export function leaveToPostStep(
  { inputs: all, identity, folder, checkout, handoverFile }: Whereabouts,
  more: Pick<Handover, 'place' | 'teardown' | 'ended'>,
): void {
  // Tasks can read the file.
  const inputs = { ...all, decisions: '', stateUrl: undefined, encryptionKey: undefined }
  write({ inputs, identity, folder, checkout, handoverFile, storeDigest: storeDigestOf(all), ...more })
}

export function readHandover(file: string): Handover | undefined {
  return unlessMissing(() => JSON.parse(readFileSync(file, 'utf8')) as Handover)
}

export function storeDigestOf({ stateUrl = '', encryptionKey = '' }: Inputs): string {
  return digestOf([stateUrl, encryptionKey])
}

/** For a step that has reported. After an error in the middle of an attempt, there is still something to seal. */
export function relievePostStep(file: string): void {
  const handover = readHandover(file)
  if (handover && !handover.ended) return
  if (handover) write({ ...handover, isOver: true })
  saveState('unfinished', '')
}

function write(handover: Handover): void {
  const file = handover.handoverFile
  replaceFile(file, Buffer.from(JSON.stringify(handover)), { stagingPath: `${file}.new`, durable: false })
}
