import { EVERY_ITEM, isJsonObject, type Json, jsonType, stringifyJson } from '../../kernel/json.js'
import { REDACTED } from '../../kernel/secrets.js'
import type { KeyPath } from '../../kernel/source.js'
import { cut } from '../../text/cut.js'
import { didYouMean } from '../../text/suggest.js'
import { pathText } from '../path.js'
import type { Gap, Subject } from './subject.js'

const MOST_KEYS = 20

/** Values as a message may show them. A secret is masked before it is cut, since half of one cannot be found later. */
export interface Show {
  text(text: string): string
  actual(subject: Subject): Json
  /** A value that the subject is compared with. */
  expected(value: Json, subject: Subject): Json
}

export interface Mismatch {
  /** The operator's place within `expect`. */
  at: KeyPath
  subject: Subject
  /** The matcher could not be applied: the path is missing, or the type is wrong. `not` does not turn that into a pass. */
  isMisfit: boolean
  /** There is no value at the path, and `subject` is the last part of it that exists. */
  isMissing?: true
  /** Only where the two can be laid side by side. */
  expected?: Json
  /** Most mismatches under `not` and `some` are never shown, so the words are made on demand. */
  message(show: Show): string
}

export interface Matcher {
  /** What it asks for, to follow "should": `be greater than 0`. */
  wish(show: Show, subject: Subject): string
  test(subject: Subject): Mismatch[]
  /** The item of a list that makes it hold. */
  witness?(subject: Subject): Subject | undefined
  /** It is `exists: false`. */
  wantsAbsence?: boolean
}

export function nameOf({ name }: Subject): string {
  return name || 'the output'
}

/** A part's wish as the wish of what holds it: `have sku as string "a"`. */
export function having(part: string, wish: string): string {
  return `have ${part} ${wish.startsWith('be ') ? `as ${wish.slice('be '.length)}` : `that would ${wish}`}`
}

/** Such as `string "5"`. `real` gives the type of a value that is masked. */
export function typed(shown: Json, real: Json): string {
  if (real === null) return 'null'
  return `${jsonType(real)} ${shown === REDACTED ? REDACTED : cut(stringifyJson(shown))}`
}

export function unmet(
  at: KeyPath,
  subject: Subject,
  wish: Matcher['wish'],
  { isMisfit = false, note = '' } = {},
): Mismatch {
  const message = (show: Show) =>
    `${nameOf(subject)} should ${wish(show, subject)}, but is ${typed(show.actual(subject), subject.value)}${note}`
  return { at, subject, isMisfit, message }
}

export function missing(at: KeyPath, { parent, segment }: Omit<Gap, 'isAbsent'>): Mismatch {
  const message = (show: Show) => {
    const lack = segment === EVERY_ITEM ? 'needs a list with at least one item' : 'is missing'
    return `${pathText([segment], parent.name)} ${lack}, and ${nameOf(parent)} ${holdings(parent, segment, show)}`
  }
  return { at, subject: parent, isMisfit: true, isMissing: true, message }
}

function holdings(parent: Subject, segment: string | number, show: Show): string {
  const shown = show.actual(parent)
  if (Array.isArray(shown)) {
    const size = shown.length === 0 ? 'an empty list' : `a list of ${shown.length}`
    return `is ${size}${segment === 'length' ? ' (write "length" as an operator)' : ''}`
  }
  if (!isJsonObject(shown)) return `is ${typed(shown, parent.value)}`
  const keys = Object.keys(shown)
  if (keys.length === 0) return 'is an empty map'
  const more = keys.length > MOST_KEYS ? ` and ${keys.length - MOST_KEYS} more` : ''
  const closest = didYouMean(String(segment), keys)
  const guess = closest === undefined ? '' : ` (did you mean "${closest}"?)`
  const names = keys.slice(0, MOST_KEYS).map((key) => cut(key))
  return `is a map with ${names.join(', ')}${more}${guess}`
}
