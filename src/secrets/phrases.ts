/** Phrases are told apart by this many characters at their start, so none may be shorter. */
export const SHORTEST_PHRASE = 6
const LAST = SHORTEST_PHRASE - 1

/**
 * Finds any of a growing set of phrases in a text, by Wu and Manber's method. A regular expression would be compiled
 * anew for each phrase that is added, and a service may hand out a new cookie with every response.
 */
export class Phrases {
  private readonly all = new Set<string>()
  /** By a phrase's start. The longest comes first. */
  private readonly lengths = new Map<string, number[]>()
  /** For the pair of characters at the end of a window, how far on the next phrase could start. */
  private readonly skips = new Uint8Array(2 ** 16).fill(LAST)

  get isEmpty(): boolean {
    return this.all.size === 0
  }

  add(phrase: string): void {
    for (let i = 1; i <= LAST; i++) {
      const pair = pairAt(phrase, i)
      this.skips[pair] = Math.min(this.skips[pair] ?? 0, LAST - i)
    }
    const start = phrase.slice(0, SHORTEST_PHRASE)
    const lengths = new Set(this.lengths.get(start)).add(phrase.length)
    this.lengths.set(
      start,
      [...lengths].sort((left, right) => right - left),
    )
    this.all.add(phrase)
  }

  /** The first phrase at or after `from`. Of several that start there, the longest. */
  find(text: string, from = 0): { start: number; end: number } | undefined {
    const { skips } = this
    const lastStart = this.isEmpty ? -1 : text.length - SHORTEST_PHRASE
    for (let start = from; start <= lastStart;) {
      const skip = skips[pairAt(text, start + LAST)] ?? 0
      const length = skip === 0 ? this.lengthAt(text, start) : undefined
      if (length !== undefined) return { start, end: start + length }
      start += skip || 1
    }
    return undefined
  }

  replace(text: string, replacement: string | ((phrase: string) => string)): string {
    if (this.isEmpty || text.length < SHORTEST_PHRASE) return text
    let result = ''
    let position = 0
    for (let found; (found = this.find(text, position)); position = found.end) {
      result += text.slice(position, found.start)
      result +=
        typeof replacement === 'string' ? replacement : replacement(text.slice(found.start, found.end))
    }
    return result + text.slice(position)
  }

  private lengthAt(text: string, start: number): number | undefined {
    return this.lengths
      .get(text.slice(start, start + SHORTEST_PHRASE))
      ?.find((length) => start + length <= text.length && this.all.has(text.slice(start, start + length)))
  }
}

/** The two characters that end at `index`, in 16 bits. Pairs that collide only make a skip shorter. */
function pairAt(text: string, index: number): number {
  return ((text.charCodeAt(index - 1) << 8) ^ text.charCodeAt(index)) & 0xffff
}
