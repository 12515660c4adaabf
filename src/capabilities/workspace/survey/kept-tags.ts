import type { Secrets } from '../../../kernel/secrets.js'
import type { KeptTag } from '../../../kernel/workspace.js'
import type { Checkout } from './checkout.js'

export interface MadeRef {
  ref: string
  /** The tag object, for an annotated tag. Otherwise the commit. */
  id: string
  commit: string
}

export function isObjectId(text: unknown): text is string {
  return typeof text === 'string' && /^(?:[\da-f]{40}|[\da-f]{64})$/.test(text)
}

export async function keepTag(
  checkout: Checkout,
  { ref, id, commit }: MadeRef,
  secrets: Secrets,
): Promise<KeptTag | undefined> {
  if (id === commit) return { ref, commit }
  const object = await checkout.bytes(['cat-file', 'tag', id])
  return object && !secrets.occurInBytes(object)
    ? { ref, commit, object: object.toString('base64') }
    : undefined
}

/** The tags may be forged, so each may only give a new name to a commit that one of `tips` leads to. */
export async function restoreTags(checkout: Checkout, tags: KeptTag[], tips: string[]): Promise<void> {
  const existing = await checkout.refs()
  const isWithinReach = async (commit: string) => {
    for (const tip of tips) if (await checkout.isAncestor(commit, tip)) return true
    return false
  }
  const bytesOf = ({ object }: KeptTag) => Buffer.from(typeof object === 'string' ? object : '', 'base64')
  // A tag of a tag comes after the one that it names.
  const isNested = (tag: KeptTag) => Number(/^object \w+\ntype tag\n/.test(bytesOf(tag).toString('latin1')))
  for (const tag of tags.toSorted((left, right) => isNested(left) - isNested(right))) {
    const { ref, commit, object } = tag
    if (existing.has(ref) || !isObjectId(commit) || !(await isWithinReach(commit))) continue
    const id = object === undefined ? commit : await checkout.text(['mktag'], bytesOf(tag))
    if (id === undefined || (await checkout.text(['rev-parse', '--verify', `${id}^{commit}`])) !== commit)
      continue
    if (await isRefName(checkout, ref, 'refs/tags/')) await moveRef(checkout, ref, id)
  }
}

export async function isRefName(checkout: Checkout, ref: unknown, folder: string): Promise<boolean> {
  if (typeof ref !== 'string' || !ref.startsWith(folder) || ref.length > 1024) return false
  // `git tag` and `git branch` refuse these names, which commands would take for an option or for HEAD.
  if (/^-|^HEAD$|\0/.test(ref.slice(folder.length))) return false
  return checkout.succeeds(['check-ref-format', ref])
}

/** It changes nothing unless the ref is at `from`, which by default means that it does not exist. */
export function moveRef(checkout: Checkout, ref: string, id: string, from = ''): Promise<boolean> {
  return checkout.succeeds(['update-ref', '--no-deref', '-m', 'agentctl: put back', ref, id, from])
}
