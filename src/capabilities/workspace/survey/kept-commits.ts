import { isJsonObject, jsonOrText } from '../../../kernel/json.js'
import type { Secrets } from '../../../kernel/secrets.js'
import type { Checkout } from './checkout.js'
import { isObjectId, isRefName, type MadeRef, moveRef } from './kept-tags.js'

const MOST_PACK_BYTES = 64 * 2 ** 20

/** The first line of the kept file. A git pack follows it. A git bundle could not name the branch of `HEAD`. */
interface Header {
  /** `HEAD` before and after the mutation. */
  base: string
  head: string
  /** Absent when `HEAD` is detached. */
  branch?: string
  refs: { ref: string; id: string; was?: string }[]
}

/** The input of `rev-list --stdin` and `pack-objects --revs` for what `ids` lead to, and `old` do not. */
export function revisionsOf(ids: string[], old: Iterable<string>): string {
  return [...ids, ...[...new Set(old)].map((id) => `^${id}`)].map((line) => `${line}\n`).join('')
}

/** `before` has the commit of each ref. Nothing is kept of commits that hold a secret, or are too large. */
export async function packCommits(
  checkout: Checkout,
  { made, before, head }: { made: MadeRef[]; before: ReadonlyMap<string, string>; head?: string },
  secrets: Secrets,
): Promise<Buffer | undefined> {
  const base = before.get('HEAD')
  if (base === undefined || head === undefined) return undefined
  const revisions = revisionsOf([head, ...made.map(({ id }) => id)], before.values())
  const objects = await checkout.bytes(['rev-list', '--objects', '--no-object-names', '--stdin'], revisions)
  const contents = objects && (await checkout.bytes(['cat-file', '--batch'], objects))
  if (!contents || secrets.occurInBytes(contents)) return undefined
  const pack = await checkout.bytes(['pack-objects', '--quiet', '--stdout'], objects)
  if (!pack || pack.length > MOST_PACK_BYTES) return undefined
  const header: Header = {
    base,
    head,
    branch: await currentBranch(checkout),
    refs: made.filter(({ ref }) => ref !== 'HEAD').map(({ ref, id }) => ({ ref, id, was: before.get(ref) })),
  }
  const line = `${JSON.stringify(header)}\n`
  return secrets.occurIn(line) ? undefined : Buffer.concat([Buffer.from(line), pack])
}

/** Returns what the refs that came back lead to. */
export async function restoreCommits(checkout: Checkout, content: Buffer): Promise<string[]> {
  const packStart = content.indexOf('\n') + 1
  const header = headerOf(content.subarray(0, packStart).toString())
  const existing = await checkout.refs()
  const now = existing.get('HEAD')?.commit
  if (!header || now === undefined) return []
  const { base, head, branch } = header
  // A checkout that is already past them, such as a fresh one of a branch that was pushed, stays where it is.
  const movesHead = now === base
  if (!movesHead && !(await checkout.isAncestor(head, now))) return []
  if (!(await checkout.succeeds(['index-pack', '--stdin', '--fsck-objects'], content.subarray(packStart))))
    return []

  const refs = await movableRefs(
    checkout,
    header,
    existing,
    movesHead ? undefined : await currentBranch(checkout),
  )
  if (movesHead) {
    const branchCommit =
      branch && (refs.find(({ ref }) => ref === branch)?.id ?? existing.get(branch)?.commit)
    const canFollow = branch === undefined || (branchCommit === head && branch.startsWith('refs/heads/'))
    if (!canFollow || !(await isComplete(checkout, head))) return []
    // With two trees, only the files in which they differ are written: build output and other edits stay.
    if (!(await checkout.succeeds(['read-tree', '--reset', '-u', base, `${head}^{commit}`]))) return []
  }
  for (const { ref, id } of refs) await moveRef(checkout, ref, id, existing.get(ref)?.id)
  if (movesHead) {
    await checkout.succeeds(
      branch ? ['symbolic-ref', 'HEAD', branch] : ['update-ref', '--no-deref', 'HEAD', head],
    )
  }
  return refs.map(({ id }) => id)
}

/** New refs, and branches that are still where the mutation found them. A tag is never moved. */
async function movableRefs(
  checkout: Checkout,
  header: Header,
  existing: ReadonlyMap<string, { id: string }>,
  fixedBranch: string | undefined,
): Promise<Header['refs']> {
  const movable: Header['refs'] = []
  for (const kept of header.refs) {
    const { ref, id, was } = kept
    const isBranch = await isRefName(checkout, ref, 'refs/heads/')
    if (ref === fixedBranch || (!isBranch && !(await isRefName(checkout, ref, 'refs/tags/')))) continue
    const now = existing.get(ref)?.id
    const isFree = now === undefined || now === id || (isBranch && now === was)
    if (isFree && (await isComplete(checkout, id))) movable.push(kept)
  }
  return movable
}

/** Whether the checkout has every object that `id` leads to. */
function isComplete(checkout: Checkout, id: string): Promise<boolean> {
  return checkout.succeeds(['rev-list', '--objects', '--quiet', id, '--not', '--all'])
}

function currentBranch(checkout: Checkout): Promise<string | undefined> {
  return checkout.text(['symbolic-ref', '--quiet', 'HEAD'])
}

function headerOf(line: string): Header | undefined {
  const json = jsonOrText(line)
  if (!isJsonObject(json)) return undefined
  const { base, head, branch, refs } = json
  if (!isObjectId(base) || !isObjectId(head) || !Array.isArray(refs)) return undefined
  return {
    base,
    head,
    branch: typeof branch === 'string' ? branch : undefined,
    refs: refs.filter(isJsonObject).flatMap(({ ref, id, was }) => {
      return typeof ref === 'string' && isObjectId(id)
        ? [{ ref, id, was: isObjectId(was) ? was : undefined }]
        : []
    }),
  }
}
