import { createHash, randomUUID } from 'node:crypto'
import { configError } from '../kernel/operation-error.js'

const LARGEST_COUNT = 1024

const ESCAPE_START = '{{raw:'

/** `{{uuid}}`, `{{ts:iso}}`, or an escape such as `{{raw:{id}}}` and `{{raw:{{uuid}}}}`. */
export const generatorToken =
  /(?<!\$)\{\{(?:raw:(?:\{[^{}\s"]*\}|\{\{[^{}\s"]*\}\})|[A-Za-z_]\w*(?::[^{}\s"]*)?)\}\}/g

/** A generator's name, or a slip of one: `{{UUID}}`, `{{uuids}}`, `{{uid}}`, `{{random}}`, `{{ts:sec}}`. */
const meantAsGenerator =
  /^\{\{(?:u+i+d+[sv]?\d*|udid|uudi|uiud|guid|ts|timestamp|rand(?:om)?\d*|rnd|raw)[:}]/i

/**
 * Whose the braces in a text are. By default each token must be a generator. In `content`, one that resembles none
 * is the service's, as in `Dear {{name}}`, and in `verbatim` text all are. In a `url`, escaped braces are
 * percent-encoded, so that no param fills them afterwards.
 */
export type Braces = 'content' | 'verbatim' | 'url'

/** Gives each token one value for as long as it lives: one command, or one task. */
export class Generators {
  /** Leaves every token as it is written. */
  static readonly off = new Generators(null)

  private readonly values = new Map<string, string>()

  /** The same `seed` gives the same `uuid` and `rand`, so that a keyed request can be repeated unchanged. */
  constructor(
    private readonly seed: string | null = randomUUID(),
    private readonly nowMs = Date.now(),
  ) {}

  valueOf(token: string, braces?: Braces): string {
    if (this.seed === null || braces === 'verbatim') return token
    if (braces === 'content' && !meantAsGenerator.test(token)) return token
    if (token.startsWith(`${ESCAPE_START}{`)) {
      const text = token.slice(ESCAPE_START.length, -2)
      return braces === 'url' ? text.replace(/[{}]/g, encodeURIComponent) : text
    }
    const value = this.values.get(token) ?? this.generate(token, this.seed)
    this.values.set(token, value)
    return value
  }

  fill(text: string, braces?: Braces): string {
    return text.replace(generatorToken, (token) => this.valueOf(token, braces))
  }

  private generate(token: string, seed: string): string {
    const hex = (digits: number) =>
      createHash('shake256', { outputLength: digits })
        .update(`${seed}\n${token}`)
        .digest('hex')
        .slice(0, digits)
    const spec = token.slice(2, -2)
    if (spec === 'uuid') return hex(30).replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-a$4-')
    if (spec === 'ts') return String(Math.floor(this.nowMs / 1000))
    if (spec === 'ts:ms') return String(this.nowMs)
    if (spec === 'ts:iso') return wholeSecondTimestamp(this.nowMs)
    const count = Number(/^uuid:(\d+)$/.exec(spec)?.[1])
    if (count >= 1 && count <= LARGEST_COUNT) {
      return Array.from({ length: count }, (_, i) => this.generate('{{uuid}}', `${seed}${token}${i}`)).join(
        ' ',
      )
    }
    const digits = spec === 'rand' ? 16 : Number(/^rand:(\d+)$/.exec(spec)?.[1])
    if (digits >= 1 && digits <= LARGEST_COUNT) return hex(digits)
    throw configError(`${token} is not a generator`, {
      detail: { token },
      hint: `The generators are {{uuid}}, {{uuid:N}}, {{ts}}, {{ts:ms}}, {{ts:iso}}, {{rand}} and {{rand:N}}, N up to ${LARGEST_COUNT}. ${escapeHint(token)}`,
    })
  }
}

export function escapeHint(text: string): string {
  return `To keep the braces as text, write ${ESCAPE_START}${text}}}.`
}

/** `2027-01-02T03:04:05Z`. */
export function wholeSecondTimestamp(epochMs: number): string {
  return new Date(epochMs).toISOString().replace(/\.\d+Z$/, 'Z')
}
