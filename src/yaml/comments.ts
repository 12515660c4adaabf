export const HASH_COMMENTS = 'a comment must start with "#", not with "//" or "/*"'

/** Where a comment of JavaScript's kind opens the text, or has a line of its own in JSON. */
export function slashCommentIn(text: string): number | undefined {
  if (!/^\s*(?:[{[]|\/[/*])/.test(text)) return undefined
  const match = /^[ \t]*(?=\/[/*])/m.exec(text)
  return match ? match.index + match[0].length : undefined
}

/** YAML reads the `3 // three` of `{"count": 3 // three` as one text. */
export function endsInSlashComment(plain: string): boolean {
  return /^(?:true|false|null|-?\d[\d.]*)\s+\/[/*]/.test(plain)
}
