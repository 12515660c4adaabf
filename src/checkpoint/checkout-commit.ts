import { randomUUID } from 'node:crypto'
import { Checkout } from '../capabilities/workspace/survey/checkout.js'
import { sha256 } from '../kernel/digest.js'
import type { Host } from '../kernel/host.js'
import type { Secrets } from '../kernel/secrets.js'
import { gitFolderOf } from './git-folder.js'

/**
 * Names the sources in `folder`, so that two attempts with the same name may share what they built. That is git's
 * commit, followed by `+` and a digest when tracked files are edited, or the CI system has `declared` another.
 */
export async function checkoutCommit(
  folder: string,
  { env, secrets }: Pick<Host, 'env' | 'secrets'>,
  declared: string | undefined,
): Promise<{ commit?: string; warning?: string }> {
  if (!gitFolderOf(folder)) return { commit: declared }
  const checkout = await Checkout.at(folder, env)
  const head = await checkout?.text(['rev-parse', '--verify', '--quiet', 'HEAD'])
  if (checkout && head === undefined) return { commit: declared }
  // The patch names the old and the new content of each file in full, of a binary one too.
  const patch = head && (await checkout?.bytes(['diff-index', '--patch', '--full-index', head, '--']))
  if (head && patch) {
    const edits = withoutSecrets(patch, secrets)
    const other = declared === head ? '' : (declared ?? '')
    return { commit: edits || other ? `${head}+${sha256(`${other}\n${edits}`).slice(0, 12)}` : head }
  }
  if (declared !== undefined) return { commit: declared }
  return {
    commit: `unknown+${randomUUID()}`,
    warning:
      'git cannot name the commit of this checkout, so no attempt reuses the files of another. Set GIT_COMMIT, or mend what "git status" reports there.',
  }
}

/** A job may write a token into a tracked file. The id of that file's content would confirm a guess too. */
function withoutSecrets(patch: Buffer, secrets: Secrets): string {
  const masked = (file: string) => {
    const bytes = Buffer.from(file, 'latin1')
    return secrets.occurInBytes(bytes) ? secrets.redactText(bytes.toString().replace(/^index .*/m, '')) : file
  }
  return patch
    .toString('latin1')
    .split(/^(?=diff --git )/m)
    .map(masked)
    .join('')
}
