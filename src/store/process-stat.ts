import { readdirSync, readFileSync } from 'node:fs'
import { codeOf } from '../kernel/errors.js'

export interface ProcessStat extends Record<'pid' | 'parent' | 'group' | 'session', number> {
  /** It stays listed until its parent has asked how it ended. */
  hasEnded: boolean
  /** Tells it from a later process with the same id. */
  startTicks?: string
}

/** What Linux says of a process, from fields 3 to 6 and 22 of proc_pid_stat(5). */
export function statOf(pid: number): ProcessStat | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1')
    // The program's name comes before them, and may hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    const [state, parent, group, session] = fields
    const ids = { pid, parent: Number(parent), group: Number(group), session: Number(session) }
    return { ...ids, hasEnded: state === 'Z', startTicks: fields[19] }
  } catch {
    // It has ended, belongs to someone else, or this is not Linux.
    return undefined
  }
}

/** Empty on other systems than Linux. */
export function allProcesses(): ProcessStat[] {
  const pids = process.platform === 'linux' ? readdirSync('/proc').map(Number).filter(Number.isInteger) : []
  return pids.flatMap((pid) => statOf(pid) ?? [])
}

/** Whether the process that had this id and start time still runs. Only Linux can tell. */
export function isRunning({ pid, startTicks }: Pick<ProcessStat, 'pid' | 'startTicks'>): boolean {
  const stat = statOf(pid)
  return stat !== undefined && !stat.hasEnded && stat.startTicks === startTicks
}

/** A process that has just ended by itself is no fault. */
export function sendSignal(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal)
  } catch (error) {
    if (codeOf(error) !== 'ESRCH') throw error
  }
}
