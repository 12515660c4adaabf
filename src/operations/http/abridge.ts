// A body at a length that people read. What is given here has been redacted.
import { isJsonObject, type Json, stringifyJson } from '../../kernel/json.js'
import type { KeyPath } from '../../kernel/source.js'

const LONGEST_BODY = 2000
const MOST_PLACES = 20

/** How much is kept of each list, map and text, from the most to the least. */
const allowances = [
  { members: 20, characters: 400, depth: 8 },
  { members: 8, characters: 160, depth: 4 },
  { members: 3, characters: 80, depth: 2 },
  { members: 1, characters: 40, depth: 0 },
]
type Allowance = (typeof allowances)[number]

/** A text keeps its start and its end. JSON keeps its shape, and always what leads to one of `places`. */
export function abridged(body: Json, places: KeyPath[] = []): string {
  if (typeof body === 'string') return withoutMiddle(body, LONGEST_BODY)
  let text = stringifyJson(body)
  for (const allowance of allowances) {
    if (text.length > LONGEST_BODY) text = outline(body, places.slice(0, MOST_PLACES), allowance)
  }
  return text
}

export function withoutMiddle(text: string, length: number): string {
  if (text.length <= length) return text
  const [start, end] = [text.slice(0, length * 0.75), text.slice(-length / 4)]
  const cut = text.length - start.length - end.length
  return `${start.replace(/\p{Cs}$/u, '')}… (${cut} more characters) …${end.replace(/^\p{Cs}/u, '')}`
}

function outline(value: Json, places: KeyPath[], allowance: Allowance): string {
  if (typeof value === 'string') return stringifyJson(withoutMiddle(value, allowance.characters))
  const isList = Array.isArray(value)
  if (!isList && !isJsonObject(value)) return stringifyJson(value)
  const most = allowance.depth >= 0 || places.length > 0 ? allowance.members : 0
  const shown: string[] = []
  let skipped = 0
  const noteSkipped = () => skipped > 0 && shown.push(`… ${skipped} more`)
  for (const [index, [key, member]] of Object.entries(value).entries()) {
    const below = places.filter(([first]) => String(first) === key).map((place) => place.slice(1))
    if (index >= most && below.length === 0) {
      skipped++
      continue
    }
    noteSkipped()
    skipped = 0
    const label = isList ? '' : `${stringifyJson(withoutMiddle(key, allowance.characters))}:`
    shown.push(label + outline(member, below, { ...allowance, depth: allowance.depth - 1 }))
  }
  noteSkipped()
  return isList ? `[${shown.join(',')}]` : `{${shown.join(',')}}`
}
