import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { jest, expect, test } from '@jest/globals'
import { remoteWith } from '../releases/remote.js'
import { dies, fails, faultsOr, useReleases } from './play.js'

jest.setTimeout(240_000)
const releases = useReleases()

/** Takes pushes over HTTP, by git's own `receive-pack`. */
async function startReceiver(repository: string) {
  const server = createServer(async (request, response) => {
    const input = await buffer(request).catch(() => undefined)
    if (!input) return
    const isGreeting = request.method === 'GET'
    const args = ['receive-pack', '--stateless-rpc', ...(isGreeting ? ['--advertise-refs'] : []), repository]
    const { stdout } = spawnSync('git', args, { input, env: { PATH: process.env.PATH } })
    response.setHeader(
      'content-type',
      `application/x-git-receive-pack-${isGreeting ? 'advertisement' : 'result'}`,
    )
    if (isGreeting) response.write('001f# service=git-receive-pack\n0000')
    response.end(stdout)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server
}

test.concurrent.each(faultsOr(dies('during'), fails('after')))('git push: %s', async (_, fault) => {
  const remote = remoteWith({ 'README.md': 'A project' }, {})
  const server = await startReceiver(remote.git('rev-parse', '--absolute-git-dir'))
  try {
    const { port } = server.address() as AddressInfo
    const front = await releases.front(`http://127.0.0.1:${port}`, ({ method }) => method === 'POST')
    const task = { once: `git push ${front.url}/project.git HEAD:refs/tags/v1` }
    const env = { GITHUB_SHA: remote.sha }
    await releases.expectSurvival({ front, task, files: {}, env, prepare: remote.checkOut }, fault)
    expect(remote.tags().v1.commit).toBe(remote.sha)
  } finally {
    server.close().closeAllConnections()
  }
})
