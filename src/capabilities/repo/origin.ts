import { TaskError, withDetails } from '../../kernel/failure.js'
import { connectorOf } from '../run-connector.js'
import { bareGit, httpsSettings } from '../workspace/bare-git.js'
import { runGit } from './git.js'
import type { Repo } from './repo-kind.js'
import { scratchRepository } from './scratch.js'

/** Fetches one commit's files into `repository`. */
export function fetchCommit(commit: string, repository: string, repo: Repo): Promise<void> {
  return fetchFromGitHub(['--depth=1'], [commit], repository, repo)
}

/** Where `head` left `base`, by their whole history. Only commits are fetched for that, and no files. */
export async function remoteMergeBase(base: string, head: string, repo: Repo): Promise<string> {
  const repository = await scratchRepository(head, repo)
  const wanted = [`${base.replace(/^origin\//, '')}:refs/base`, `${head}:refs/head`]
  await fetchFromGitHub(['--filter=tree:0'], wanted, repository, repo)
  const launch = bareGit(['merge-base', 'refs/base', 'refs/head'], repository, repo.context.env)
  const found = (await runGit(launch, repo.signal, { nothingFound: 1 })).trim()
  if (!found) throw new TaskError('error', `${base} and the checkout have no commit in common`)
  return found
}

/** The address comes from the runner, never from the checkout's configuration. */
export function originOf({ context: { env } }: Repo): URL | undefined {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = env
  return server && name ? new URL(`${server}/${name}`) : undefined
}

async function fetchFromGitHub(
  options: string[],
  wanted: string[],
  repository: string,
  repo: Repo,
): Promise<void> {
  const { context, signal } = repo
  const url = originOf(repo)
  if (!url) throw new TaskError('error', 'the checkout lacks the base', { hint: 'Fetch it first.' })
  try {
    const settings = {
      ...(await httpsSettings(url, await connectorOf(context), repository)),
      'http.extraHeader': await authorization(url, repo),
      'maintenance.auto': 'false',
    }
    const args = ['fetch', '--quiet', '--no-tags', ...options, '--', url.href, ...wanted]
    await runGit(bareGit(args, repository, context.env, { settings, protocols: 'http:https' }), signal)
  } catch (error) {
    signal.throwIfAborted()
    const { kind, message, details } = withDetails(error, { outcome: 'not_applied' })
    const remedy = details.hint ?? 'The token needs the permission contents: read.'
    throw new TaskError(kind, `the checkout lacks the base, and it cannot be fetched: ${message}`, {
      ...details,
      hint: `${remedy} Or check out all files, with fetch-depth: 0, or 2 for a pull request's merge commit.`,
    })
  }
}

/** The job's token, else the header that actions/checkout left. A public repository needs neither. */
async function authorization(url: URL, { context, checkout }: Repo): Promise<string> {
  const token = context.githubToken ?? context.env.GITHUB_TOKEN
  const header = token
    ? `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`
    : await checkout.text(['config', '--get-urlmatch', 'http.extraheader', url.href])
  const credential = /^authorization: \w+ (\S+)$/i.exec(header ?? '')?.[1]
  if (!header || !credential) return ''
  context.secrets.add(credential)
  return header
}
