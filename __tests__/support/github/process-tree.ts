import { type ChildProcess, spawnSync } from 'node:child_process'

/** Kills `child` and its descendants, also those in process groups of their own. */
export function killTree(child: ChildProcess): void {
  // Stopped first, so that it gets no further while its children are looked up.
  if (!child.kill('SIGSTOP')) return
  const table = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout
  const rows = [...table.matchAll(/(\d+) +(\d+)/g)].map(([, pid, parent]) => [Number(pid), Number(parent)])
  const tree = [child.pid!]
  for (const member of tree) tree.push(...rows.filter(([, parent]) => parent === member).map(([pid]) => pid))
  for (const pid of tree) {
    try {
      process.kill(pid, 'SIGKILL')
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error
    }
  }
}
