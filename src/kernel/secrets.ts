import { EVERY_ITEM, type Json, stringifyJson, valueAt } from './json.js'

export const REDACTED = '[REDACTED]'

/** The secrets that a process knows, and their removal from text and values. `secrets/masker.ts` has the rules. */
export interface Secrets {
  /** A value that someone named as a secret. It counts at any length. `isForRunner` passes on even a short one. */
  add(value: string, options?: { isForRunner?: boolean }): void
  /** Adds a scalar, or what could be a secret among the scalars of a list or a map. */
  addAll(value: Json | undefined): void
  /** Adds what is a secret by its name or its shape, at any depth. */
  learn(value: Json | undefined): void
  /** Variables named or shaped like credentials count as secrets, whether or not anything reads them. */
  addEnvironment(env: Readonly<Partial<Record<string, string>>>): void
  /** Whether `text` holds a known secret in any spelling. */
  occurIn(text: string): boolean
  /** The same for a file, read as UTF-8. Short secrets are left out, since any binary file holds every short word. */
  occurInBytes(bytes: Uint8Array): boolean
  /** Learns from the text, and masks it. */
  redactText(text: string): string
  /** Learns from the value, and masks it. If it holds no secret, the same value comes back. */
  redact(value: Json): Json
  /** For what a workflow's author wrote, where a name or a short word that equals a secret is a coincidence. */
  redactWritten(value: Json): Json
}

/** Whether redaction has taken something out of the value. */
export function isMasked(value: Json | undefined): boolean {
  return stringifyJson(value).includes(REDACTED)
}

/** `isMasked` for a part of a value, which may have gone with something that held it. */
export function isMaskedAt(value: Json | undefined, [key, ...rest]: readonly (string | number)[]): boolean {
  if (key === undefined || typeof value === 'string') return isMasked(value)
  if (key === EVERY_ITEM && Array.isArray(value)) return value.some((item) => isMaskedAt(item, rest))
  return isMaskedAt(valueAt(value, [key]), rest)
}
