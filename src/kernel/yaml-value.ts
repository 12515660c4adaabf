import type { Alias, ParsedNode, Scalar, YAMLMap } from 'yaml'
import { isJsonObject, type Json, type JsonObject, MAX_DEPTH, numberFromDigits } from './json.js'
import { suggestion } from './suggest.js'
import yaml from './yaml-library.cjs'

/** In characters, with each value counted as at least `VALUE_WEIGHT` of them. */
const MAX_ALIASED_WEIGHT = 16 * 1024 * 1024
const VALUE_WEIGHT = 16

export class YamlFault extends Error {
  constructor(
    message: string,
    readonly range: readonly [start: number, end: number, ...rest: number[]],
    readonly help?: string,
  ) {
    super(message)
  }

  static tooDeep(range: YamlFault['range']): YamlFault {
    return new YamlFault(`values are nested more than ${MAX_DEPTH} levels deep`, range)
  }
}

export function isMergeKey(node: unknown): boolean {
  return yaml().isScalar(node) && node.type === 'PLAIN' && node.source === '<<'
}

/** Turns a document's nodes into JSON. Each alias becomes a copy, within a limit. */
export class ValueReader {
  readonly faults: YamlFault[] = []
  private readonly anchors = new Map<string, ParsedNode>()
  private readonly targets = new Map<Alias, ParsedNode>()
  private readonly openAliases: Alias.Parsed[] = []
  private aliasedWeight = 0

  targetOf(alias: Alias): ParsedNode | null {
    return this.targets.get(alias) ?? null
  }

  read(node: ParsedNode | null, depth = 0): Json {
    if (node === null) return null
    if (depth > MAX_DEPTH) throw YamlFault.tooDeep(node.range)
    if (yaml().isAlias(node)) return this.readAlias(node, depth)
    this.note(node)
    if (yaml().isScalar(node)) return scalarValue(node)
    if (yaml().isMap(node)) return this.readMap(node, depth + 1)
    return node.items.map((item) => this.read(item, depth + 1))
  }

  private note(node: Exclude<ParsedNode, Alias>): void {
    const [outermost] = this.openAliases
    if (!outermost) {
      if (node.anchor) this.anchors.set(node.anchor, node)
      return
    }
    this.aliasedWeight += VALUE_WEIGHT + (yaml().isScalar(node) ? node.source.length : 0)
    if (this.aliasedWeight > MAX_ALIASED_WEIGHT) {
      throw new YamlFault('aliases expand to more than 16 MiB', outermost.range)
    }
  }

  private readAlias(alias: Alias.Parsed, depth: number): Json {
    const target = this.targets.get(alias) ?? this.anchors.get(alias.source)
    if (!target) {
      const help = suggestion(alias.source, this.anchors.keys()) ?? 'quote a value that starts with "*"'
      throw new YamlFault(`no anchor "&${alias.source}" comes before this alias`, alias.range, help)
    }
    if (this.openAliases.includes(alias)) throw new YamlFault('this alias contains itself', alias.range)
    this.targets.set(alias, target)
    this.openAliases.push(alias)
    const value = this.read(target, depth)
    this.openAliases.pop()
    return value
  }

  private readMap(node: YAMLMap.Parsed, depth: number): JsonObject {
    const entries = new Map<string, Json>()
    const merged: JsonObject[] = []
    for (const { key, value } of node.items) {
      if (isMergeKey(key)) {
        const maps = [this.read(value, depth)].flat()
        if (!maps.every(isJsonObject)) throw new YamlFault('"<<" takes a map or a list of maps', key.range)
        merged.push(...maps)
        continue
      }
      const name = this.readKey(key)
      if (entries.has(name) && this.openAliases.length === 0) {
        this.faults.push(new YamlFault(`the key "${name}" is written twice in this map`, key.range))
      }
      entries.set(name, this.read(value, depth))
    }
    for (const [name, value] of merged.flatMap((map) => Object.entries(map))) {
      if (!entries.has(name)) entries.set(name, value)
    }
    return Object.fromEntries(entries)
  }

  private readKey(key: ParsedNode): string {
    const node = yaml().isAlias(key) ? this.anchors.get(key.source) : key
    if (!yaml().isScalar(node))
      throw new YamlFault('a key must be text', key.range, 'quote a value that starts with "{{"')
    this.note(node)
    return node.source
  }
}

export const jsonNumber = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$/

/** What JSON could not hold digit for digit (`007`, `+49301234`, `0x1F`, `.inf`) stays text. */
function scalarValue({ value, source, tag }: Scalar.Parsed): Json {
  if (typeof value !== 'number') return typeof value === 'string' || typeof value === 'boolean' ? value : null
  const digits = source.replace(/^(-?)\./, '$10.')
  if (jsonNumber.test(digits)) return numberFromDigits(digits)
  return tag !== undefined && Number.isFinite(value) ? value : source
}
