import { stripVTControlCharacters } from 'node:util'

const invisible = /[^\P{Cc}\t\n\r]|\p{Cf}/u
const everyInvisible = new RegExp(invisible, 'gu')

/** The text as a reader sees it: without colours, control characters and zero-width marks. */
export function plainText(text: string): string {
  return invisible.test(text) ? stripVTControlCharacters(text).replace(everyInvisible, '') : text
}
