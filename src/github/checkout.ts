import type { Environment } from '../kernel/capability.js'

/** The commit that a folder holds. */
export interface CheckedOut {
  sha: string
  /** What it merges in, if it is a merge. */
  secondParent?: string
}

/** Nothing where there is no repository, or no git. */
export async function readCheckout(folder: string, env: Environment): Promise<CheckedOut | undefined> {
  const { Checkout } = await import('../capabilities/workspace/survey/checkout.js')
  // In a container job every checkout belongs to another user, and reading a commit runs nothing that it configures.
  const checkout = await Checkout.at(folder, env, ['*'])
  // `cat-file` names parents in a shallow clone too.
  const commit = await checkout?.text(['cat-file', '--batch'], 'HEAD\n')
  const [, sha, secondParent] =
    /^(\w+) commit \d+\ntree \w+\n(?:parent \w+\nparent (\w+)\n)?/.exec(commit ?? '') ?? []
  return sha === undefined ? undefined : { sha, secondParent }
}
