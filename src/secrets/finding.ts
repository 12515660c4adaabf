// What the searches of a text have in common.
import { REDACTED } from '../kernel/secrets.js'
import { couldBeSecret } from './names.js'

/** Where a secret stands in a text. */
export interface Finding {
  start: number
  end: number
  /** What to look for in other texts. */
  secrets: string[]
}

export function endingAt(end: number, written: string, secrets = [written]): Finding {
  return { start: end - written.length, end, secrets }
}

const templateStart = /\$[{(]|\{\{|#\{|<%/y
/** What a shell, a template or `printf` fills in later, and what a usage text shows in a value's place. */
const placeholder = new RegExp(
  String.raw`^(?:\w+ )?(?:${templateStart.source}|\$(?:env:)?(?:[A-Z_][A-Z\d_]*|[A-Za-z_]+|\d)$|%[A-Z_]{3,}%$|(?:%[sdv]\W?|\{\w*\}\W?)+$|<[\w -]+>$|[.…]+$)`,
)

export function startsTemplate(text: string, at: number): boolean {
  templateStart.lastIndex = at
  return templateStart.test(text)
}

/** Whether this is the value itself, and neither a stand-in for it nor masked already. */
export function isLiteral(value: string): boolean {
  return couldBeSecret(value) && !placeholder.test(value) && !value.endsWith(` ${REDACTED}`)
}

/** Tells a key or a password from a word, a number, a date and a name in source code. */
export function looksGenerated(value: string): boolean {
  if (value.length < 8 || !/[a-z]/i.test(value) || /^\d{4}-\d\d-\d\d/.test(value)) return false
  return /\d/.test(value) || (value.length >= 16 && value.split(/[a-z][A-Z]/).length > value.length / 5)
}

/** `matchAll` copies the expression, which costs more than the search of a short text does. */
export function* matchesOf(pattern: RegExp, text: string): Generator<RegExpExecArray> {
  pattern.lastIndex = 0
  for (let match; (match = pattern.exec(text));) yield match
}
