/** Starts every comment that the Action writes. */
export const COMMENT_MARKER = '<!-- agentctl '

/**
 * The `/agentctl …` lines that a comment's author meant as commands, without the prefix. A line that is quoted,
 * in a code block, hidden or in the middle of a sentence only mentions one.
 */
export function commandLines(body: string): string[] {
  if (body.startsWith(COMMENT_MARKER)) return []
  const spoken = body
    .replaceAll('\r\n', '\n')
    .replace(/<!--[^]*?(?:-->|$)/g, '')
    .replace(/<blockquote[^]*?(?:<\/blockquote>|$)/gi, '')
    .replace(/^ {0,3}(`{3,}|~{3,})[^`\n]*\n[^]*?(?:^ {0,3}\1|$(?![^]))/gm, '')
  return [...spoken.matchAll(/^ {0,3}(`?)\/agentctl[ \t]+([^`\n]+)\1[ \t]*$/gm)].map(([, , line = '']) =>
    line.trim(),
  )
}
