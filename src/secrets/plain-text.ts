import { stripVTControlCharacters } from 'node:util'

/** Rules out most text, and is quicker than `invisible`. */
const beyondAscii = /[^\t\n\r -~]/
const invisible = /[^\P{Cc}\t\n\r]|\p{Cf}/u
const everyInvisible = new RegExp(invisible, 'gu')
/** Node's own function misses colours that are written with colons, such as `38:5:196`. */
// eslint-disable-next-line no-control-regex
const colour = /\x1b\[[\d;:]*[mK]/g

/** The text as a reader sees it: without colours, control characters and zero-width marks. */
export function plainText(text: string): string {
  if (!beyondAscii.test(text) || !invisible.test(text)) return text
  const uncoloured = text.replace(colour, '')
  return invisible.test(uncoloured)
    ? stripVTControlCharacters(uncoloured).replace(everyInvisible, '')
    : uncoloured
}
