// Node's own pipes are sockets, which Linux cannot open by name: `echo x > /dev/stderr` fails on them.
import { execFileSync } from 'node:child_process'
import { constants, mkdtempSync, openSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Making them takes a process, so one serves several tasks. */
const MADE_AT_ONCE = 16

export interface Pipe {
  readFd: number
  writeFd: number
}

const spare: Pipe[] = []

/** A real pipe, whose ends the caller must close. `undefined` where Node's own has to do. */
export function takePipe(): Pipe | undefined {
  if (process.platform !== 'linux') return undefined
  try {
    if (spare.length === 0) makePipes()
  } catch {
    // Without `mkfifo` or a temporary folder, a process still runs, and only lacks those names.
  }
  return spare.pop()
}

function makePipes(): void {
  const folder = mkdtempSync(join(tmpdir(), 'agentctl-pipes-'))
  try {
    const paths = Array.from({ length: MADE_AT_ONCE }, (_, i) => join(folder, String(i)))
    const env = { PATH: `/usr/bin:/bin:${process.env.PATH ?? '/sbin'}` }
    execFileSync('mkfifo', ['-m', '600', ...paths], { env, stdio: 'ignore' })
    for (const path of paths) {
      // Either end would otherwise wait for the other.
      const readFd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
      spare.push({ readFd, writeFd: openSync(path, constants.O_WRONLY) })
    }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
