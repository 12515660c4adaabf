type Groups<Key, Value> = Map<Key, [Value, ...Value[]]>

/** The values under each key, in their order. Node 20 has no `Map.groupBy`. */
export function groupBy<Key, Value>(
  values: Iterable<Value>,
  keyOf: (value: Value) => Key,
): Groups<Key, Value> {
  const groups: Groups<Key, Value> = new Map()
  for (const value of values) add(groups, keyOf(value), value)
  return groups
}

/** The same where a value does not tell its key, or stands under several. */
export function groupPairs<Value>(pairs: Iterable<readonly [string, Value]>): Groups<string, Value> {
  const groups: Groups<string, Value> = new Map()
  for (const [key, value] of pairs) add(groups, key, value)
  return groups
}

function add<Key, Value>(groups: Groups<Key, Value>, key: Key, value: Value): void {
  const group = groups.get(key)
  if (group) group.push(value)
  else groups.set(key, [value])
}
