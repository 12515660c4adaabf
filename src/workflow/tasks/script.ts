// A placeholder in a script becomes a variable, so that bash never parses its value.
import { BASH_WORDS, valueVariable } from '../../kernel/script.js'
import { TemplateFault } from '../expression.js'
import { OPEN, splitPlaceholders } from '../templates.js'

/** No script can hold this character, so it can stand in for a placeholder. */
const MARK = '\0'

export const PASS_THROUGH_ENV =
  'pass the value through "env", as in env: { NAME: "${{ … }}" }, and write "$NAME" in the script'

/** Where bash, or a program that it starts, takes the value of a variable for code. Arithmetic is such a place. */
const evaluating = [
  /(?:\(\(|\$\[)(?:(?!\)\))[^])*\0/,
  /\$\{[^}]*\0|\w\[[^\]\s]*\0[^\]\s]*\]\+?=/,
  /(?:^|[;&|({!]|\b(?:then|do|else|if|while|until|command|builtin)\s)\s*(?:eval|let|trap|(?:declare|local|typeset) +-\w*i)\s[^\n]*\0/m,
  /\b(?:ba|da|z|k)?sh +(?:-\S+ +(?:pipefail +)?)*-[a-z]*c[a-z]* +(?:"(?:\\[^]|[^"\\])*|'[^']*|[^\s"']*)\0/,
  /\[\[(?=(?:(?!\]\]).)*\s-(?:eq|ne|[lg][te]|v)\s)(?:(?!\]\]).)*\0/,
]

const syntax = /\\[^]|\$\(|\$'|<<<|<<-?[ \t]*(["'\\]?)([\w.-]+)["']?|(?<=^|[\s;(&|])#|['"`()\n\0]/
/** Between these two, a `)` ends a pattern and closes no bracket. They count only where a command begins. */
const caseWord = /\b(?=case\s|esac\b)(?<=(?:^|[\n;(){&|]|\b(?:then|do|else))[ \t]*)\w+/
const DOCUMENT = '<<'

/** The words of a `shell: bash` command, with their placeholders still unfilled. */
export function scriptWords(script: string): string[] {
  if (script.trim() === '') throw new TemplateFault('the script is empty')
  const parts = splitPlaceholders(script)
  const texts = parts.filter((_, i) => i % 2 === 0)
  const placeholders = parts.filter((_, i) => i % 2 === 1).map((inside) => `${OPEN}${inside}}}`)
  const marked = texts.join(MARK)
  if (evaluating.some((pattern) => pattern.test(marked.replaceAll('\\\n', ' '))))
    throw new TemplateFault('a placeholder here would let its value run as code', PASS_THROUGH_ENV)
  const quotes = quotesAroundMarks(marked)
  const filled = texts.reduce((all, text, i) => all + expansion(i - 1, quotes[i - 1]) + text)
  return [...BASH_WORDS, filled, ...placeholders]
}

function expansion(index: number, quote: string | undefined): string {
  const variable = `\${${valueVariable(index)}}`
  if (quote === '"' || quote === DOCUMENT) return variable
  return quote === "'" || quote === "$'" ? `'"${variable}"${quote}` : `"${variable}"`
}

/** What is open at each mark: a quote, a bracket, a here-document or nothing. */
function quotesAroundMarks(script: string, open: string[] = []): (string | undefined)[] {
  const token = new RegExp(`${syntax.source}|${caseWord.source}`, 'g')
  const quotes: (string | undefined)[] = []
  const documents: { delimiter: string; isLiteral: boolean }[] = []
  const skipTo = (end: number) => {
    const skipped = script.slice(token.lastIndex, end < 0 ? undefined : end)
    token.lastIndex += skipped.length
    return skipped
  }
  for (let match = token.exec(script); match; match = token.exec(script)) {
    const { 0: found, 1: quoted, 2: delimiter, index } = match
    const inside = open.at(-1)
    if (found === MARK) quotes.push(inside)
    else if (inside === "'" || inside === "$'") {
      if (found === "'") open.pop()
      else if (inside === "'" || !found.startsWith('\\')) token.lastIndex = index + 1
    } else if (found === `\\${MARK}`) {
      throw new TemplateFault('a backslash cannot stand before a placeholder', PASS_THROUGH_ENV)
    } else if ((found === inside && found !== 'case') || (found === ')' && inside?.endsWith('('))) {
      if (found.endsWith('(')) open.push(found)
      else open.pop()
    } else if (found === '$(' || found === '`') open.push(found)
    else if (inside === '"' || inside === DOCUMENT) {
      if (!found.startsWith('\\')) token.lastIndex = index + 1
    } else if (['"', "'", "$'", '(', 'case'].includes(found)) open.push(found)
    else if (found === 'esac' && inside === 'case') open.pop()
    else if (found === '#') {
      const comment = skipTo(script.indexOf('\n', index))
      quotes.push(...Array.from(comment.matchAll(/\0/g), () => '"'))
    } else if (delimiter && !/^\d/.test(delimiter)) documents.push({ delimiter, isLiteral: quoted !== '' })
    else if (found === '\n') {
      for (const { delimiter, isLiteral } of documents.splice(0)) {
        const rest = script.slice(token.lastIndex)
        const end = new RegExp(`^\\t*${delimiter.replaceAll('.', '\\.')}$`, 'm').exec(rest)
        const body = skipTo(end ? token.lastIndex + end.index + end[0].length : -1)
        if (isLiteral && body.includes(MARK))
          throw new TemplateFault(
            'a placeholder cannot be filled in a quoted here-document',
            PASS_THROUGH_ENV,
          )
        quotes.push(...quotesAroundMarks(body, [DOCUMENT]))
      }
    }
  }
  return quotes
}
