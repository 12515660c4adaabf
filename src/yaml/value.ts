import {
  isJsonObject,
  type Json,
  type JsonObject,
  MAX_DEPTH,
  numberFromDigits,
  setOwn,
} from '../kernel/json.js'
import { suggestion } from '../text/suggest.js'
import { endsInSlashComment, HASH_COMMENTS } from './comments.js'
import { YamlFault, type YamlNode } from './tree.js'

/** In characters, with each value counted as at least `VALUE_WEIGHT` of them. */
const MAX_ALIASED_WEIGHT = 16 * 1024 * 1024
const VALUE_WEIGHT = 16

export function isMergeKey({ kind, text }: YamlNode): boolean {
  return kind === 'plain' && text === '<<'
}

export function pairsOf({ children }: YamlNode): { key: YamlNode; value: YamlNode }[] {
  const pairs = []
  for (let i = 0; i < children.length; i += 2) {
    const key = children[i]
    const value = children[i + 1]
    if (key && value) pairs.push({ key, value })
  }
  return pairs
}

/** Turns a document's nodes into JSON. Each alias becomes a copy, within a limit. */
export class ValueReader {
  readonly faults: YamlFault[] = []
  private readonly anchors = new Map<string, YamlNode>()
  private readonly targets = new Map<YamlNode, YamlNode>()
  private readonly openAliases: YamlNode[] = []
  private aliasedWeight = 0

  /** What an alias stands for. Any other node stands for itself. */
  resolve(node: YamlNode): YamlNode {
    return this.targets.get(node) ?? node
  }

  read(node: YamlNode, depth = 0): Json {
    if (depth > MAX_DEPTH) throw YamlFault.tooDeep(node)
    if (node.kind === 'alias') return this.readAlias(node, depth)
    this.note(node)
    if (node.kind === 'map') return this.readMap(node, depth + 1)
    if (node.kind === 'list') return node.children.map((item) => this.read(item, depth + 1))
    return node.kind === 'plain' ? plainValue(node.text) : node.text
  }

  private note(node: YamlNode): void {
    const outermost = this.openAliases[0]
    if (!outermost) {
      if (node.anchor) this.anchors.set(node.anchor, node)
      return
    }
    this.aliasedWeight += VALUE_WEIGHT + node.text.length
    if (this.aliasedWeight > MAX_ALIASED_WEIGHT)
      throw new YamlFault('aliases expand to more than 16 MiB', outermost)
  }

  private targetOf(alias: YamlNode): YamlNode {
    const target = this.targets.get(alias) ?? this.anchors.get(alias.text)
    if (!target) {
      const help = suggestion(alias.text, this.anchors.keys()) ?? 'quote a value that starts with "*"'
      throw new YamlFault(`no anchor "&${alias.text}" comes before this alias`, alias, help)
    }
    this.targets.set(alias, target)
    return target
  }

  private readAlias(alias: YamlNode, depth: number): Json {
    const target = this.targetOf(alias)
    if (this.openAliases.includes(alias)) throw new YamlFault('this alias contains itself', alias)
    this.openAliases.push(alias)
    const value = this.read(target, depth)
    this.openAliases.pop()
    return value
  }

  private readMap({ children }: YamlNode, depth: number): JsonObject {
    const map: JsonObject = {}
    let merged: JsonObject[] | undefined
    for (let i = 0, key, value; (key = children[i]) && (value = children[i + 1]); i += 2) {
      if (isMergeKey(key)) {
        const maps = [this.read(value, depth)].flat()
        if (!maps.every(isJsonObject)) throw new YamlFault('"<<" takes a map or a list of maps', key)
        merged = [...(merged ?? []), ...maps]
        continue
      }
      const name = this.readKey(key)
      if (Object.hasOwn(map, name) && this.openAliases.length === 0) {
        this.faults.push(new YamlFault(`the key "${name}" is written twice in this map`, key))
      }
      if (key.kind === 'text' && value.kind === 'plain' && endsInSlashComment(value.text))
        this.faults.push(new YamlFault(HASH_COMMENTS, value, 'remove the comment, or quote the value'))
      setOwn(map, name, this.read(value, depth))
    }
    merged?.forEach((other) => {
      for (const [name, value] of Object.entries(other))
        if (!Object.hasOwn(map, name)) setOwn(map, name, value)
    })
    return map
  }

  private readKey(key: YamlNode): string {
    const node = key.kind === 'alias' ? this.targetOf(key) : key
    if (node.kind === 'map' || node.kind === 'list') {
      throw new YamlFault('a key must be text', key, 'quote a value that starts with "{{"')
    }
    this.note(node)
    return node.text
  }
}

const jsonNumber = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$/

const keywords = new Map<string, Json>([
  ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, null] as const),
  ...['true', 'True', 'TRUE'].map((word) => [word, true] as const),
  ...['false', 'False', 'FALSE'].map((word) => [word, false] as const),
])

/** What JSON could not hold digit for digit (`007`, `+49301234`, `0x1F`, `.inf`) stays text. */
export function plainValue(text: string): Json {
  const keyword = keywords.get(text)
  if (keyword !== undefined) return keyword
  if (text.charAt(0) > '9') return text
  const digits = text.replace(/^(-?)\./, '$10.')
  return jsonNumber.test(digits) ? numberFromDigits(digits) : text
}
