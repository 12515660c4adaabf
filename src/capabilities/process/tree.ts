import { execFile } from 'node:child_process'
import { codeOf } from '../../kernel/errors.js'
import { poll } from '../../kernel/poll.js'
import { allProcesses } from '../../store/process-stat.js'

const GRACE_SECONDS = 2

/** Asks a process that leads its own session, and all that it started, to end. Then it kills them. */
export async function endTree(pid: number): Promise<void> {
  if (process.platform === 'win32') {
    // It fails only when the process has already gone.
    return new Promise((resolve) => execFile('taskkill', ['/pid', String(pid), '/T', '/F'], () => resolve()))
  }
  let groups = signalGroups(groupsOf(pid), 'SIGTERM')
  await poll(
    () => Promise.resolve((groups = signalGroups(groups, 0))),
    (alive) => alive.length === 0,
    { withinSeconds: GRACE_SECONDS },
  )
  if (groups.length > 0) signalGroups([...groups, ...groupsOf(pid)], 'SIGKILL')
}

/** For when this process is exiting and cannot wait. Windows ends the children by itself. */
export function killTree(pid: number): void {
  if (process.platform !== 'win32') signalGroups(groupsOf(pid), 'SIGKILL')
}

/** Returns the groups that the signal reached. */
function signalGroups(groups: number[], signal: NodeJS.Signals | 0): number[] {
  return groups.filter((group) => {
    try {
      return process.kill(-group, signal)
    } catch (error) {
      if (codeOf(error) === 'ESRCH' || codeOf(error) === 'EPERM') return false
      throw error
    }
  })
}

/** Programs such as `timeout` and `setsid` leave the group that they were started in. */
function groupsOf(leader: number): number[] {
  const processes = allProcesses()
  const family = new Set(processes.filter(({ session }) => session === leader))
  // A set's iteration also visits what is added during it.
  for (const member of family) {
    for (const other of processes) if (other.parent === member.pid) family.add(other)
  }
  return [...new Set([leader, ...[...family].map(({ group }) => group)])]
}
