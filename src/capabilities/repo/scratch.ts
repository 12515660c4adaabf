import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { bareGit } from '../workspace/bare-git.js'
import { runGit } from './git.js'
import type { Repo } from './repo-kind.js'

const newFolder = () => mkdtempSync(join(tmpdir(), 'agentctl-repo-'))

/** An empty bare repository that lasts for the attempt. What is fetched goes here, so the checkout never changes. */
export async function scratchRepository(head: string, { context, signal }: Repo): Promise<string> {
  const parent = context.shared(newFolder, (folder) => rm(folder, { recursive: true, force: true }))
  const repository = mkdtempSync(join(parent, 'git-'))
  const format = head.length === 64 ? ['--object-format=sha256'] : []
  await runGit(
    bareGit(['init', '--quiet', '--bare', '--template=', ...format], repository, context.env),
    signal,
  )
  return repository
}
