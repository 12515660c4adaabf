import { githubContext } from '../checkpoint/github-context.js'
import type { Environment } from '../kernel/capability.js'
import { AgentctlError } from '../kernel/errors.js'
import { type JsonObject, valueAt } from '../kernel/json.js'

/** The workflow run that this step belongs to, and what started it. */
export interface Trigger {
  repository: string
  runId: number
  attempt: number
  runUrl: string
  /** Who started this attempt. */
  actor: string
  /** The commit that people see. On a pull request, `GITHUB_SHA` is a merge that nobody looks at. */
  headSha: string
  /** The pull request or issue. Without one, comments are read from the commit. */
  threadNumber?: number
  isPullRequest: boolean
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
  const headSha = event('pull_request.head.sha') ?? event('merge_group.head_sha')
  const threadNumber = event('pull_request.number') ?? event('issue.number')
  return {
    repository,
    runId,
    attempt,
    runUrl: `${runnerVariable(env, 'GITHUB_SERVER_URL')}/${repository}/actions/runs/${runId}/attempts/${attempt}`,
    actor: env.GITHUB_TRIGGERING_ACTOR ?? runnerVariable(env, 'GITHUB_ACTOR'),
    headSha: typeof headSha === 'string' ? headSha : runnerVariable(env, 'GITHUB_SHA'),
    threadNumber: typeof threadNumber === 'number' ? threadNumber : undefined,
    isPullRequest: Boolean(event('pull_request') ?? event('issue.pull_request')),
    isKnownPrivate: event('repository.private') === true,
    context,
  }
}

export function runnerVariable(env: Environment, name: string): string {
  const value = env[name]
  if (value) return value
  throw new AgentctlError('usage', `${name} is not set, so this is not a GitHub Actions runner`, {
    hint: 'On other CI systems, use "agentctl ci".',
  })
}
