import { readFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { sha256 } from '../kernel/digest.js'
import { boot, host, processExists } from './lock-holder.js'

/** Names a process to others that share no folder with it. */
export interface ProcessMark {
  /** Equal where a pid means the same process. */
  place: string
  pid: number
  /** Tells it from a later process with its pid. Only Linux has it. */
  startTicks?: string
}

export function markOfThisProcess(): ProcessMark {
  return { place: thisPlace(), pid: process.pid, startTicks: statusOf(process.pid)?.startTicks }
}

export function fateOf({ place, pid, startTicks }: ProcessMark): 'alive' | 'dead' | 'unknown' {
  if (place !== thisPlace()) return 'unknown'
  if (!processExists(pid)) return 'dead'
  const status = statusOf(pid)
  if (!status || startTicks === undefined) return 'unknown'
  return status.startTicks === startTicks && !status.isZombie ? 'alive' : 'dead'
}

/** Machines that were cloned from one image can share all of this but their addresses. */
function thisPlace(): string {
  const addresses = orUndefined(() =>
    Object.values(networkInterfaces()).flatMap((list = []) =>
      list.filter(({ family }) => family === 'IPv4').map(({ address }) => address),
    ),
  )
  return sha256([host, boot, ...(addresses?.sort() ?? [])].join(' ')).slice(0, 16)
}

function statusOf(pid: number): { isZombie: boolean; startTicks?: string } | undefined {
  const text = orUndefined(() => readFileSync(`/proc/${pid}/stat`, 'utf8'))
  // These are fields 3 and 22 of proc_pid_stat(5). The program's name before them may hold spaces and brackets.
  const fields = text?.slice(text.lastIndexOf(')') + 2).split(' ')
  return fields && { isZombie: fields[0] === 'Z', startTicks: fields[19] }
}

/** Sandboxes refuse these questions in many ways, and each means only that there is no answer. */
function orUndefined<Result>(ask: () => Result): Result | undefined {
  try {
    return ask()
  } catch {
    return undefined
  }
}
