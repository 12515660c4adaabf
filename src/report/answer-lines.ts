import { verbs } from '../kernel/decision.js'

const answerLine = new RegExp(
  String.raw`\b(?:${verbs.join('|')}) (?:(\S+) )?[\da-f]{6}-\d+(?:-[\da-f]{12})?\b`,
  'g',
)

/**
 * Masks a text but for its answer lines, which must work as they are printed. `inLine` may rewrite one, or give
 * nothing for what only looks like one.
 */
export function maskAroundAnswers(
  text: string,
  mask: (text: string) => string,
  inLine: (line: string, task: string | undefined) => string | undefined = (line) => line,
): string {
  let result = ''
  let position = 0
  for (const { 0: line, 1: task, index } of text.matchAll(answerLine)) {
    const shown = inLine(line, task)
    if (shown === undefined) continue
    result += mask(text.slice(position, index)) + shown
    position = index + line.length
  }
  return result + mask(text.slice(position))
}
