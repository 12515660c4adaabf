import { readFile } from 'node:fs/promises'
import { TaskError } from '../../kernel/failure.js'
import { type Json, parseJson, valueAt } from '../../kernel/json.js'
import { fieldsOf } from '../../workflow/templates.js'
import type { Head } from '../workspace/survey/checkout.js'
import { originOf, remoteMergeBase } from './origin.js'
import { badArgument, type Repo } from './repo-kind.js'

/** No option, range, path or refspec. */
const revision = /^(?![-+^])(?!.*\.\.)[^\s\0:*?[\\{]+$/

/** The commit that the change starts from. The checkout may lack it. */
export async function baseOf(given: string | undefined, head: Head, repo: Repo): Promise<string> {
  const { env, call } = repo.context
  const event = env.GITHUB_EVENT_PATH ? parseJson(await readFile(env.GITHUB_EVENT_PATH, 'utf8')) : null
  const pullHead = commitAt(event, 'pull_request', 'head', 'sha')
  if (given) {
    if (!revision.test(given)) throw badArgument('base', 'base must name one branch, tag or commit')
    // An older base would show a model, and whoever steers it, the files that were deleted since.
    if (pullHead && !Object.hasOwn(fieldsOf(call.input), 'base'))
      throw badArgument('base', 'the pull request sets the base: leave it out')
    return mergeBase(given, head, repo)
  }
  if (pullHead && head.id !== pullHead) return mergedInto(pullHead, head, repo)
  const base = pullHead
    ? commitAt(event, 'pull_request', 'base', 'sha')
    : (commitAt(event, 'merge_group', 'base_sha') ?? commitAt(event, 'before'))
  if (base === undefined)
    throw new TaskError(
      'error',
      'this run has no pull request to take the base from: give base, such as main',
      { endsAgent: false },
    )
  return mergeBase(base, head, repo)
}

/** GitHub's merge commit has the base as its first parent, and the pull request as its second. */
function mergedInto(
  pullHead: string,
  { id, parents: [first, second] }: Head,
  { context: { env } }: Repo,
): string {
  const isEventMerge = id === env.GITHUB_SHA && env.GITHUB_REF?.startsWith('refs/pull/')
  if (first && second && (second === pullHead || isEventMerge)) return first
  throw new TaskError(
    'error',
    `the checkout holds ${id}, which is neither the pull request's head nor its merge`,
    {
      hint: 'Check out the pull request, or give base.',
    },
  )
}

async function mergeBase(base: string, head: Head, repo: Repo): Promise<string> {
  const { checkout } = repo
  const local = (name: string) => checkout.text(['merge-base', name, head.id])
  const found = (await local(base)) ?? (await local(`origin/${base}`))
  if (found) return found
  if (head.parents.includes(base)) return base
  if (originOf(repo)) return remoteMergeBase(base, head.id, repo)
  throw badArgument(
    'base',
    `the checkout has no history in common with ${base}: check the name, or fetch more of it`,
  )
}

/** A push that makes a branch comes from a commit of zeros. */
function commitAt(event: Json, ...path: string[]): string | undefined {
  const value = valueAt(event, path)
  return typeof value === 'string' && /^(?!0+$)[\da-f]{40,64}$/.test(value) ? value : undefined
}
