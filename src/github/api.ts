import type { getOctokit } from '@actions/github'
import type { Environment } from '../kernel/capability.js'
import { messageOf } from '../kernel/errors.js'
import { runnerVariable } from './trigger.js'

const REQUEST_TIMEOUT_MS = 10_000

export interface Api {
  octokit: ReturnType<typeof getOctokit>
  repository: { owner: string; repo: string }
}

export async function openApi(token: string | undefined, env: Environment): Promise<Api> {
  if (!token) throw Object.assign(new Error('the github-token input is empty'), { status: 401 })
  const [owner = '', repo = ''] = runnerVariable(env, 'GITHUB_REPOSITORY').split('/')
  const { getOctokit } = await import('@actions/github')
  const octokit = getOctokit(token, { baseUrl: runnerVariable(env, 'GITHUB_API_URL') })
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }
  })
  // Octokit takes a reply that was cut short for an empty page, and a list with a hole in it proves nothing.
  octokit.hook.after('request', ({ data }, { method }) => {
    if (method === 'GET' && typeof data !== 'object')
      throw new Error('the reply was cut short, or is not JSON')
  })
  return { octokit, repository: { owner, repo } }
}

export function statusOf(error: unknown): unknown {
  return error instanceof Error && 'status' in error ? error.status : undefined
}

/** Whether the token lacks a permission, as opposed to GitHub having a fault. A rate limit is a 403 too. */
export function isDenied(error: unknown): boolean {
  const status = statusOf(error)
  return (status === 401 || status === 403 || status === 404) && !/rate limit/i.test(messageOf(error))
}
