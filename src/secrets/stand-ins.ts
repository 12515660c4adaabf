import { isJsonNumber, isJsonObject, type Json, type JsonObject } from '../kernel/json.js'
import { Phrases } from './phrases.js'
import { plainText } from './plain-text.js'
import { isPlainlyPublic, isRunnerVariable } from './public-variables.js'
import { spellingsOf } from './spellings.js'

const SHORTEST = 12
const SHORTEST_MIXED = 8
/** Where a preview has cut a text short. */
const cutMark = /…|\.{3}/g

/** What a job was given. A CI runner does not say which of it is secret. */
export interface Given {
  env: Readonly<Partial<Record<string, string>>>
  /** The Action's `inputs`. */
  inputs?: JsonObject
  /** What is published whatever it holds, such as a task's id. Naming a part of it would hide nothing. */
  published?: readonly string[]
}

type Entry = [name: string, value: string]

/** For what no runner masks: each given value that could be a secret stands as its name, such as `${SLACK_WEBHOOK}`. */
export class StandIns {
  /** By spelling. */
  readonly names = new Map<string, string>()
  private readonly phrases = new Phrases()

  constructor({ env, inputs = {}, published = [] }: Given) {
    const variables = Object.entries(env).map(([name, value = '']): Entry => [name, value.trim()])
    const ofRunner = variables.flatMap(([name, value]) => (isRunnerVariable(name) ? value : []))
    const known = [...ofRunner, ...published].join('\0')
    const given = [...variables, ...leavesOf('inputs', inputs)].filter(
      ([name, value]) => couldHide(value) && !known.includes(value) && !isPlainlyPublic(name, value),
    )
    // Whole values come first, so that one which is also a part of another keeps its own name.
    const parts = given.flatMap(([name, value]) => partsOf(value).map((part): Entry => [name, part]))
    for (const [name, value] of [...given, ...parts]) {
      if (!couldHide(value) || known.includes(value)) continue
      for (const spelling of spellingsOf(value)) {
        if (this.names.has(spelling)) continue
        this.names.set(spelling, name)
        this.phrases.add(spelling)
      }
    }
  }

  occurIn(text: string): boolean {
    return this.inText(text) !== text
  }

  inText(text: string): string {
    if (this.names.size === 0) return text
    // Every format drops colours, which would join a value that they had split. A preview shows them as JSON does.
    const plain = plainText(text.replaceAll('\\u001b[', '\x1b['))
    const named = this.nameCutValues(this.replace(plain, standInFor))
    return named === plain ? text : named
  }

  inValue(value: Json): Json {
    if (typeof value === 'string') return this.inText(value)
    if (isJsonNumber(value)) return this.occurIn(String(value)) ? this.inText(String(value)) : value
    if (Array.isArray(value)) return value.map((item) => this.inValue(item))
    if (!isJsonObject(value)) return value
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [this.inText(key), this.inValue(item)]),
    )
  }

  /** Replaces each whole value. */
  replace(text: string, replacement: (name: string, spelling: string) => string): string {
    return this.phrases.replace(text, (spelling) => replacement(this.names.get(spelling) ?? '', spelling))
  }

  private nameCutValues(text: string): string {
    let result = ''
    let position = 0
    for (const { index } of text.matchAll(cutMark)) {
      const before = text.slice(position, index)
      const cut = this.cutValueAtEndOf(before)
      result += cut ? before.slice(0, -cut.length) + standInFor(cut.name) : before
      position = index
    }
    return result + text.slice(position)
  }

  private cutValueAtEndOf(text: string): { name: string; length: number } | undefined {
    if (text.length < SHORTEST_MIXED) return undefined
    const end = text.slice(-SHORTEST_MIXED)
    let longest: { name: string; length: number } | undefined
    for (const [spelling, name] of this.names) {
      for (let at = spelling.indexOf(end); at >= 0; at = spelling.indexOf(end, at + 1)) {
        const start = spelling.slice(0, at + end.length)
        if (start.length > (longest?.length ?? 0) && couldHide(start) && text.endsWith(start))
          longest = { name, length: start.length }
      }
    }
    return longest
  }
}

export function standInFor(name: string): string {
  return `\${${name}}`
}

function couldHide(value: string): boolean {
  return (
    value.length >= SHORTEST || (value.length >= SHORTEST_MIXED && /\p{L}/u.test(value) && /\d/.test(value))
  )
}

function leavesOf(name: string, value: Json): Entry[] {
  if (typeof value === 'string' || isJsonNumber(value)) return [[name, String(value).trim()]]
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, item]) => leavesOf(`${name}.${key}`, item))
}

/** What is shown alone of a value: each of its lines, or a URL as a client rewrites it and as a server sees it. */
function partsOf(value: string): string[] {
  if (value.includes('\n')) return value.split('\n').map((line) => line.trim())
  if (!value.includes('://') || !URL.canParse(value)) return []
  const { href, protocol, host, pathname, search } = new URL(value)
  const path = pathname.replace(/\/+$/, '')
  const address = `${protocol}//${host}`
  // The slash that `URL` gives a bare address is no part of the value: in a text, it starts what follows.
  const target = pathname === '/' && !search ? '' : pathname + search
  return [href.replace(/\/+$/, ''), address + target, address + path, target, path, search]
}
