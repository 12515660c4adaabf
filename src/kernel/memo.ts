const generations = new WeakMap<object, object>()

/** Computes once for each object, and forgets the result with the object. */
export function perObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<object, Value>()
  return (object) => {
    const key = generations.get(object) ?? object
    let value = known.get(key)
    if (value === undefined) known.set(key, (value = compute(object)))
    return value
  }
}

/** The object has changed, so all that `perObject` has computed for it is computed anew. */
export function forget(object: object): void {
  generations.set(object, {})
}
