import type { RegisteredKind } from '../../kernel/capability.js'
import { mutates } from '../../kernel/effect.js'
import type { Origin } from '../../kernel/source.js'
import { branchesOf, keysOf } from '../../schema/tree.js'
import { suggestion } from '../../text/suggest.js'
import type { Compilation } from '../compilation.js'

export const SHELL_KIND = 'builtin.shell.exec'
export const EXTENSION_KIND = 'extension.process'

/** These take their command from an entry of `spec.actions`. */
export function needsDeclaration(kind: string): boolean {
  return kind === SHELL_KIND || kind === EXTENSION_KIND
}

export function usableKinds(kinds: Compilation['kinds']): RegisteredKind[] {
  return [...kinds.values()].filter(({ internal }) => !internal)
}

/** Reports a kind that is not there. */
export function findKind(
  name: string,
  origin: Origin,
  { kinds, faults, catalog }: Compilation,
): RegisteredKind | undefined {
  const kind = kinds.get(name)
  if (kind && !kind.internal) return kind
  const { actions, agents, subworkflows } = catalog.items
  const declared = Object.entries({ action: actions, agent: agents, workflow: subworkflows })
  const inUses = origin.path.at(-1) === 'uses'
  const prefix = inUses ? declared.find(([, items]) => items.has(name))?.[0] : undefined
  const names = [...usableKinds(kinds).map((usable) => usable.kind), ...(inUses ? ['router'] : [])]
  const help = prefix ? `did you mean "${prefix}:${name}"?` : suggestion(name, names)
  faults.error('unsupported_capability', origin, `unknown kind "${name}"`, help)
  return undefined
}

export function canMutate({ traits }: RegisteredKind): boolean {
  return traits !== undefined && mutates(traits)
}

/** Whether some call of this kind changes anything, working memory included. */
export function canBeUndone(kind: RegisteredKind): boolean {
  return canMutate(kind) || kind.traits?.effectClass === 'internal_state'
}

export function takesWithin({ inputSchema }: RegisteredKind): boolean {
  return keysOf(branchesOf(inputSchema, inputSchema)).includes('within')
}

/** A descriptor tells only the worst that a call can be, and `within` is for calls that only observe. */
export function canObserve(kind: RegisteredKind): boolean {
  return kind.traits?.effectClass === 'observe' || takesWithin(kind)
}
