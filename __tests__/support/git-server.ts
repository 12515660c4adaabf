import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:https'
import type { AddressInfo } from 'node:net'
import { makeCertificates } from './certificates.js'

/** Serves one repository over https on loopback, by git's own `upload-pack`. With `token` it is private. */
export async function startGitServer(repository: string, token?: string) {
  const { ca, server: identity } = makeCertificates()
  const requests: string[] = []
  const server = createServer(identity, (request, response) => {
    requests.push(`${request.method} ${request.url}`)
    const login = Buffer.from(request.headers.authorization?.split(' ')[1] ?? '', 'base64').toString()
    if (token && login !== `x-access-token:${token}`)
      return void response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end()
    const isGreeting = request.method === 'GET'
    const args = ['upload-pack', '--stateless-rpc', ...(isGreeting ? ['--advertise-refs'] : []), repository]
    const git = spawn('git', args, { env: { PATH: process.env.PATH, GIT_PROTOCOL: 'version=2' } })
    response.setHeader(
      'content-type',
      `application/x-git-upload-pack-${isGreeting ? 'advertisement' : 'result'}`,
    )
    if (!isGreeting) request.pipe(git.stdin)
    git.stdout.pipe(response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `https://localhost:${(server.address() as AddressInfo).port}/pack.git`,
    authority: ca,
    requests,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  }
}
