import { isDenied } from './api.js'
import type { Step } from './step.js'
import type { Thread } from './trigger.js'

/** The pull request or issue that this run is about. Some events name only its commit. */
export async function findThread(step: Step): Promise<Thread | undefined> {
  const { thread, threadSearch, headSha } = step.trigger
  if (thread ?? !threadSearch) return thread
  const { octokit, repository } = await step.api()
  const list = { ...repository, per_page: 100 }
  const { branch } = threadSearch
  const pulls = await (branch
    ? octokit.paginate(octokit.rest.pulls.list, { ...list, head: branch, state: 'all' })
    : octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, {
        ...list,
        commit_sha: headSha,
      }))
  const open = pulls.filter(({ state }) => state === 'open')
  // A branch may have moved on since the run, but a commit in the middle of some pull request is not its subject.
  const pull = open.find(({ head }) => head.sha === headSha) ?? (branch ? (open[0] ?? pulls[0]) : undefined)
  return pull && { number: pull.number, isPullRequest: true }
}

/** A job that may not look for the pull request still has the commit's comments. */
export function unlessDenied(error: unknown): undefined {
  if (isDenied(error)) return undefined
  throw error
}
