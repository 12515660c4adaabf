import type { DecisionLine } from '../checkpoint/attempt-request.js'
import { messageOf } from '../kernel/errors.js'
import { type Api, isDenied } from './api.js'
import { commandLines } from './comment-lines.js'
import type { Step } from './step.js'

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
    const threads = trigger.isPullRequest ? 'pull-requests' : 'issues'
    const remedy = isDenied(error)
      ? `The job needs the permission "${trigger.threadNumber ? threads : 'contents'}: read".`
      : 'A re-run reads them again.'
    step.log.warn(
      `Comments could not be read, so no /agentctl answer in them counts: ${messageOf(error)}. ` +
        `${remedy} The decisions input works without them.`,
    )
    return given
  }
}

async function commentedDecisions(api: Api, { trigger }: Step): Promise<DecisionLine[]> {
  const { octokit, repository } = api
  const list = { ...repository, per_page: 100 }
  const comments = await (trigger.threadNumber
    ? octokit.paginate(octokit.rest.issues.listComments, { ...list, issue_number: trigger.threadNumber })
    : octokit.paginate(octokit.rest.repos.listCommentsForCommit, { ...list, commit_sha: trigger.headSha }))
  const refusals = new Map<string, string | undefined>()
  const decisions: DecisionLine[] = []
  for (const { user, body = '', html_url: source } of comments.toSorted(
    (left, right) => left.id - right.id,
  )) {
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
