import { pathToFileURL } from 'node:url'
import { commit, git, repositoryWith } from '../support/git-checkout.js'
import type { GitHub } from '../support/github/emulator.js'
import type { WorkflowRunOptions } from '../support/github/workflow-run.js'

type Files = Record<string, string>

interface Change {
  /** What the branch started from, what it changes, and what the base has changed since. */
  base: Files
  head: Files
  meanwhile?: Files
}

/** Pull request 7, of real commits. Each attempt checks out GitHub's merge of it, `depth` commits deep. */
export function openPullRequest(github: GitHub, change: Change, options: WorkflowRunOptions = {}, depth = 2) {
  const origin = repositoryWith(change.base)
  git(origin, 'checkout', '--quiet', '-b', 'change')
  const sha = commit(origin, change.head)
  git(origin, 'checkout', '--quiet', 'main')
  const base = commit(origin, change.meanwhile)
  const files = Object.keys(change.head).map((filename) => ({
    filename,
    patch: git(origin, 'diff', 'main...change', '--', filename).replace(/^[^]*?^(?=@@)/m, ''),
  }))
  git(origin, 'merge', '--quiet', '--no-ff', '--no-edit', 'change')
  const merge = git(origin, 'rev-parse', 'HEAD')
  const head = { sha, label: 'acme:change', repo: null }
  const pull = { number: 7, state: 'open' as const, head, merge_commit_sha: merge, commits: [sha], files }
  github.pulls.all.push(pull)
  const run = github.workflowRun({
    ...options,
    event: 'pull_request',
    payload: { pull_request: { number: 7, head: { sha }, base: { sha: base } } },
    env: { ...options.env, GITHUB_SHA: merge },
  })
  async function attempt(changed: WorkflowRunOptions = {}) {
    const runner = run.nextAttempt().job(changed)
    git(runner.workspace, 'clone', '--quiet', `--depth=${depth}`, pathToFileURL(origin).href, '.')
    const result = await runner.step()
    await runner.finish()
    return result
  }
  return { pull, attempt }
}

/** `line 1` to `line 40`, with other texts for some numbers. */
export function numbered(changed: Record<number, string> = {}): string {
  return Array.from({ length: 40 }, (_, index) => `${changed[index + 1] ?? `line ${index + 1}`}\n`).join('')
}
