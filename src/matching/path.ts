import { EVERY_ITEM } from '../kernel/json.js'
import type { KeyPath } from '../kernel/source.js'

const bracket = /\[(?:(\*)|(0|-?[1-9]\d{0,14})|("(?:[^"\\]|\\.)*")|'([^']*)')\]/y
const plainKey = /^[\p{L}\p{N}_$@:-]+$/u

export const PATH_HELP = 'write a path as body.items[0].id, with [-1], [*] or ["a.b"] where needed'

/**
 * Reads as much of a path as stands at `start`. `key` is a sticky pattern for a key that needs no brackets. An index
 * in brackets is a number, and `[*]` is `EVERY_ITEM`.
 */
export function readPath(text: string, start: number, key: RegExp): { path: KeyPath; end: number } {
  const path: KeyPath = []
  for (let end = start; ;) {
    const hasDot = text[end] === '.'
    bracket.lastIndex = key.lastIndex = hasDot ? end + 1 : end
    const inBrackets = bracket.exec(text)
    const segment = inBrackets
      ? segmentOf(inBrackets)
      : hasDot || end === start
        ? key.exec(text)?.[0]
        : undefined
    if (segment === undefined) return { path, end }
    path.push(segment)
    end = inBrackets ? bracket.lastIndex : key.lastIndex
  }
}

function segmentOf([, star, index, doubleQuoted, singleQuoted]: RegExpExecArray):
  string | number | undefined {
  if (star) return EVERY_ITEM
  if (index) return Number(index)
  try {
    return singleQuoted ?? (JSON.parse(doubleQuoted ?? '') as string)
  } catch {
    return undefined
  }
}

/** The whole text as a path, if it is one. A lone dot is the value itself. */
export function parsePath(text: string): KeyPath | undefined {
  if (text === '.') return []
  const { path, end } = readPath(text, 0, /[^\s.[\]*"'(){}|,=<>?]+/y)
  return end === text.length && path.length > 0 ? path : undefined
}

/** The reverse of `parsePath`. `path` may go on from the text of another. */
export function pathText(path: readonly (string | number)[], from = ''): string {
  return path.reduce<string>((text, segment) => {
    if (segment === EVERY_ITEM) return text + segment
    if (typeof segment === 'number' || !plainKey.test(segment)) return `${text}[${JSON.stringify(segment)}]`
    return text === '' ? segment : `${text}.${segment}`
  }, from)
}
