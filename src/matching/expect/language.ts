import type { Json } from '../../kernel/json.js'

/** Each function throws an error whose message says what is wrong with its input. */
export interface Language {
  /** `XML` or `HTML`. */
  format: string
  check(selector: string): void
  /** Parses a document once, for all of its selectors. */
  open(text: string): (selector: string) => Json[]
}
