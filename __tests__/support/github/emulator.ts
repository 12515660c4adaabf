import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { Artifacts } from './artifacts.js'
import { Blobs } from './blobs.js'
import { Cache } from './cache.js'
import { CacheV1 } from './cache-v1.js'
import { Checks } from './checks.js'
import { Comments } from './comments.js'
import { Jobs } from './jobs.js'
import { Pulls } from './pulls.js'
import { Releases } from './releases.js'
import { Reviews } from './reviews.js'
import type { Answer, Call } from './route.js'
import { WorkflowRun, type WorkflowRunOptions } from './workflow-run.js'

/** One repository's worth of GitHub on a loopback port: what the toolkit's real clients talk to. */
export class GitHub {
  private readonly blobs = new Blobs()
  readonly cache = new Cache(this.blobs)
  private readonly cacheV1 = new CacheV1(this.cache, this.blobs)
  readonly artifacts = new Artifacts(this.blobs)
  readonly checks = new Checks()
  readonly comments = new Comments()
  readonly jobs = new Jobs()
  readonly pulls = new Pulls()
  readonly reviews = new Reviews(this.pulls, this.comments)
  readonly releases = new Releases()
  /** Every request, as `METHOD /path`. */
  readonly requests: string[] = []
  readonly token = 'ghs_emulatedInstallationToken0123456789'
  /** What the token may do. A fork's has neither `checks` nor `comments`. */
  readonly grants = { checks: true, comments: true, actions: true, pulls: true }
  /** The connection is lost in the middle of the reply to a request whose address matches. */
  cutShort: RegExp | undefined
  /** Every request waits for this before it is handled. */
  onRequest: ((line: string) => unknown) | undefined
  url = ''
  private runCount = 0

  private readonly server = createServer(async (request, response) => {
    const bytes = await buffer(request).catch(() => undefined)
    if (!bytes) return
    const url = new URL(request.url!, this.url)
    await this.onRequest?.(`${request.method} ${url.pathname}`)
    const answer = await this.answer({
      method: request.method!,
      url,
      headers: request.headers,
      bytes,
      params: [],
    })
    const { status = 200, headers, body = Buffer.alloc(0) } = answer
    const content = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body))
    const type = Buffer.isBuffer(body) ? 'application/octet-stream' : 'application/json'
    response.writeHead(status, { 'content-type': type, 'content-length': content.length, ...headers })
    if (this.cutShort?.test(url.href)) response.write(content.subarray(0, 9), () => response.destroy())
    else response.end(content)
  })

  static async start(): Promise<GitHub> {
    const github = new GitHub()
    await new Promise<void>((resolve) => github.server.listen(0, '127.0.0.1', resolve))
    github.url = `http://127.0.0.1:${(github.server.address() as AddressInfo).port}`
    return github
  }

  /** Every address that the Action or the toolkit may call. `GITHUB_SERVER_URL` is only compared and printed. */
  get env(): Record<string, string> {
    return {
      GITHUB_SERVER_URL: 'https://github.com',
      GITHUB_API_URL: this.url,
      GITHUB_GRAPHQL_URL: `${this.url}/graphql`,
      ACTIONS_RESULTS_URL: `${this.url}/`,
      ACTIONS_CACHE_SERVICE_V2: 'true',
    }
  }

  /** A new workflow run, as a push or a pull request starts one. */
  workflowRun(options: WorkflowRunOptions = {}): WorkflowRun {
    return new WorkflowRun(this, 1000 + ++this.runCount, options)
  }

  /** As on a pull request from a fork. */
  makeTokenReadOnly(): void {
    Object.assign(this.grants, { checks: false, comments: false })
  }

  close(): Promise<void> {
    return new Promise((resolve) => this.server.close(() => resolve()).closeAllConnections())
  }

  private answer(call: Call): Answer | Promise<Answer> {
    const line = `${call.method} ${call.url.pathname}`
    this.requests.push(line)
    if (/^\w+ \/(?:repos|graphql)/.test(line)) {
      if (!call.headers.authorization?.endsWith(` ${this.token}`)) {
        return { status: 401, body: { message: 'Bad credentials' } }
      }
      if (!this.allows(line))
        return { status: 403, body: { message: 'Resource not accessible by integration' } }
    }
    const { blobs, cache, cacheV1, artifacts, checks, comments, jobs, pulls, reviews, releases } = this
    if (line === 'POST /graphql' && call.bytes.includes('Release')) return releases.query(call)
    const services = [blobs, cache, cacheV1, artifacts, checks, comments, jobs, pulls, reviews, releases]
    for (const [pattern, handle] of services.flatMap(({ routes }) => routes)) {
      const match = pattern.exec(line)
      if (match) return handle({ ...call, params: match.slice(1).map(decodeURIComponent) })
    }
    return { status: 404, body: { message: 'Not Found' } }
  }

  private allows(line: string): boolean {
    if (line.includes('/check-runs')) return this.grants.checks
    if (line.includes('/actions/runs/')) return this.grants.actions
    if (/^POST .*\/reviews$/.test(line)) return this.grants.pulls && this.grants.comments
    if (line.includes('/pulls')) return this.grants.pulls
    return this.grants.comments || !/^(?:POST|PATCH) .*\/comments/.test(line)
  }
}
