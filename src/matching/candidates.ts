import { isJsonObject, type Json, valueAt } from '../kernel/json.js'
import { groupPairs } from '../text/group-by.js'

/** Comparing with this many items costs less than indexing another field. */
const FEW = 4

/**
 * Narrows a list to the items of which a value could be a subset, by the rarest scalar in that value. It never leaves
 * out one that fits, also where "5" counts as 5. A field is indexed when it is first asked for.
 */
export function candidatesAmong(items: Json[]): (wanted: Json) => Json[] {
  const indexes = new Map<string | undefined, Map<string, Json[]>>()
  const partOf = (value: Json, field?: string) => (field === undefined ? value : valueAt(value, [field]))

  function indexOf(field?: string) {
    const entriesOf = (item: Json) =>
      [...new Set(cluesIn(partOf(item, field)))].map((clue) => [clue, item] as const)
    const index = indexes.get(field) ?? groupPairs(items.flatMap(entriesOf))
    indexes.set(field, index)
    return index
  }

  return (wanted) => {
    let fewest = items
    for (const field of isJsonObject(wanted) ? Object.keys(wanted) : [undefined]) {
      for (const clue of cluesIn(partOf(wanted, field))) {
        if (fewest.length <= FEW) return fewest
        const holders = indexOf(field).get(clue) ?? []
        if (holders.length < fewest.length) fewest = holders
      }
    }
    return fewest
  }
}

/** A text for each scalar at any depth. Of a number only the significant digits count, which all its spellings share. */
function cluesIn(value: Json | undefined): string[] {
  if (value === undefined) return []
  if (Array.isArray(value) || isJsonObject(value)) return Object.values<Json>(value).flatMap(cluesIn)
  const text = String(value)
  return [Number.isNaN(Number(text)) ? text : text.replace(/e.*|\D/gi, '').replace(/^0+|(?<!0)0+$/g, '')]
}
