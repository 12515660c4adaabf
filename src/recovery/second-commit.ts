// A version bump that is made again gives the same files under another commit. A package must come from the pushed one.
import { HEAD_ENTRY, type Reads, type Survey } from '../kernel/workspace.js'
import type { Carried, Finding } from './carried.js'
import type { Situation } from './situation.js'

/** A reused mutation worked from one commit, and the reader would work from another. */
export function secondCommit(
  { run, attempt }: Situation,
  { effect, isRepeated, before, after, here }: Carried,
  reads: Reads,
  now: Survey,
): Finding | undefined {
  const head = here?.get(HEAD_ENTRY)
  if (head === undefined || isRepeated || !usesCommit(reads) || (effect && !usesCommit(effect.reads)))
    return undefined
  const finding: Finding = { reason: 'refs', about: [HEAD_ENTRY] }
  if (before) {
    const had = [before.get(HEAD_ENTRY), after?.get(HEAD_ENTRY)]
    const isOther = had[0] !== undefined && !had.includes(head) && !had.includes(now.get(HEAD_ENTRY))
    return isOther ? finding : undefined
  }
  // Without a record, it cannot have had a commit that this attempt has made.
  const isCheckedOut = run.attempts.at(-1)?.ci?.commit?.startsWith(head) ?? true
  const isOnRecord = run.attempts.some(
    (earlier) =>
      earlier.attempt < attempt && earlier.surveys.some(({ changed }) => changed[HEAD_ENTRY] === head),
  )
  return isCheckedOut || isOnRecord ? undefined : finding
}

/** A script may push, and `npm publish` puts the commit's id into the package. */
function usesCommit(reads: Reads | undefined): boolean {
  return reads?.everything === true || reads?.names(HEAD_ENTRY) === true
}
