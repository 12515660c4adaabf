import { distance } from 'fastest-levenshtein'

const LONGEST_COMPARED = 100

/** The candidate that `word` most likely misspells, if any is close. Case, `_` and `-` do not count. */
export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_COMPARED) return undefined
  const typed = simplify(word)
  let best: string | undefined
  let bestDistance = Math.max(1, Math.floor(typed.length / 3)) + 1
  for (const candidate of candidates) {
    if (candidate === word) continue
    const edits = editsBetween(typed, simplify(candidate))
    if (edits < bestDistance && edits < typed.length) [best, bestDistance] = [candidate, edits]
  }
  return best
}

/** `did you mean "status"?`, or else the choices when they are few enough to read. */
export function suggestion(word: string, candidates: Iterable<string>): string | undefined {
  const choices = [...candidates]
  const closest = didYouMean(word, choices)
  if (closest !== undefined) return `did you mean "${closest}"?`
  return choices.length > 0 && choices.length <= 30 ? `choose from: ${choices.join(', ')}` : undefined
}

/** The message, and after a colon the `suggestion`, if there is one. */
export function withSuggestion(message: string, word: string, candidates: Iterable<string>): string {
  const help = suggestion(word, candidates)
  return help ? `${message}: ${help}` : message
}

function simplify(word: string): string {
  return word.toLowerCase().replace(/[_-]/g, '')
}

/** Two swapped letters count as one edit, and so does a longer or shorter ending. */
function editsBetween(typed: string, candidate: string): number {
  const edits = distance(typed, candidate)
  if (edits < 2) return edits
  const swapped = edits === 2 && sortLetters(typed) === sortLetters(candidate)
  if (swapped) return 1
  const sharesStem =
    Math.min(typed.length, candidate.length) >= 5 &&
    (candidate.startsWith(typed) || typed.startsWith(candidate))
  return sharesStem ? 2 : edits
}

function sortLetters(word: string): string {
  return word.split('').sort().join('')
}
