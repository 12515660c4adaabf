import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { poll } from '../../src/kernel/poll.js'
import { folderWith, repositoryRoot } from '../support/bundle.js'
import { freePort } from '../support/postgres.js'

/** A Verdaccio on loopback with no uplink, and a token that may publish to it. */
export async function startRegistry() {
  const url = `http://127.0.0.1:${await freePort()}`
  const config = {
    storage: './storage',
    // It hashes the password for each request, and bcrypt would take most of its time.
    auth: { htpasswd: { file: './htpasswd', algorithm: 'sha1' } },
    packages: { '**': { access: '$all', publish: '$authenticated' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  }
  const cwd = folderWith({ 'config.yaml': JSON.stringify(config) })
  const program = join(repositoryRoot, 'node_modules/verdaccio/bin/verdaccio')
  const server = spawn(process.execPath, [program, '--config', 'config.yaml', '--listen', url], {
    cwd,
    stdio: 'ignore',
  })
  const signUp = () =>
    fetch(`${url}/-/user/org.couchdb.user:publisher`, {
      method: 'PUT',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ name: 'publisher', password: 'a-test-password' }),
    }).then(
      (response) => response.json(),
      () => undefined,
    )
  const { result } = await poll(signUp, Boolean, { withinSeconds: 90 })
  const stop = () => Promise.all([once(server, 'exit'), server.kill('SIGKILL')])
  if (!result?.token)
    throw new Error(`Verdaccio did not start: ${JSON.stringify(result)}`, { cause: await stop() })
  const forget = (name: string) => rmSync(join(cwd, 'storage', name), { recursive: true, force: true })
  return { url, token: result.token as string, forget, stop }
}
