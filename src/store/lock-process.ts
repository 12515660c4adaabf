import { networkInterfaces } from 'node:os'
import { sha256 } from '../kernel/digest.js'
import { boot, host, processExists } from './lock-holder.js'
import { isRunning, statOf } from './process-stat.js'

/** Names a process to others that share no folder with it. */
export interface ProcessMark {
  /** Equal where a pid means the same process. */
  place: string
  pid: number
  /** Tells it from a later process with its pid. Only Linux has it. */
  startTicks?: string
}

export function markOfThisProcess(): ProcessMark {
  return { place: thisPlace(), pid: process.pid, startTicks: statOf(process.pid)?.startTicks }
}

export function fateOf({ place, pid, startTicks }: ProcessMark): 'alive' | 'dead' | 'unknown' {
  if (place !== thisPlace()) return 'unknown'
  if (!processExists(pid)) return 'dead'
  if (!statOf(pid) || startTicks === undefined) return 'unknown'
  return isRunning({ pid, startTicks }) ? 'alive' : 'dead'
}

/** Machines that were cloned from one image can share all of this but their addresses. */
function thisPlace(): string {
  return sha256([host, boot, ...ownAddresses().sort()].join(' ')).slice(0, 16)
}

function ownAddresses(): string[] {
  try {
    return Object.values(networkInterfaces()).flatMap((list = []) =>
      list.filter(({ family }) => family === 'IPv4').map(({ address }) => address),
    )
  } catch {
    // Some sandboxes refuse the question.
    return []
  }
}
