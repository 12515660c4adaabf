import { afterEach, beforeEach } from '@jest/globals'
import { GitHub } from '../support/github/emulator.js'
import type { WorkflowRunOptions } from '../support/github/workflow-run.js'
import { type Handler, type HttpServer, startHttpServer } from '../support/http-server.js'
import { filesOf } from './files.js'

/** A new GitHub and a new outside service for each test of the file that calls this. */
export function useWorld() {
  const world = {
    github: undefined as unknown as GitHub,
    service: undefined as unknown as HttpServer,
    /** How the service answers, by path. Any other path gets `{ id: 'made-1' }`. */
    routes: {} as Record<string, Handler>,

    /** A task that changes the outside world with `POST /ID`. */
    post: (id: string, more: object = {}) => ({
      id,
      uses: 'http.request',
      scope: 'external',
      with: { method: 'POST', url: `${world.service.url}/${id}` },
      ...more,
    }),
    /** A task that expects `GET /ID` to answer 200. */
    get: (id: string, more: object = {}) => ({
      id,
      uses: 'http.request',
      with: { url: `${world.service.url}/${id}`, status: 200 },
      ...more,
    }),
    posts: (id: string) => world.service.count('POST', `/${id}`),

    /** Makes `/ID` answer 404 the first `times` times. */
    failFirst(id: string, times = 1) {
      world.routes[`/${id}`] = () => ({
        status: world.service.count('GET', `/${id}`) > times ? 200 : 404,
        body: {},
      })
    },
    /** Resolves when the first request for `/ID` has arrived. That one is never answered. */
    hang: (id: string) =>
      new Promise<void>((resolve) => {
        world.routes[`/${id}`] = () => {
          delete world.routes[`/${id}`]
          resolve()
        }
      }),

    run: (tasks: object[], options: WorkflowRunOptions = {}, spec: object = {}) =>
      world.github.workflowRun({ files: filesOf(tasks, spec), ...options }),
  }
  beforeEach(async () => {
    world.routes = {}
    world.github = await GitHub.start()
    world.service = await startHttpServer((request, response) =>
      (world.routes[request.url] ?? (() => ({ body: { id: 'made-1' } })))(request, response),
    )
  })
  afterEach(() => Promise.all([world.github.close(), world.service.close()]))
  return world
}

export { filesOf }

export const trivialTask = { id: 'assign', uses: 'builtin.assign', with: { value: 1 } }

export function failingTasks(count: number) {
  return Array.from({ length: count }, (_, index) => ({
    id: `check-${index}`,
    uses: 'builtin.assert',
    with: { that: false, message: `number ${index} is wrong` },
  }))
}

export function lineWith(text: string, part: string): number {
  return text.split('\n').findIndex((line) => line.includes(part)) + 1
}

export function warningsOf({ annotations }: { annotations: { name: string; message: string }[] }): string[] {
  return annotations.filter(({ name }) => name === 'warning').map(({ message }) => message)
}

export function checkpointText(checkpoint: Buffer): string {
  return checkpoint.toString('latin1')
}
