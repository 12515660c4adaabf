import { once } from 'node:events'
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { afterAll, afterEach, beforeAll, beforeEach } from '@jest/globals'
import { sendHalf } from '../known-commands/front.js'
import { startRegistry } from '../re-runs/registry.js'
import { folderWith } from '../support/bundle.js'
import type { Stage } from './stage.js'

/** One Verdaccio for the file, emptied after each test, behind a front that reports the moments of each upload. */
export function useNpm(stage: Stage, lookupMoment?: string) {
  let registry: Awaited<ReturnType<typeof startRegistry>>
  let uploadCount = 0
  let uploading = Promise.resolve()
  const npm = {
    url: '',
    env: {} as Record<string, string>,
    /** The package of every whole upload that reached the registry, whether or not it was accepted. */
    uploads: [] as string[],
    /** As npm's registry does for a restricted package, it answers a lookup without the token with 404. */
    isRestricted: false,
    async versionsOf(name: string): Promise<Record<string, { gitHead: string }>> {
      return (await (await fetch(`${registry.url}/${name}`)).json()).versions ?? {}
    },
  }

  async function forward({ method, headers, url }: IncomingMessage, body: Buffer) {
    const [reply] = await once(request(registry.url + url, { method, headers }).end(body), 'response')
    const content = await buffer(reply)
    return (response: ServerResponse) => void response.writeHead(reply.statusCode, reply.headers).end(content)
  }

  async function upload(incoming: IncomingMessage, body: Buffer, response: ServerResponse) {
    const step = `upload ${++uploadCount}`
    if (incoming.socket.destroyed || !stage.moments.pass(`before ${step}`, response, 403)) return
    if (!stage.moments.pass(`during ${step}`, response, 400)) return sendHalf(registry.url, incoming, body)
    npm.uploads.push(decodeURIComponent(incoming.url!.slice(1)))
    const answer = await forward(incoming, body)
    if (stage.moments.pass(`after ${step}`, response)) answer(response)
  }

  const front = createServer(async (incoming, response) => {
    const body = await buffer(incoming).catch(() => undefined)
    if (!body) return
    // Changesets uploads side by side. One at a time, "the second upload" is a point in the release.
    if (incoming.method === 'PUT') uploading = uploading.then(() => upload(incoming, body, response))
    else if (npm.isRestricted && incoming.headers.authorization !== `Bearer ${registry.token}`)
      response.writeHead(404).end()
    else if (!lookupMoment || stage.moments.pass(lookupMoment, response))
      await uploading.then(() => forward(incoming, body)).then((answer) => answer(response))
  })

  beforeAll(async () => {
    registry = await startRegistry()
    await once(front.listen(0, '127.0.0.1'), 'listening')
    npm.url = `http://127.0.0.1:${(front.address() as AddressInfo).port}/`
  })
  beforeEach(() => {
    const settings = [
      `registry=${npm.url}`,
      `${npm.url.replace('http:', '')}:_authToken=\${NODE_AUTH_TOKEN}`,
      'update-notifier=false',
      'fetch-retries=0',
    ]
    const home = folderWith({ npmrc: settings.join('\n') })
    npm.env = { HOME: home, NPM_CONFIG_USERCONFIG: join(home, 'npmrc'), NPM_TOKEN: registry.token }
  })
  afterEach(async () => {
    await uploading
    for (const name of npm.uploads.splice(0)) registry.forget(name)
    uploadCount = 0
    npm.isRestricted = false
  })
  afterAll(() => Promise.all([registry.stop(), front.close().closeAllConnections()]))
  return npm
}
