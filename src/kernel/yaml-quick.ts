import { EVENT_ID, type Event, getScalarValue, parseEvents, SCALAR_STYLE } from 'js-yaml'
import { isJsonObject, type Json, type JsonObject, MAX_DEPTH, numberFromDigits } from './json.js'
import { jsonNumber } from './yaml-value.js'

const words = new Map<string, Json>([
  ['', null],
  ['~', null],
  ['null', null],
  ['true', true],
  ['false', false],
])

/** `True`, `.5` and plain text on several lines: how they were typed matters, and the exact reader knows that. */
const typedOddly = /^(?:null|true|false)$|^-?\.\d|\n/i

/** The two libraries disagree about stray tabs and byte-order marks, and about blocks such as `|2` and `|+`. */
const readDifferently = /[\t\uFEFF]|[|>](?:[-+]?\d[-+]?|\+)(?: |$)/m

/**
 * Reads a document of plain maps, lists and scalars several times faster than the exact reader. For anything
 * else (an anchor, a tag, a second document, a fault) it returns `undefined`, and leaves the verdict to that one.
 */
export function readQuickly(text: string): JsonObject | undefined {
  const events = readDifferently.test(text) ? [] : eventsOf(text)
  let position = 1

  function read(): Json | undefined {
    const event = events[position++]
    if (!event || !('tagStart' in event) || event.tagStart >= 0 || event.anchorStart >= 0) return undefined
    if (event.type === EVENT_ID.MAPPING) return readMap()
    if (event.type === EVENT_ID.SEQUENCE) return readList()
    const source = getScalarValue(text, event)
    if (event.style !== SCALAR_STYLE.PLAIN) return source
    if (words.has(source)) return words.get(source)
    if (typedOddly.test(text.slice(event.valueStart, event.valueEnd))) return undefined
    return jsonNumber.test(source) ? numberFromDigits(source) : source
  }

  function readList(): Json[] | undefined {
    const list = []
    while (!takeEnd()) {
      const item = read()
      if (item === undefined) return undefined
      list.push(item)
    }
    return list
  }

  function readMap(): JsonObject | undefined {
    const map: JsonObject = {}
    while (!takeEnd()) {
      const key = read()
      // `in` finds a repeated key, and `__proto__` too.
      const value = typeof key === 'string' && key !== '<<' && !(key in map) ? read() : undefined
      if (value === undefined) return undefined
      map[key as string] = value
    }
    return map
  }

  function takeEnd(): boolean {
    const isEnd = events[position]?.type === EVENT_ID.POP
    if (isEnd) position++
    return isEnd
  }

  const value = read()
  return isJsonObject(value) && position === events.length - 1 ? value : undefined
}

function eventsOf(text: string): Event[] {
  try {
    return parseEvents(text, { maxDepth: MAX_DEPTH })
  } catch {
    return []
  }
}
