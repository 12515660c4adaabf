import { type Answer, type Call, jsonOf, pageOf, type Route } from './route.js'

export interface Comment {
  id: number
  /** `issues/7` or `commits/SHA`. */
  thread: string
  body: string
  user: { login: string; type: 'User' | 'Bot' }
  html_url: string
  created_at: string
}

/** Comments on issues, pull requests and commits, and the permissions of those who write them. */
export class Comments {
  readonly all: Comment[] = []
  /** By login. Anyone else may only read. `error` answers with a 500. */
  readonly permissions: Record<string, 'admin' | 'write' | 'read' | 'none' | 'error'> = {
    maintainer: 'write',
  }
  /** Whose token the Action holds. */
  viewer = 'github-actions[bot]'
  /** `down`: listing gets a 500. */
  fault: 'down' | undefined

  readonly routes: Route[] = [
    [/^GET \/repos\/[^/]+\/[^/]+\/((?:issues|commits)\/\w+)\/comments$/, (call) => this.list(call)],
    [/^POST \/repos\/[^/]+\/[^/]+\/(issues\/\d+)\/comments$/, (call) => this.write(call)],
    [/^PATCH \/repos\/[^/]+\/[^/]+\/issues\/comments\/(\d+)$/, (call) => this.write(call)],
    [/^GET \/repos\/[^/]+\/[^/]+\/collaborators\/([^/]+)\/permission$/, (call) => this.permission(call)],
    [/^POST \/graphql$/, () => ({ body: { data: { viewer: { login: this.viewer } } } })],
  ]

  add(thread: string, login: string, body: string): Comment {
    const id = this.all.length + 1
    const user = { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' } as const
    const html_url = `https://github.invalid/${thread}#comment-${id}`
    this.all.push({ id, thread, body, user, html_url, created_at: new Date().toISOString() })
    return this.all[id - 1]
  }

  private list(call: Call): Answer {
    if (this.fault) return { status: 500, body: { message: 'Server Error' } }
    return pageOf(
      call,
      this.all.filter(({ thread }) => thread === call.params[0]),
    )
  }

  private write(call: Call): Answer {
    const { body } = jsonOf(call)
    if (body.length > 65_536) return { status: 422, body: { message: 'Body is too long' } }
    if (call.method === 'POST') return { status: 201, body: this.add(call.params[0], this.viewer, body) }
    return { body: Object.assign(this.all[Number(call.params[0]) - 1], { body }) }
  }

  private permission({ params: [login] }: Call): Answer {
    const permission = this.permissions[login] ?? 'read'
    return permission === 'error'
      ? { status: 500, body: { message: 'Server Error' } }
      : { body: { permission } }
  }
}
