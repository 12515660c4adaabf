import type { DecisionLine } from '../checkpoint/attempt-request.js'
import { messageOf } from '../kernel/errors.js'
import { type Api, isDenied } from './api.js'
import { commandLines } from './comment-lines.js'
import type { Step } from './step.js'
import { findThread, unlessDenied } from './thread.js'

/** The answers in the `decisions` input, and then those in comments, oldest first. */
export async function readDecisions(step: Step): Promise<DecisionLine[]> {
  const { inputs, trigger } = step
  const given = inputs.decisions
    .split('\n')
    .map((line) => line.trim().replace(/^\/agentctl\s+/, ''))
    .filter(Boolean)
    .map((line) => ({ line, actor: trigger.actor, source: 'input', mayOmitId: true }))
  // No comment can answer a question that nobody has asked yet.
  if (trigger.attempt === 1 && !inputs.resumeFrom) return given
  try {
    return [...given, ...(await commentedDecisions(await step.api(), step))]
  } catch (error) {
    const threads = trigger.thread?.isPullRequest ? 'pull-requests' : 'issues'
    const remedy = isDenied(error)
      ? `The job needs the permission "${trigger.thread ? threads : 'contents'}: read".`
      : 'A re-run reads them again.'
    step.log.warn(
      `Comments could not be read, so no /agentctl answer in them counts: ${messageOf(error)}. ` +
        `${remedy} The decisions input works without them.`,
    )
    return given
  }
}

/** Oldest first. */
async function commentsOf({ octokit, repository }: Api, step: Step) {
  const { trigger } = step
  const list = { ...repository, per_page: 100 }
  const thread = await findThread(step).catch(unlessDenied)
  const onThread = thread
    ? await octokit.paginate(octokit.rest.issues.listComments, { ...list, issue_number: thread.number })
    : []
  // A pull request that had to be searched for may not have been there when the answer was given.
  const onCommit = trigger.thread
    ? []
    : await octokit.paginate(octokit.rest.repos.listCommentsForCommit, {
        ...list,
        commit_sha: trigger.headSha,
      })
  return [...onThread, ...onCommit].sort(
    (left, right) => Date.parse(left.created_at) - Date.parse(right.created_at) || left.id - right.id,
  )
}

async function commentedDecisions(api: Api, step: Step): Promise<DecisionLine[]> {
  const refusals = new Map<string, string | undefined>()
  const decisions: DecisionLine[] = []
  for (const { user, body = '', html_url: source } of await commentsOf(api, step)) {
    if (!user || user.type === 'Bot') continue
    for (const line of commandLines(body)) {
      if (!refusals.has(user.login)) refusals.set(user.login, await refusalOf(api, user.login))
      decisions.push({ line, actor: user.login, source, refusal: refusals.get(user.login) })
    }
  }
  return decisions
}

async function refusalOf({ octokit, repository }: Api, username: string): Promise<string | undefined> {
  try {
    // The roles `maintain` and `triage`, and custom ones, are reported as the base permission that they include.
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repository, username })
    if (data.permission === 'admin' || data.permission === 'write') return undefined
    return `${username} does not have write access to the repository`
  } catch (error) {
    return `the write access of ${username} could not be checked (${messageOf(error)})`
  }
}
