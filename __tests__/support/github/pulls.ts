import { type Answer, type Call, pageOf, type Route } from './route.js'

export interface PullRequest {
  number: number
  state: 'open' | 'closed'
  /** `label` is `OWNER:BRANCH`. `pushed_at` is that of the last push to any branch of the repository. */
  head: { sha: string; label: string; repo: { pushed_at: string } | null }
  merge_commit_sha: string | null
  /** Oldest first. */
  commits: string[]
  /** A patch starts at its first hunk. A binary or very large file has none. */
  files?: { filename: string; patch?: string }[]
}

/** Pull requests, as the REST API shows them now. */
export class Pulls {
  readonly all: PullRequest[] = []

  readonly routes: Route[] = [
    [/^GET \/repos\/[^/]+\/[^/]+\/pulls$/, (call) => this.list(call)],
    [/^GET \/repos\/[^/]+\/[^/]+\/pulls\/(\d+)(\/commits|\/files|)$/, (call) => this.one(call)],
    [
      /^GET \/repos\/[^/]+\/[^/]+\/commits\/(\w+)\/pulls$/,
      (call) =>
        pageOf(
          call,
          this.all.filter(({ commits }) => commits.includes(call.params[0])),
        ),
    ],
  ]

  private list(call: Call): Answer {
    const { head, state = 'open' } = Object.fromEntries(call.url.searchParams)
    return pageOf(
      call,
      this.all.filter((pull) => (!head || pull.head.label === head) && [pull.state, 'all'].includes(state)),
    )
  }

  private one(call: Call): Answer {
    const pull = this.all.find(({ number }) => number === Number(call.params[0]))
    if (!pull) return { status: 404, body: { message: 'Not Found' } }
    if (call.params[1] === '/files') return pageOf(call, pull.files ?? [])
    return call.params[1]
      ? pageOf(
          call,
          pull.commits.map((sha) => ({ sha })),
        )
      : { body: pull }
  }
}
