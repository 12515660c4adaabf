/** The values under each text, in their order. Node 20 has no `Map.groupBy`. */
export function groupBy<Value>(pairs: Iterable<readonly [string, Value]>): Map<string, [Value, ...Value[]]> {
  const groups = new Map<string, [Value, ...Value[]]>()
  for (const [key, value] of pairs) {
    const group = groups.get(key)
    if (group) group.push(value)
    else groups.set(key, [value])
  }
  return groups
}
