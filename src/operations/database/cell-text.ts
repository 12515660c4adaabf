import type { Json } from '../../kernel/json.js'
import { asText } from '../../matching/params.js'

const escapes: Partial<Record<string, string>> = { '\t': '\\t', '\n': '\\n', '\r': '\\r', '\\': '\\\\' }

/** Bytes in the form that scripts written for agctl compare with, which is Python's: `b'hi\x00'`. */
export function bytesText(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString('latin1')
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'"
  const escaped = text.replace(
    /[^ -[\]-~]/g,
    (char) => escapes[char] ?? `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`,
  )
  return `b${quote}${escaped.replaceAll(quote, `\\${quote}`)}${quote}`
}

/** A param as it is bound: text stays as it is, and a list or a map travels as JSON. */
export function paramText(value: Json): string | null {
  return value === null ? null : asText(value)
}
