import { githubContext } from '../checkpoint/github-context.js'
import type { Environment } from '../kernel/capability.js'
import { AgentctlError } from '../kernel/errors.js'
import { type Json, type JsonObject, valueAt } from '../kernel/json.js'

/** A pull request or an issue. */
export interface Thread {
  number: number
  isPullRequest: boolean
}

/** The workflow run that this step belongs to, and what started it. */
export interface Trigger {
  repository: string
  runId: number
  attempt: number
  runUrl: string
  /** Who started this attempt. */
  actor: string
  /** `GITHUB_SHA`. */
  sha: string
  /** The commit that people see, if the event names it. On a pull request, `sha` is a merge that nobody looks at. */
  headSha: string
  /** Set where `sha` is merely the default branch's tip, and the event is about another commit, or a comment. */
  relay?: 'commit' | 'comment'
  commentedAt?: string
  thread?: Thread
  /** The event names no pull request, and may have one: of this `OWNER:BRANCH`, else of the commit. */
  threadSearch?: { branch?: string }
  /** False too when the event does not say. */
  isKnownPrivate: boolean
  /** What templates read as `github.*`. */
  context: JsonObject
}

export function readTrigger(env: Environment): Trigger {
  const context = githubContext(env)
  const event = (path: string) => valueAt(context.event, path.split('.'))
  const repository = runnerVariable(env, 'GITHUB_REPOSITORY')
  const runId = Number(runnerVariable(env, 'GITHUB_RUN_ID'))
  const attempt = Number(runnerVariable(env, 'GITHUB_RUN_ATTEMPT'))
  const sha = runnerVariable(env, 'GITHUB_SHA')
  return {
    repository,
    runId,
    attempt,
    runUrl: `${runnerVariable(env, 'GITHUB_SERVER_URL')}/${repository}/actions/runs/${runId}/attempts/${attempt}`,
    actor: env.GITHUB_TRIGGERING_ACTOR ?? runnerVariable(env, 'GITHUB_ACTOR'),
    sha,
    ...subjectOf(env.GITHUB_EVENT_NAME ?? '', context.event, sha),
    isKnownPrivate: event('repository.private') === true,
    context,
  }
}

type Subject = Pick<Trigger, 'headSha' | 'relay' | 'commentedAt' | 'thread' | 'threadSearch'>

function subjectOf(eventName: string, payload: Json | undefined, sha: string): Subject {
  const at = (path: string, root = payload) => valueAt(root, path.split('.'))
  const text = (path: string) => [at(path)].find((value) => typeof value === 'string')
  const threadOf = (number: Json | undefined, isPullRequest = true) =>
    typeof number === 'number' ? { number, isPullRequest } : undefined

  switch (eventName) {
    case 'workflow_run':
    case 'check_suite':
    case 'check_run': {
      const headSha = text(`${eventName}.head_sha`) ?? sha
      // The list leaves out pull requests from forks, and has those that forks have opened on their own copies.
      const listed = [at(`${eventName}.pull_requests`) ?? []]
        .flat()
        .filter((pull) => at('base.repo.id', pull) === at('repository.id'))
      const pull = listed.find((candidate) => at('head.sha', candidate) === headSha) ?? listed[0]
      const owner = text('workflow_run.head_repository.owner.login')
      const branch = text('workflow_run.head_branch')
      const hasPull = owner && branch && text('workflow_run.event')?.startsWith('pull_request')
      return {
        headSha,
        relay: 'commit',
        thread: threadOf(at('number', pull ?? null)),
        threadSearch: hasPull ? { branch: `${owner}:${branch}` } : {},
      }
    }
    case 'status':
      return { headSha: text('sha') ?? sha, relay: 'commit', threadSearch: {} }
    case 'deployment':
    case 'deployment_status':
      return { headSha: sha, threadSearch: {} }
  }
  const isPullRequest = Boolean(at('pull_request') ?? at('issue.pull_request'))
  return {
    headSha: text('pull_request.head.sha') ?? text('merge_group.head_sha') ?? sha,
    thread: threadOf(at('pull_request.number') ?? at('issue.number'), isPullRequest),
    ...(eventName === 'issue_comment' &&
      isPullRequest && { relay: 'comment', commentedAt: text('comment.created_at') }),
  }
}

export function runnerVariable(env: Environment, name: string): string {
  const value = env[name]
  if (value) return value
  throw new AgentctlError('usage', `${name} is not set, so this is not a GitHub Actions runner`, {
    hint: 'On other CI systems, use "agentctl ci".',
  })
}
