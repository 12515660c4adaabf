import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import type { Environment } from '../kernel/capability.js'
import { sha256 } from '../kernel/digest.js'
import { codeOf, messageOf } from '../kernel/errors.js'

/** What `rev-parse --verify --quiet` exits with in a repository that has no commit yet. */
const NO_SUCH_REVISION = '1'

/**
 * Names the sources in `folder`, so that two attempts with the same name may share what they built. That is git's
 * commit, followed by `+` and a digest when tracked files are edited, or the CI system has `declared` another.
 */
export async function checkoutCommit(
  folder: string,
  env: Environment,
  declared: string | undefined,
): Promise<{ commit?: string; warning?: string }> {
  if (!isInCheckout(folder)) return { commit: declared }
  const git = async (...args: string[]) => {
    const options = { cwd: folder, env, maxBuffer: Infinity, encoding: 'latin1' } as const
    return (await promisify(execFile)('git', args, options)).stdout
  }
  try {
    const head = (await git('rev-parse', '--verify', '--quiet', 'HEAD')).trim()
    // The patch names the old and the new content of each file in full, of a binary one too.
    const edits = await git('diff-index', '--patch', '--full-index', head, '--')
    const other = declared === head ? '' : (declared ?? '')
    return { commit: edits || other ? `${head}+${sha256(`${other}\n${edits}`).slice(0, 12)}` : head }
  } catch (error) {
    if (declared !== undefined || codeOf(error) === NO_SUCH_REVISION) return { commit: declared }
    const cause =
      codeOf(error) === 'ENOENT' ? 'it is not on the PATH' : messageOf(error).split('\n', 2).join(': ')
    return {
      commit: `unknown+${randomUUID()}`,
      warning: `git cannot name the commit of this checkout (${cause}), so no attempt reuses the files of another. Set GIT_COMMIT.`,
    }
  }
}

function isInCheckout(folder: string): boolean {
  return existsSync(join(folder, '.git')) || (dirname(folder) !== folder && isInCheckout(dirname(folder)))
}
