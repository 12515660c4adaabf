export interface Token {
  /** `blank` covers comments. `positional` is a placeholder that is not `:name`. `data` is the rows of a `COPY`. */
  kind: 'blank' | 'quoted' | 'word' | 'param' | 'positional' | 'symbol' | 'data'
  text: string
}

export const letter = String.raw`A-Za-z_\u0080-\uffff`
export const word = `[${letter}\\d][${letter}\\d$]*`
export const wordOrParam = String.raw`(?<word>${word})|(?<param>:[A-Za-z_]\w*)`

/** Matched with all of a statement's words. */
export const copyFromStdin = /^copy (?:.* )?from stdin\b/i

const kinds = ['blank', 'quoted', 'word', 'param', 'positional'] as const

/**
 * The token at `offset`, by a sticky pattern whose groups are named for the kinds. A doubled quote may read as
 * two tokens, which comes to the same. What is left open should run to the end, so the database names the fault.
 */
export function tokenAt(sql: string, offset: number, pattern: RegExp): Token {
  pattern.lastIndex = offset
  const match = pattern.exec(sql)
  const kind = kinds.find((name) => match?.groups?.[name]) ?? 'symbol'
  return { kind, text: match?.[0] ?? sql.charAt(offset) }
}
