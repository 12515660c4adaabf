import { REDACTED } from '../kernel/secrets.js'
import { Phrases, SHORTEST_PHRASE } from './phrases.js'
import { spellingsOf } from './spellings.js'

/** A word also starts after an escape such as `\n` or `%3D`, and after a flag such as mysql's `-p`. */
const WORD_START = String.raw`(?<=^|[^\p{L}\p{N}]|\\[nrt]|%[\dA-F]{2}|(?:^|[\s"'])-[pP])`
const WORD_END = String.raw`(?![\p{L}\p{N}])`
const REDACTED_IN_URL = encodeURIComponent(REDACTED)

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}

/** Finds secrets in every spelling. A short one counts only as a whole word: `app` must not garble `happy`. */
export class KnownSecrets {
  readonly long = new Phrases()
  private readonly all = new Set<string>()
  private readonly short = new Set<string>()
  private words: RegExp | undefined
  /** Plain words that were only found. A file that holds one is taken to hold the word, not the secret. */
  private readonly byChance = new Set<string>()
  /** A file need not be decoded to be searched for these. */
  private isAscii = true

  get size(): number {
    return this.all.size
  }

  get shortCount(): number {
    return this.short.size
  }

  /** False if it was known. */
  add(secret: string, isFoundWord: boolean): boolean {
    if (!isFoundWord) this.byChance.delete(secret)
    if (this.all.has(secret)) return false
    if (isFoundWord) this.byChance.add(secret)
    this.all.add(secret)
    this.isAscii &&= !/\P{ASCII}/u.test(secret)
    for (const spelling of spellingsOf(secret)) {
      if (spelling.length >= SHORTEST_PHRASE) this.long.add(spelling)
      else {
        this.short.add(spelling)
        this.words = undefined
      }
    }
    return true
  }

  occurInBytes({ buffer, byteOffset, length }: Uint8Array): boolean {
    if (this.long.isEmpty) return false
    const text = Buffer.from(buffer, byteOffset, length).toString(this.isAscii ? 'latin1' : 'utf8')
    for (let from = 0, found; (found = this.long.find(text, from)); from = found.start + 1)
      if (!this.byChance.has(text.slice(found.start, found.end))) return true
    return false
  }

  replace(text: string): string {
    // A URL that is built from a stored output must get the digest that it had with the secret in it.
    const rest = this.long.replace(text, REDACTED).replaceAll(REDACTED_IN_URL, REDACTED)
    if (this.short.size === 0) return rest
    const longestFirst = () => [...this.short].sort((left, right) => right.length - left.length)
    this.words ??= new RegExp(
      `${WORD_START}(?:${longestFirst().map(escapeRegExp).join('|')})${WORD_END}`,
      'gu',
    )
    return rest.replace(this.words, REDACTED)
  }
}
