import { type Api, isDenied } from './api.js'
import type { CheckedOut } from './checkout.js'
import type { Trigger } from './trigger.js'

type Job = { trigger: Trigger; checkout?: CheckedOut; api(): Promise<Api> }

/** The commit that gets the check run. */
export interface CheckTarget {
  sha: string
  /** The job holds other code, so its check must not stand in for one that tested this commit. */
  isElsewhere?: boolean
  /** Why a success must not be shown on it. */
  noPass?: string
}

export async function findCheckTarget(job: Job): Promise<CheckTarget> {
  const { trigger, checkout } = job
  if (trigger.relay === undefined) return { sha: trigger.headSha }
  if (trigger.relay === 'commit')
    return { sha: trigger.headSha, isElsewhere: trigger.headSha !== (checkout?.sha ?? trigger.sha) }
  try {
    return await commitBehindComment(job)
  } catch (cause) {
    throw isDenied(cause) ? new Error('the token lacks "pull-requests: read"', { cause }) : cause
  }
}

/** A comment names no commit, and the pull request's author can push at any time after it. */
async function commitBehindComment(job: Job): Promise<CheckTarget> {
  const { trigger, checkout } = job
  const { octokit, repository } = await job.api()
  const request = { ...repository, pull_number: trigger.thread?.number ?? 0 }
  const { head, merge_commit_sha: mergeSha } = (await octokit.rest.pulls.get(request)).data
  if (checkout?.sha === head.sha) return { sha: head.sha }
  // Only GitHub's own merge vouches for its parent. The author can make a merge with any content.
  if (checkout?.secondParent && checkout.sha === mergeSha) return { sha: checkout.secondParent }
  if (checkout && checkout.sha !== trigger.sha) {
    const commits = await octokit.paginate(octokit.rest.pulls.listCommits, { ...request, per_page: 100 })
    if (commits.some(({ sha }) => sha === checkout.sha)) return { sha: checkout.sha }
  }
  // GitHub stamps a push itself, whereas a commit's date is its author's word. A deleted fork has no repository.
  const pushedAt = (head.repo as typeof head.repo | null)?.pushed_at
  const isUnmoved = Date.parse(pushedAt ?? '') < Date.parse(trigger.commentedAt ?? '')
  const noPass = `the job did not check out ${head.sha}, which may have been pushed after the comment`
  return { sha: head.sha, isElsewhere: true, noPass: isUnmoved ? undefined : noPass }
}
