// Where a value ends that starts at a given place in a text, and what it says.

export interface Written {
  start: number
  end: number
  /** The value, without its escapes. */
  text: string
}

/** A quote has one backslash before it in JSON inside JSON, three a level deeper, and then seven. */
const openingQuote = /(\\{7}|\\{3}|\\?)(["'])/y
const quoteOrLineEnd = /["'\n]/g

/** A backslash ends each, where it starts an escaped quote or line break. */
const bareValues = {
  // `)]` ends the picture of a badge in Markdown.
  query: /(?:[^\s&#"'<>\\)]|\)(?!\])){0,16384}/y,
  connection: /\{[^}\n]{0,256}\}|[^\s;"'\\]{0,16384}/y,
  line: /[^\r\n"'\\]{0,16384}/y,
  // `&` and `;` may be a part of a password, unless another setting follows them.
  word: /(?:[^\s"'`&;,\\]|[&;,](?![\w .%-]{1,40}=|["'\s\\]|$)|\\(?![\\"'nrtu])){0,16384}/y,
}
const closers = '.,:;)]}'

/** The value between the quotes that open at `from`, if they close on that line. `next` is the place after them. */
export function quotedValue(text: string, from: number): (Written & { next: number }) | undefined {
  openingQuote.lastIndex = from
  const [opening, backslashes = '', quote] = openingQuote.exec(text) ?? []
  if (opening === undefined) return undefined
  const start = (quoteOrLineEnd.lastIndex = from + opening.length)
  for (let match; (match = quoteOrLineEnd.exec(text)) && match[0] !== '\n';) {
    if (match[0] !== quote) continue
    let count = 0
    while (text[match.index - count - 1] === '\\') count++
    if (count < backslashes.length) return undefined
    if (count % (2 * backslashes.length + 2) !== backslashes.length) continue
    const end = match.index - backslashes.length
    return { start, end, text: unescaped(text.slice(start, end), backslashes.length), next: match.index + 1 }
  }
  return undefined
}

/** The value that starts at `from` with no quote, less the punctuation of the text around it. */
export function bareValue(text: string, from: number, kind: keyof typeof bareValues): Written {
  const pattern = bareValues[kind]
  pattern.lastIndex = from
  let value = pattern.exec(text)?.[0] ?? ''
  const hasBracket = /[([{]/.test(value)
  const punctuation = hasBracket ? closers.slice(0, 4) : closers
  while (value !== '' && punctuation.includes(value.slice(-1))) value = value.slice(0, -1)
  return { start: from, end: from + value.length, text: value }
}

function unescaped(written: string, backslashes: number): string {
  if (!written.includes('\\')) return written
  try {
    const text = JSON.parse(`"${written}"`) as string
    return backslashes === 0 ? text : unescaped(text, backslashes >> 1)
  } catch {
    return written
  }
}
