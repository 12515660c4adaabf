import { renderSummary } from '../report/markdown.js'
import type { Report } from '../report/model.js'
import type { Api } from './api.js'
import { COMMENT_MARKER } from './comment-lines.js'
import type { Step } from './step.js'
import { findThread } from './thread.js'

const MAX_SUMMARY_BYTES = 60_000

/** Keeps one comment for each step, over all pushes to the pull request. */
export async function publishComment(step: Step, report: Report): Promise<void> {
  const { runId, runUrl, attempt } = step.trigger
  const thread = await findThread(step)
  if (!thread?.isPullRequest) return
  const { sha, isElsewhere } = await step.checkTarget()
  const api = await step.api()
  const { issues } = api.octokit.rest
  const marker = `${COMMENT_MARKER}${step.identity.seriesKey} run `
  const body = [
    `${marker}${runId} -->`,
    await renderSummary(report, { maxBytes: MAX_SUMMARY_BYTES }),
    `<sub>[Attempt ${attempt}](${runUrl}) on ${sha}${isElsewhere ? ', which the job did not check out' : ''}</sub>`,
  ].join('\n\n')
  const own = await ownComment(api, thread.number, marker)
  if (!own) await issues.createComment({ ...api.repository, issue_number: thread.number, body })
  // A late run on an older commit must not replace the verdict on a newer one.
  else if (parseInt(own.body?.slice(marker.length) ?? '') > runId)
    step.log.print('A newer run has the comment.')
  else await issues.updateComment({ ...api.repository, comment_id: own.id, body })
}

async function ownComment(api: Api, threadNumber: number, marker: string) {
  const request = { ...api.repository, issue_number: threadNumber, per_page: 100 }
  const comments = await api.octokit.paginate(api.octokit.rest.issues.listComments, request)
  return (await ownAmong(api, comments, marker))[0]
}

/** Anyone can copy the marker, and the token may edit anyone's comment, so the author is checked too. */
export async function ownAmong<Post extends { body?: string; user: { login: string } | null }>(
  { octokit }: Api,
  posts: Post[],
  marker: string,
): Promise<Post[]> {
  const marked = posts.filter(({ body }) => body?.startsWith(marker))
  if (marked.length === 0) return []
  // The REST API does not say whose an installation token is. GraphQL may leave `[bot]` off an app's login.
  const { viewer } = await octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }')
  return marked.filter(({ user }) => user?.login === viewer.login || user?.login === `${viewer.login}[bot]`)
}
