import { execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { delimiter, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { folderWith, repositoryRoot } from './bundle.js'
import type { GitHub } from './github/emulator.js'
import { runtimeToken } from './github/route.js'

// act opens an outward socket whenever it starts, so it only runs where there is no way out.
const isolation = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user']

export function canIsolate(): boolean {
  const works = spawnSync('unshare', [...isolation, 'ip', 'link', 'set', 'lo', 'up']).status === 0
  if (!works) process.stderr.write('SKIPPED: a test under act needs a network namespace (unshare and ip).\n')
  return works
}

/** Runs a script where there is only a loopback interface, and returns the JSON that it prints. */
export async function inIsolation(script: string) {
  const command = [
    'sh',
    '-c',
    'ip link set lo up && exec "$@"',
    'sh',
    process.execPath,
    '--import',
    'tsx',
    script,
  ]
  const { stdout } = await promisify(execFile)('unshare', [...isolation, ...command], { cwd: repositoryRoot })
  return JSON.parse(stdout)
}

/** One attempt of the checkout's GitHub workflows, on Node 24. Call it only inside `inIsolation`. */
export async function runAct(checkout: string, github: GitHub, attempt: number, event = 'push') {
  const home = folderWith()
  const variables = {
    ...github.env,
    ACTIONS_RUNTIME_TOKEN: runtimeToken(77, attempt, 'refs/heads/main'),
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_RUN_ID: 77,
    GITHUB_RUN_ATTEMPT: attempt,
    SHA_REF: 'a'.repeat(40),
  }
  const args = [
    ...[event, '-P', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
    ...['--action-offline-mode', '--no-cache-server', '--secret', `GITHUB_TOKEN=${github.token}`],
    ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ]
  const env = {
    PATH: [join(repositoryRoot, '.tools', 'bin'), process.env.PATH].join(delimiter),
    HOME: home,
    XDG_CACHE_HOME: `${home.replace(/[^/]*$/, '')}act-${attempt}`,
    ACT_DISABLE_VERSION_CHECK: '1',
  }
  const act = spawn('act', args, { cwd: checkout, env, stdio: ['ignore', 'pipe', 'pipe'] })
  const [stdout, stderr, [exitCode]] = await Promise.all([
    text(act.stdout),
    text(act.stderr),
    once(act, 'close'),
  ])
  return { exitCode: exitCode as number, log: stdout + stderr }
}
