// Installing the peers, starting them, and a row that compares.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { folderWith, repositoryRoot } from '../__tests__/support/bundle.js'
import { type Bench, isPicked, type Work } from './measure.js'

const peersFolder = join(import.meta.dirname, 'peers')
const noTelemetry = { DO_NOT_TRACK: '1', LANGSMITH_TRACING: 'false', STEPCI_DISABLE_ANALYTICS: '1' }

/** They have a package of their own, where only SQLite's native module may run its install script. */
export function installPeers(): void {
  execFileSync('bash', ['scripts/tools/hurl.sh'], { cwd: repositoryRoot, stdio: ['ignore', 2, 2] })
  if (existsSync(join(peersFolder, 'node_modules/better-sqlite3/build/Release/better_sqlite3.node'))) return
  const options = { cwd: peersFolder, env: { ...process.env, ...noTelemetry }, stdio: ['ignore', 2, 2] }
  execFileSync('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'], options)
  execFileSync('npm', ['rebuild', 'better-sqlite3'], options)
}

export function peer(name: string, args: unknown[], files = {}): Work {
  return {
    args: [join(peersFolder, `${name}.js`), ...args.map(String)],
    env: noTelemetry,
    cwd: () => folderWith(files),
  }
}

export function hurl(args: string[], files: Record<string, string>): Work {
  return {
    executable: join(repositoryRoot, '.tools/hurl/bin/hurl'),
    args: ['--test', ...args, '.'],
    cwd: () => folderWith(files),
  }
}

/** Adds a row with our lead over the fastest peer. One without `atLeast` has no target. */
export async function compare(
  bench: Bench,
  work: string,
  ours: Work,
  peers: Record<string, Work>,
  { atLeast, rounds }: { atLeast?: number; rounds?: number } = {},
): Promise<void> {
  if (!isPicked(work)) return
  const { agentctl, ...others } = await bench.measure<string>({ agentctl: ours, ...peers }, rounds)
  const lead = Math.min(...Object.values(others).map(({ ms }) => ms)) / agentctl.ms
  const times = Object.entries({ agentctl, ...others }).map(
    ([name, { ms }]) => `${name} ${Math.round(ms)} ms`,
  )
  bench.add({
    work,
    result: `${times.join(', ')}: ${lead.toFixed(lead < 1 ? 2 : 1)}×`,
    ...(atLeast && { target: `≥ ${atLeast}×`, met: lead >= atLeast }),
  })
}
