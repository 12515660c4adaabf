import { useWorld } from '../action/world.js'

/** `useWorld`, with the steps that releases are made of. */
export function useReleaseWorld() {
  const world = useWorld()
  const url = (path: string) => `${world.service.url}/${path}`
  const sent = (id: string) => world.service.requests.filter((request) => request.url === `/${id}`)
  return Object.assign(world, {
    url,
    gets: (id: string) => world.service.count('GET', `/${id}`),
    bodies: (id: string) => sent(id).map(({ body }) => String(body)),
    /** A POST with more in its `with`. */
    send: (id: string, request: object, more: object = {}) =>
      world.post(id, { with: { method: 'POST', url: url(id), ...request }, ...more }),
    /** A process on the runner whose output is what `answer` gives at the time. */
    asking(id: string, answer: () => unknown, more: object = {}) {
      world.routes[`/${id}`] = () => ({ body: JSON.stringify(answer()) })
      return { id, run: ['curl', '-sS', url(id)], ...more }
    },
    /** The first POST to `/ID` is answered with `status`, which by default says that nothing was done. */
    refuseOnce(id: string, status = 422) {
      world.routes[`/${id}`] = () => ({ status: sent(id).length > 1 ? 200 : status, body: {} })
    },
  })
}

/** The offered answer that starts with these words. */
export function offered({ pending }: { pending: string[] }, words: string): string {
  const line = pending.find((each) => each.startsWith(`${words} `))
  if (!line) throw new Error(`"${words}" is not among: ${pending.join('; ')}`)
  return `/agentctl ${line}`
}
