import { withNames } from '../checkpoint/public-facts.js'
import { rechained, withoutValues } from '../kernel/chain.js'
import type { StoredEvent } from '../kernel/events.js'
import { isJsonObject, type Json, type JsonObject, mapValues } from '../kernel/json.js'
import { isRefEntry } from '../kernel/workspace.js'
import type { StandIns } from '../secrets/stand-ins.js'

/** A larger file is taken to hold more than can be guessed, and its digest is what an attestation is made for. */
const LARGEST_GUESSABLE_BYTES = 4096
/** Digests of inputs, and the ids that are made from them. */
const madeFromInput =
  /Digest$|^(?:effectId|compensationEffectId|outputOf|continues|approvalId|idempotencyKey)$/
const ofWorkflow = /^(?:workflow|plan|sourceWorkflow)Digest$/
const digestInQuestionId = /(?<=^[\da-f]+-\d+-)[\da-f]+$/

export interface Exposure {
  /** A task may have read one of the values, even if no event shows it. */
  isRead: boolean
  /** No `--var` went into the workflow's digest. */
  isWorkflowPlain: boolean
}

/**
 * The ledger that a manifest is made from. If the run handled a value that has a stand-in, every digest that could
 * confirm a guess at it becomes `withheld-N`, with one number for equal digests, and the chain is made anew.
 */
export function publicLedger(
  ledger: readonly StoredEvent[],
  standIns: StandIns,
  { isRead, isWorkflowPlain }: Exposure,
): StoredEvent[] {
  const name = (text: string) => standIns.inText(text)
  const isHandled = (event: StoredEvent) =>
    standIns.occurIn(event.values ?? '') || withNames(event, name) !== event
  if (standIns.names.size === 0 || !(isRead || ledger.some(isHandled))) return ledger.map(withoutValues)

  const numbers = new Map<string, number>()
  const withhold = (digest: Json): Json => {
    if (typeof digest !== 'string' || digest === '') return digest
    if (!numbers.has(digest)) numbers.set(digest, numbers.size + 1)
    return `withheld-${numbers.get(digest) ?? 0}`
  }
  const inFile = (file: Json) =>
    isJsonObject(file) && Number(file.sizeBytes) <= LARGEST_GUESSABLE_BYTES
      ? { ...file, digest: withhold(file.digest ?? '') }
      : file
  const inFact = (fact: Json, key: string): Json => {
    if (key === 'files' && Array.isArray(fact)) return fact.map(inFile)
    if (key === 'readDigests' && isJsonObject(fact)) return mapValues(fact, withhold)
    if (key === 'changed' && isJsonObject(fact))
      return mapValues(fact, (digest, entry) => (isRefEntry(entry) ? digest : withhold(digest)))
    if (key === 'id' && typeof fact === 'string') return fact.replace(digestInQuestionId, 'withheld')
    return madeFromInput.test(key) && !(isWorkflowPlain && ofWorkflow.test(key)) ? withhold(fact) : fact
  }
  return rechained(ledger, (event) => {
    const facts = JSON.parse(withNames(event, name).facts) as JsonObject
    return { ...withoutValues(event), facts: JSON.stringify(mapValues(facts, inFact)) }
  })
}
