import { realpath } from 'node:fs/promises'
import { delimiter, resolve } from 'node:path'
import { TaskError } from '../../kernel/failure.js'
import { bareGit } from '../workspace/bare-git.js'
import { baseOf } from './base.js'
import { MOST_KEPT_BYTES, runGit } from './git.js'
import { fetchCommit } from './origin.js'
import type { Repo } from './repo-kind.js'
import { scratchRepository } from './scratch.js'

export interface Comparison {
  base: string
  head: string
  /** Runs `git diff-tree` on the two. */
  diff(options: string[], pathspecs?: string[]): Promise<string>
  /** The same for the changed lines, whose end is dropped if they are too many. */
  patch(options: string[], pathspecs: string[]): Promise<{ text: string; isCut: boolean }>
}

/** By head and base, so that an agent's many calls fetch once. */
const newCache = () => new Map<string, { base: string; repository: string }>()

/**
 * The commits are compared in a repository of our own, which borrows only the checkout's objects. So no attribute
 * or setting of the checkout can run a program, or hide a change by calling its file binary.
 */
export async function compare(given: string | undefined, repo: Repo): Promise<Comparison> {
  const { checkout, context, signal } = repo
  const head = await checkout.head()
  if (!head) throw new TaskError('error', 'the checkout has no commit')
  const cache = context.shared(newCache)
  const key = JSON.stringify([head.id, given, given && context.call])
  let known = cache.get(key)
  if (!known) {
    known = { base: await baseOf(given, head, repo), repository: await scratchRepository(head.id, repo) }
    for (const commit of new Set([known.base, head.id]))
      if (!(await holdsFilesOf(commit, repo))) await fetchCommit(commit, known.repository, repo)
    cache.set(key, known)
  }
  const { base, repository } = known
  const gitPath = await runGit(checkout.launch(['rev-parse', '--git-path', 'objects']), signal)
  const objects = resolve(await realpath(context.place.workingDirectory), gitPath.trimEnd())
  const borrowed = objects.includes(delimiter) ? JSON.stringify(objects) : objects
  const diffTree = (options: string[], pathspecs: string[] = []) => {
    const args = ['diff-tree', '-r', '-M', ...options, base, head.id, '--', ...pathspecs]
    const launch = bareGit(args, repository, context.env)
    return { ...launch, env: { ...launch.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed } }
  }
  return {
    base,
    head: head.id,
    diff: (options, pathspecs) => runGit(diffTree(options, pathspecs), signal),
    async patch(options, pathspecs) {
      let sizeBytes = 0
      const onOutput = (chunk: Buffer) => void (sizeBytes += chunk.length)
      const text = await runGit(diffTree(['--patch', ...options], pathspecs), signal, { onOutput })
      return { text, isCut: sizeBytes > MOST_KEPT_BYTES }
    },
  }
}

/** A partial clone has commits whose files it lacks. If it is sparse, its own is one of them. */
async function holdsFilesOf(commit: string, { checkout }: Repo): Promise<boolean> {
  const missing = await checkout.text([
    'rev-list',
    '--objects',
    '--quiet',
    '--missing=print',
    `${commit}^{tree}`,
  ])
  return missing === ''
}
