import { createHash, randomUUID } from 'node:crypto'
import { configError } from '../kernel/operation-error.js'

const LARGEST_COUNT = 1024

/** `{{uuid}}`, `{{ts:iso}}`. */
export const generatorToken = /(?<!\$)\{\{[A-Za-z_]\w*(?::[^{}\s"]*)?\}\}/g

/** Gives each token one value for as long as it lives: one command, or one task. */
export class Generators {
  /** Leaves every token as it is written. */
  static readonly off = new Generators(null)

  private readonly values = new Map<string, string>()
  private readonly nowMs = Date.now()

  /** The same `seed` gives the same `uuid` and `rand`, so that a keyed request can be repeated unchanged. */
  constructor(private readonly seed: string | null = randomUUID()) {}

  valueOf(token: string): string {
    if (this.seed === null) return token
    const value = this.values.get(token) ?? this.generate(token, this.seed)
    this.values.set(token, value)
    return value
  }

  fill(text: string): string {
    return text.replace(generatorToken, (token) => this.valueOf(token))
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
      hint: `The generators are {{uuid}}, {{uuid:N}}, {{ts}}, {{ts:ms}}, {{ts:iso}}, {{rand}} and {{rand:N}}, N up to ${LARGEST_COUNT}.`,
    })
  }
}

/** `2027-01-02T03:04:05Z`. */
export function wholeSecondTimestamp(epochMs: number): string {
  return new Date(epochMs).toISOString().replace(/\.\d+Z$/, 'Z')
}
