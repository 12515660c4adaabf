import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll } from '@jest/globals'
import { parse } from 'shell-quote'
import { agentctl, folderWith, launch, runProgram, workflowText } from '../support/bundle.js'
import { type Handler, startHttpServer } from '../support/http-server.js'

/** A folder with `w.yaml`, and the command run inside it. A string of arguments is split at spaces. */
export function projectWith(spec: object, files = {}) {
  const cwd = folderWith({ 'w.yaml': workflowText(spec), ...files })
  const split = (args) => (typeof args === 'string' ? args.split(' ') : args)
  return {
    cwd,
    json: (args, options?) => agentctl(split(args), { cwd, ...options }),
    human: (args, options?) => runProgram('agentctl', split(args), { cwd, ...options }),
    start: (args, options?) => launch('agentctl', [...split(args), '--output', 'json'], { cwd, ...options }),
    write: (name, text) => writeFileSync(join(cwd, name), text),
    rewrite: (newSpec, name?) => writeFileSync(join(cwd, 'w.yaml'), workflowText(newSpec, name)),
  }
}

const servers = []
afterAll(() => Promise.all(servers.map((server) => server.close())))

/** The outside world: a server that counts what reaches it. `statuses` overrides the reply to a path. */
export async function startWorld(handler?: Handler) {
  const statuses = new Map<string, number | 'hang'>()
  const server = await startHttpServer(
    handler ??
      (({ url }) => {
        const status = statuses.get(url) ?? 200
        return status === 'hang' ? undefined : { status, body: { path: url } }
      }),
  )
  servers.push(server)
  const call = (path, method = 'POST') => ({ uses: 'http.request', with: { url: server.url + path, method } })
  return {
    ...server,
    statuses,
    call,
    policy: { approval: 'never', networkAllowlist: ['127.0.0.1'], network: { allowPrivate: true } },
    /** A task that posts to `/<id>`, and is not safe to repeat. */
    post: (id, more = {}) => ({ id, ...call(`/${id}`), scope: 'external', ...more }),
    get: (id, more = {}) => ({ id, ...call(`/${id}`, 'GET'), ...more }),
    posts: () => server.requests.filter(({ method }) => method === 'POST').map(({ url }) => url),
  }
}

export async function until<Value>(read: () => Value | Promise<Value>): Promise<Value> {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(25)) {
    const value = await read()
    if (value) return value
  }
  throw new Error(`this never became true: ${read}`)
}

/** The arguments of the command that follows `label` in a hint. */
export function suggested(text: string, label: string): string[] {
  const line = text.split('\n').find((each) => each.includes(label))
  if (!line) throw new Error(`no "${label}" in:\n${text}`)
  return parse(line.slice(line.indexOf('agentctl ') + 'agentctl '.length)) as string[]
}
