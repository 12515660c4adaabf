import { plural } from '../text/plural.js'

/** Renders as much of itself as fits. What it returns is whole Markdown, or empty. */
export type Section = (maxBytes: number) => string

interface Listing<Item> {
  head: string
  items: readonly Item[]
  render: (item: Item) => string
  /** What an item is called, to say how many were left out. */
  noun: string
  separator?: string
  tail?: string
}

const GAP = '\n\n'
const NOTE_BYTES = 100

export const bytesOf = (text: string) => Buffer.byteLength(text)

/** Earlier sections come first when room is short, but none can crowd out a later one. */
export function fitSections(sections: readonly Section[], maxBytes: number): string {
  const share = maxBytes / sections.length / 2
  const reserved = sections.map((section) => bytesOf(section(share)) + GAP.length)
  let spare = maxBytes - reserved.reduce((sum, bytes) => sum + bytes, 0)
  const texts = sections.map((section, index) => {
    spare += (reserved[index] ?? 0) - GAP.length
    const text = section(spare)
    spare -= bytesOf(text)
    return text
  })
  return `${paragraphs(texts)}\n`
}

export function paragraphs(texts: readonly (string | false | undefined)[]): string {
  return texts.filter(Boolean).join(GAP)
}

export function whole(text: string): Section {
  return (maxBytes) => (bytesOf(text) <= maxBytes ? text : '')
}

export function listing<Item>({ head, items, render, noun, separator = '\n', tail }: Listing<Item>): Section {
  return (maxBytes) => {
    const room = maxBytes - bytesOf(head + (tail ?? '')) - NOTE_BYTES
    if (items.length === 0 || room < 0) return ''
    const shown = fittingTexts(items, render, room)
    const more = items.length - shown.length
    const note = more > 0 && `_There is no room here for ${plural(more, `more ${noun}`)}._`
    return paragraphs([head + shown.join(separator), tail, note])
  }
}

/** The texts of the first items, as many as fit with a gap after each. */
export function fittingTexts<Item>(items: readonly Item[], render: (item: Item) => string, maxBytes: number) {
  const texts: string[] = []
  let left = maxBytes
  for (const item of items) {
    const text = render(item)
    left -= bytesOf(text) + GAP.length
    if (left < 0) break
    texts.push(text)
  }
  return texts
}
