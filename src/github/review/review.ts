import { digestOf } from '../../kernel/digest.js'
import { messageOf } from '../../kernel/errors.js'
import { paragraphs } from '../../report/fitting.js'
import { commentOnLines, findingsSection } from '../../report/markdown/findings.js'
import { plural } from '../../text/plural.js'
import { isDenied, statusOf } from '../api.js'
import { COMMENT_MARKER } from '../comment-lines.js'
import { ownAmong } from '../pull-request-comment.js'
import type { Step } from '../step.js'
import { findThread } from '../thread.js'
import type { PlacedFinding } from './placement.js'

/** Each one notifies people, and counts towards GitHub's limit on making content. */
const MOST_COMMENTS = 50
const MAX_LISTING_BYTES = 55_000
const REFUSED = 422
const MARKER = `${COMMENT_MARKER}review `

/** Posts the findings of the tasks that ask for it, and have no review yet. It throws nothing. */
export async function publishReview(step: Step, runId: string, findings: PlacedFinding[]): Promise<void> {
  const wanted = findings.filter(({ comment }) => comment)
  try {
    if (wanted.length > 0) step.log.print(await review(step, runId, wanted))
  } catch (error) {
    // A fork's token never has the permission, and nobody can change that.
    if (isDenied(error)) step.log.print('No review: the token lacks "pull-requests: write".')
    else step.log.warn(`The review may be missing: ${messageOf(error)}. A re-run posts it if it is.`)
  }
}

/** Returns a line for the log. GitHub is the record of what was posted, so no loss on our side repeats it. */
async function review(step: Step, runId: string, wanted: PlacedFinding[]): Promise<string> {
  const thread = await findThread(step)
  if (!thread?.isPullRequest) return 'No review: this run has no pull request.'
  const { sha } = await step.checkTarget()
  const api = await step.api()
  const { pulls } = api.octokit.rest
  const request = { ...api.repository, pull_number: thread.number }
  // A lost checkpoint changes the ledger's run, and `resume-from` the step, so either name will do.
  const names = [runId, `${step.identity.seriesKey}-${step.trigger.runId}`]
  const reviews = await api.octokit.paginate(pulls.listReviews, { ...request, per_page: 100 })
  const earlier = (await ownAmong(api, reviews, MARKER)).filter((each) =>
    markOf(each).some((word) => names.includes(word)),
  )
  const posted = new Set(earlier.flatMap(markOf))
  const findings = wanted.filter((finding) => !posted.has(taskKeyOf(finding)))
  if (findings.length === 0) return `Review, posted earlier: ${earlier.at(-1)?.html_url ?? ''}`

  const head = paragraphs([
    `${MARKER}${[...names, ...new Set(findings.map(taskKeyOf))].join(' ')} -->`,
    `${plural(findings.length, 'finding')} on ${sha}, from [this run](${step.trigger.runUrl}).`,
  ])
  const post = (onLines: PlacedFinding[], commit?: string) => {
    const rest = findings.filter((finding) => !onLines.includes(finding))
    const listed = findingsSection(
      rest.map((finding) => ({ ...finding, file: finding.path })),
      onLines.length > 0 ? 'Other findings' : 'Findings',
    )
    return pulls.createReview({
      ...request,
      commit_id: commit,
      event: 'COMMENT',
      body: paragraphs([head, listed(MAX_LISTING_BYTES)]),
      comments: onLines.map(commentOf),
    })
  }
  const onLines = findings.filter(({ isInDiff }) => isInDiff).slice(0, MOST_COMMENTS)
  const { data } = await post(onLines, sha).catch((error: unknown) => {
    // Nothing was made. A forced push can take the commit or its lines away at any time.
    if (statusOf(error) !== REFUSED) throw error
    step.log.print(`GitHub refused the review's lines, so all findings go in its body: ${messageOf(error)}`)
    return post([])
  })
  return `Review: ${data.html_url}`
}

/** The names of a review's run, and the keys of its tasks. */
function markOf({ body }: { body: string }): string[] {
  return body.slice(MARKER.length, body.indexOf(' -->')).split(' ')
}

function taskKeyOf({ task }: PlacedFinding): string {
  return digestOf(task.id).slice(0, 8)
}

function commentOf(finding: PlacedFinding) {
  const { path, line, endLine } = finding
  return {
    path,
    body: commentOnLines(finding),
    side: 'RIGHT',
    line: endLine ?? line,
    ...(endLine && { start_line: line, start_side: 'RIGHT' }),
  }
}
