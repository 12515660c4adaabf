import type { Comments } from './comments.js'
import type { PullRequest, Pulls } from './pulls.js'
import { type Answer, type Call, jsonOf, pageOf, type Route } from './route.js'

interface LineComment {
  path: string
  body: string
  line: number
  side?: string
  start_line?: number
}

interface Review {
  pull: number
  body: string
  /** Without an `event`, a review stays pending and nobody sees it. */
  event?: string
  commit_id?: string
  comments: LineComment[]
  user: { login: string }
  html_url?: string
}

const MAX_BODY_LENGTH = 65_536

/** Reviews of pull requests. One fault refuses the whole review. */
export class Reviews {
  readonly all: Review[] = []
  /** `down`: listing gets a 500. `lost`: a review is made, and the answer is a 502. */
  fault: 'down' | 'lost' | undefined

  readonly routes: Route[] = [
    [/^(?:GET|POST) \/repos\/[^/]+\/[^/]+\/pulls\/(\d+)\/reviews$/, (call) => this.answer(call)],
  ]

  constructor(
    private readonly pulls: Pulls,
    private readonly comments: Comments,
  ) {}

  private answer(call: Call): Answer {
    const pull = this.pulls.all.find(({ number }) => number === Number(call.params[0]))
    if (!pull) return { status: 404, body: { message: 'Not Found' } }
    if (call.method === 'GET') {
      const listed = this.all.filter((review) => review.pull === pull.number)
      return this.fault === 'down' ? { status: 500, body: { message: 'Server Error' } } : pageOf(call, listed)
    }
    const review: Review = {
      ...{ body: '', comments: [], ...jsonOf(call) },
      pull: pull.number,
      user: { login: this.comments.viewer },
      html_url: `https://github.invalid/pull/${pull.number}#review-${this.all.length + 1}`,
    }
    const errors = faultsOf(review, pull)
    if (errors.length > 0) return { status: 422, body: { message: 'Unprocessable Entity', errors } }
    this.all.push(review)
    return this.fault === 'lost' ? { status: 502, body: { message: 'Bad Gateway' } } : { body: review }
  }
}

function faultsOf({ body, event, commit_id, comments }: Review, pull: PullRequest): string[] {
  return [
    event && !['APPROVE', 'REQUEST_CHANGES', 'COMMENT'].includes(event) && 'The event is unknown',
    event && event !== 'APPROVE' && !body && 'The body is required',
    [{ body }, ...comments].some((each) => each.body?.length > MAX_BODY_LENGTH) && 'Body is too long',
    commit_id && !pull.commits.includes(commit_id) && 'The commit is not part of the pull request',
    ...comments.map((comment) => faultOf(comment, pull)),
  ].filter(Boolean)
}

function faultOf({ path, body, line, side, start_line: start }: LineComment, { files = [] }: PullRequest) {
  const patch = files.find(({ filename }) => filename === path)?.patch
  if (!body) return 'The body of a comment is required'
  if (!patch) return 'Path could not be resolved'
  const ranges = side === 'LEFT' ? /^@@ -(\d+)(?:,(\d+))?/gm : /^@@ \S+ \+(\d+)(?:,(\d+))?/gm
  const hunkOf = (number: number) =>
    [...patch.matchAll(ranges)].findIndex(
      ([, from, count = '1']) => number >= +from && number < +from + +count,
    )
  if (hunkOf(line) < 0) return 'Pull request review thread line must be part of the diff'
  if (start >= line) return 'Pull request review thread start line must precede the end line'
  if (start !== undefined && hunkOf(start) !== hunkOf(line))
    return 'Pull request review thread start line must be part of the same hunk as the line'
}
