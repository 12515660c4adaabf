/** Starts every comment that the Action writes. */
export const COMMENT_MARKER = '<!-- agentctl '

/**
 * The `/agentctl …` lines that a comment's author meant as commands, without the prefix. A line that is quoted,
 * in a code block, hidden or in the middle of a sentence only mentions one.
 */
export function commandLines(body: string): string[] {
  if (body.startsWith(COMMENT_MARKER)) return []
  const spoken = body.replace(/<!--[^]*?(?:-->|$)/g, '').replace(/<(blockquote|pre)\b[^]*?(?:<\/\1>|$)/gi, '')
  const commands: string[] = []
  let openFence: string | undefined
  // Anyone can comment, so no pattern here may take more than linear time.
  for (const line of spoken.split('\n').map((text) => text.trimEnd())) {
    const [, fence, info = ''] = /^ {0,3}(`{3,}|~{3,})([^]*)/.exec(line) ?? []
    const command = /^ {0,3}(`?)\/agentctl[ \t]([^`]+)\1$/.exec(line)?.[2]
    if (openFence) {
      if (fence?.startsWith(openFence) && info === '') openFence = undefined
    } else if (command) commands.push(command.trim())
    else if (fence?.startsWith('~') || !info.includes('`')) openFence = fence
  }
  return commands
}
