import { spawnSync } from 'node:child_process'
import { dirname } from 'node:path'

const GIT_TIMEOUT_MS = 10_000

/** The commit that a folder holds. */
export interface Checkout {
  sha: string
  /** What it merges in, if it is a merge. */
  secondParent?: string
}

/** Nothing where there is no repository, or no git. */
export function readCheckout(folder: string): Checkout | undefined {
  // In a container job the checkout belongs to another user. `cat-file` names parents in a shallow clone too.
  const { status, stdout } = spawnSync(
    'git',
    ['-C', folder, '-c', 'safe.directory=*', 'cat-file', '--batch'],
    {
      // Windows looks for a program in the current folder first, and the checkout may be a stranger's.
      cwd: dirname(process.execPath),
      input: 'HEAD\n',
      encoding: 'utf8',
      timeout: GIT_TIMEOUT_MS,
    },
  )
  const found = status === 0 && /^(\w+) commit \d+\ntree \w+\n(?:parent \w+\nparent (\w+)\n)?/.exec(stdout)
  return found && found[1] ? { sha: found[1], secondParent: found[2] } : undefined
}
