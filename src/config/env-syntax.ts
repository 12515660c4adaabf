/** One `NAME=value` of a `.env` file. */
export interface Assignment {
  name: string
  line: number
  /** Undefined when it cannot be read. */
  value: string | undefined
}

type Lookup = (name: string) => string | undefined

const singleQuoted = `'[^']*'`
const doubleQuoted = String.raw`"(?:[^"\\]|\\[^])*"`
/** Shells write `it's` as `'it'\''s'`. */
const shellPiece = String.raw`${singleQuoted}|${doubleQuoted}|\\'`
const valueForms = [
  String.raw`"(?<windowsPath>[A-Za-z]:\\(?!\\)[^"\n]*)"`,
  `(?<pieces>(?:${shellPiece})+)`,
  String.raw`'(?<escapedSingle>(?:[^'\\]|\\[^])*)'`,
  '`(?<backticked>[^`]*)`',
  String.raw`(?<bare>(?![ \t"'\x60])(?:(?<![ \t])#|[^#\n])*)`,
]
const opening = String.raw`[ \t]*(?:(?:export|set|declare -x)[ \t]+)?(?<name>[A-Za-z_][\w.-]*)[ \t]*(?:=|:(?=\s))[ \t]*`
/** It matches every line. One that assigns nothing, such as `set -a`, has no name. */
const entry = new RegExp(
  String.raw`(?:${opening}(?:(?:${valueForms.join('|')})[ \t]*(?:(?<=[ \t])#[^\n]*)?|[^\n]*)|[^\n]*)(?:\n|$)`,
  'gy',
)

const escapeOrReference = /\\([nrt"\\$`])|\$\{(\w+)(?::?-([^${}]*))?\}|\$([A-Z]\w*)/g
const controls: Partial<Record<string, string>> = { n: '\n', r: '\r', t: '\t' }

/** What dotenv, Docker Compose and shells write. Node's `parseEnv` cuts `pa#ss` short, and knows no `\"`. */
export function* assignments(text: string, lookUp: Lookup): Generator<Assignment> {
  let line = 1
  for (const { 0: whole, groups = {} } of text.replace(/\r\n?/g, '\n').matchAll(entry)) {
    if (groups.name) yield { name: groups.name, line, value: valueOf(groups, lookUp) }
    line += whole.split('\n').length - 1
  }
}

function valueOf(groups: Partial<Record<string, string>>, lookUp: Lookup): string | undefined {
  const { windowsPath, pieces, escapedSingle, backticked, bare } = groups
  // Only a shell can say what a command prints, or what `$'…'` holds.
  if (/^(?:"?\$\(.*\)"?|\$'.*')\s*$/.test(bare ?? pieces ?? '')) return undefined
  if (bare !== undefined) return expanded(bare.trim(), lookUp, { hasEscapes: false })
  if (pieces === undefined) return windowsPath ?? backticked ?? escapedSingle?.replaceAll("\\'", "'")
  return pieces.replace(new RegExp(shellPiece, 'g'), (piece) => {
    if (piece.startsWith('"')) return expanded(piece.slice(1, -1), lookUp, { hasEscapes: true })
    return piece.startsWith("'") ? piece.slice(1, -1) : "'"
  })
}

/** A reference to nothing stays as it is, since `pa$SWORD` is more likely a password. */
function expanded(text: string, lookUp: Lookup, { hasEscapes }: { hasEscapes: boolean }): string {
  const replace = (whole: string, escaped?: string, braced?: string, fallback?: string, plain = '') => {
    if (escaped !== undefined) return hasEscapes ? (controls[escaped] ?? escaped) : whole
    const value = lookUp(braced ?? plain)
    return (value === '' && whole.includes(':-') ? fallback : value) ?? fallback ?? whole
  }
  return text.replace(escapeOrReference, replace)
}
