import { execFileSync, spawnSync } from 'node:child_process'
import { folderWith } from '../../__tests__/support/bundle.js'
import { freePort } from '../../__tests__/support/postgres.js'
import { type Command, pythonAgctl, timeCommand } from '../commands.js'
import { type Bench, program } from '../measure.js'

const stubs = '{ charge: { method: POST, path: /charges, response: { status: 201 } } }'

/** Gives each round a mock of its own, and stops the one before. */
function mocksOf(executable: string, first: string[]) {
  let cwd: string | undefined
  const stop = () => cwd && spawnSync(executable, [...first, 'mock', 'stop'], { cwd })
  async function unstarted() {
    stop()
    const listen = `127.0.0.1:${await freePort()}`
    const config = `version: "3"\nmocks: { http: { listen: "${listen}", stubs: ${stubs} } }\n`
    return (cwd = folderWith({ 'agctl.yaml': config }))
  }
  async function started() {
    execFileSync(executable, [...first, 'mock', 'start'], { cwd: await unstarted() })
    return cwd
  }
  return { unstarted, started, stop }
}

export async function suite(bench: Bench): Promise<void> {
  const [ours, theirs] = [mocksOf(process.execPath, program('agctl')), mocksOf(pythonAgctl(), [])]
  const time = (verb: string, state: 'unstarted' | 'started', holds: Command['holds']) =>
    timeCommand(
      bench,
      `\`agctl mock ${verb}\``,
      { args: ['mock', verb], cwd: ours[state], holds },
      { cwd: theirs[state] },
    )
  try {
    await time('start', 'unstarted', (result) => result.stubs === 1)
    await time('status', 'started', (result) => result.running)
    await time('stop', 'started', (result) => result.summary.http_hits === 0)
  } finally {
    ours.stop()
    theirs.stop()
  }
}
