import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gitFolderOf } from '../checkpoint/git-folder.js'
import type { Environment } from '../kernel/capability.js'

/** The commit that a folder holds. */
export interface CheckedOut {
  sha: string
  /** What it merges in, if it is a merge. */
  secondParent?: string
}

/** Spares the usual job the start of git. Where the plain files leave a doubt, git has to say. */
export function mayHoldAnotherCommit(folder: string, sha: string): boolean {
  const gitFolder = gitFolderOf(folder)
  if (gitFolder === undefined) return false
  const read = (name: string) => readFileSync(join(gitFolder, name), 'utf8').trim()
  try {
    const head = read('HEAD')
    return (head.startsWith('ref: ') ? read(head.slice('ref: '.length)) : head) !== sha
  } catch {
    return true
  }
}

/** Nothing where there is no repository, or no git. */
export async function readCheckout(folder: string, env: Environment): Promise<CheckedOut | undefined> {
  const { Checkout } = await import('../capabilities/workspace/survey/checkout.js')
  // In a container job every checkout belongs to another user, and reading a commit runs nothing that it configures.
  const checkout = await Checkout.at(folder, env, ['*'])
  const head = await checkout?.head()
  return head && { sha: head.id, secondParent: head.parents[1] }
}
