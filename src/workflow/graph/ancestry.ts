import type { Needs } from './order.js'

export interface Descent {
  ancestor: number
  descendant: number
}

const BITS = 32

/**
 * The claims that are false. Nodes are numbered in topological order. One sweep answers for 32 ancestors and covers
 * only the nodes between them and their claimants, so neither long chains nor far references cost a search each.
 */
export function falseDescents<Claim extends Descent>(needs: Needs, claims: readonly Claim[]): Claim[] {
  const refuted: Claim[] = []
  const byAncestor = new Map<number, Claim[]>()
  for (const claim of claims) {
    const group = byAncestor.get(claim.ancestor)
    if (claim.ancestor >= claim.descendant) refuted.push(claim)
    else if (group) group.push(claim)
    else byAncestor.set(claim.ancestor, [claim])
  }
  const ancestors = [...byAncestor.keys()].sort((left, right) => left - right)
  const reached = new Int32Array(needs.length)
  for (let start = 0; start < ancestors.length; start += BITS) {
    const batch = ancestors.slice(start, start + BITS)
    const groups = batch.map((ancestor) => byAncestor.get(ancestor) ?? [])
    const [first = 0] = batch
    const last = groups.flat().reduce((highest, { descendant }) => Math.max(highest, descendant), first)
    for (const [bit, ancestor] of batch.entries()) reached[ancestor] = 1 << bit
    for (let node = first; node <= last; node++) {
      let bits = reached[node] ?? 0
      for (const need of needs[node] ?? []) bits |= reached[need] ?? 0
      reached[node] = bits
    }
    for (const [bit, group] of groups.entries()) {
      for (const claim of group)
        if (((reached[claim.descendant] ?? 0) & (1 << bit)) === 0) refuted.push(claim)
    }
    reached.fill(0, first, last + 1)
  }
  return refuted
}
