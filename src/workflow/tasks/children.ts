import { digestOf } from '../../kernel/digest.js'
import { isJsonObject, type Json, mapValues, stringifyJson } from '../../kernel/json.js'
import type { PlanTask } from '../../kernel/plan.js'
import { REDACTED } from '../../kernel/secrets.js'
import { namesCredential } from '../../secrets/names.js'

type Expansion = NonNullable<PlanTask['expansion']>

const LONGEST_WORD = 60
const SHORTEST_DIGEST = 6
/** Nothing here means anything to a shell between double quotes. Without `:`, no URL's password can show. */
const plainWord = /^\w[\w.+/@-]*$/
/** Names have short parts, and tokens have a long one. */
const tokenLike = /[A-Za-z0-9]{20}/

/** The id of a task inside a sub-workflow under `foreach`: the innermost child's id, and the rest. */
const insideChild = /^(.*--(?:\d{4}|item)-[\da-f]{12})(--.+)$/

/** Of a task that lies inside a child, such as `--publish` in that child of `release`. */
function placeInChild(id: string): { child: string; rest: string } | undefined {
  const [, child, rest] = insideChild.exec(id) ?? []
  return child && rest ? { child, rest } : undefined
}

/**
 * By task id: what each child of a `foreach` or a `matrix` and each task inside one, is known by, wherever it stands in its list.
 * Anyone may see these digests, so no field that is named like a credential goes into them.
 */
export function itemIdsOf(tasks: readonly Pick<PlanTask, 'id' | 'expansion'>[]): Map<string, string> {
  const ids = new Map<string, string>()
  const counts = new Map<string, number>()
  const knownAs = (id: string) => {
    const { child = '', rest } = placeInChild(id) ?? {}
    return ids.has(child) ? digestOf([ids.get(child), rest]) : id
  }
  // The tasks inside a child are known through it, and have longer ids. Siblings keep their order.
  for (const { id, expansion } of tasks.toSorted((left, right) => left.id.length - right.id.length)) {
    if (!expansion || isIteration(expansion)) {
      const inside = knownAs(id)
      if (inside !== id) ids.set(id, inside)
      continue
    }
    if (expansion.itemId !== undefined) {
      ids.set(id, expansion.itemId)
      continue
    }
    const item = digestOf([knownAs(expansion.parent), itemOf(expansion)])
    const occurrence = counts.get(item) ?? 0
    counts.set(item, occurrence + 1)
    ids.set(id, occurrence === 0 ? item : digestOf([item, occurrence]))
  }
  return ids
}

/** By task id: what people call each child, and each task inside one, such as `release[core]--tag`. */
export function labelsOf(tasks: readonly PlanTask[]): Map<string, string> {
  const own = childLabelsOf(tasks)
  for (const { id, expansion } of tasks) if (expansion?.label !== undefined) own.set(id, expansion.label)
  const inFull = (name: string): string => {
    const { child = '', rest = '' } = placeInChild(name) ?? {}
    const label = own.get(child)
    return label === undefined ? name : inFull(label) + rest
  }
  const labels = new Map<string, string>()
  for (const { id } of own.size > 0 ? tasks : []) {
    const label = inFull(own.get(id) ?? id)
    if (label !== id) labels.set(id, label)
  }
  return labels
}

/** Such as `publish[core]`, `build[linux,20]` or, in a loop, `migrate[0]`. */
function childLabelsOf(tasks: readonly PlanTask[]): Map<string, string> {
  const itemIds = itemIdsOf(tasks)
  const children = tasks.flatMap(({ id, expansion }) => {
    if (!expansion || expansion.label !== undefined) return []
    const word = wordOf(expansion)
    const digestLength = word === undefined ? SHORTEST_DIGEST : 0
    return [{ id, parent: expansion.parent, word, digest: itemIds.get(id) ?? '', digestLength }]
  })
  const labelOf = ({ parent, word, digest, digestLength }: (typeof children)[number]) =>
    `${parent}[${[word, digest.slice(0, digestLength)].filter(Boolean).join('-')}]`

  // Every child that shares a label gets more of its digest, so that the order of the list decides nothing.
  for (;;) {
    const counts = new Map<string, number>()
    for (const label of children.map(labelOf)) counts.set(label, (counts.get(label) ?? 0) + 1)
    const clashing = children.filter((child) => counts.get(labelOf(child)) !== 1)
    const growing = clashing.filter(({ digest, digestLength }) => digestLength < digest.length)
    if (growing.length === 0) return new Map(children.map((child) => [child.id, labelOf(child)]))
    for (const child of growing) child.digestLength += SHORTEST_DIGEST
  }
}

function isIteration({ bindings }: Expansion): boolean {
  return Object.hasOwn(bindings, 'loopIndex')
}

/** The key, else the item or the matrix row. The variable's own name is left out, so that `as` can be changed. */
function itemOf({ key, bindings }: Expansion): Json {
  if (key !== undefined) return masked(key)
  const [name = '', item = null] =
    Object.entries(bindings).find(([name]) => name !== 'foreachIndex' && name !== 'matrixIndex') ?? []
  return masked(item, name)
}

function masked(value: Json, name = ''): Json {
  if (namesCredential(name)) return REDACTED
  if (Array.isArray(value)) return value.map((item) => masked(item))
  return isJsonObject(value) ? mapValues(value, masked) : value
}

function wordOf(expansion: Expansion): string | undefined {
  if (isIteration(expansion)) return String(expansion.index)
  const parts = partsOf(itemOf(expansion), Object.hasOwn(expansion.bindings, 'matrixIndex'))
  // In a comment, the @ of `@scope/name` would notify a team.
  const words = parts.map((part) =>
    typeof part === 'string' ? part.replace(/^(?:@|\.?\/)/, '') : stringifyJson(part),
  )
  const word = words.join(',')
  const isUsable = words.length > 0 && words.every((each) => plainWord.test(each))
  return isUsable && word.length <= LONGEST_WORD && !tokenLike.test(word) ? word : undefined
}

function partsOf(item: Json, isRow: boolean): Json[] {
  if (!isJsonObject(item)) return [item]
  if (!isRow) return [item.name ?? item.id ?? item]
  const cells = Object.keys(item)
    .sort()
    .flatMap((axis) => partsOf(item[axis] ?? null, false))
  return cells.filter((cell) => cell !== REDACTED)
}
