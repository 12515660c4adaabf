/** A graph of tasks, as the indexes that each one needs. */
export type Needs = readonly (readonly number[])[]

/** Topological, and among ready nodes the lowest goes first. Nodes on or behind a cycle are left out. */
export function orderOf(needs: Needs): number[] {
  const waitingFor = needs.map(({ length }) => length)
  const dependents = needs.map((): number[] => [])
  const ready = new MinHeap()
  for (const [node, own] of needs.entries()) {
    for (const need of own) dependents[need]?.push(node)
    if (own.length === 0) ready.push(node)
  }
  const order: number[] = []
  for (let node = ready.pop(); node !== undefined; node = ready.pop()) {
    order.push(node)
    for (const dependent of dependents[node] ?? []) {
      waitingFor[dependent] = (waitingFor[dependent] ?? 0) - 1
      if (waitingFor[dependent] === 0) ready.push(dependent)
    }
  }
  return order
}

/** Cycles among the nodes that `orderOf` left out. In each, a node needs the next. */
export function cyclesOf(needs: Needs, ordered: ReadonlySet<number>): number[][] {
  const visited = new Set(ordered)
  const cycles: number[][] = []
  for (const start of needs.keys()) {
    const walk: number[] = []
    let node: number | undefined = start
    while (node !== undefined && !visited.has(node)) {
      visited.add(node)
      walk.push(node)
      node = needs[node]?.find((need) => !ordered.has(need))
    }
    const entry = walk.indexOf(node ?? -1)
    if (entry >= 0) cycles.push(walk.slice(entry))
  }
  return cycles
}

class MinHeap {
  private readonly items: number[] = []

  push(item: number): void {
    let hole = this.items.length
    while (hole > 0 && this.at((hole - 1) >> 1) > item) {
      this.items[hole] = this.at((hole - 1) >> 1)
      hole = (hole - 1) >> 1
    }
    this.items[hole] = item
  }

  pop(): number | undefined {
    const lowest = this.items[0]
    const last = this.items.pop()
    if (last === undefined || this.items.length === 0) return lowest
    let hole = 0
    for (;;) {
      const left = 2 * hole + 1
      const child = this.at(left + 1) < this.at(left) ? left + 1 : left
      if (this.at(child) >= last) break
      this.items[hole] = this.at(child)
      hole = child
    }
    this.items[hole] = last
    return lowest
  }

  private at(index: number): number {
    return this.items[index] ?? Infinity
  }
}
