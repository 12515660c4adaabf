import { randomUUID } from 'node:crypto'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { type ProcessStat, statOf } from '../store/process-stat.js'

/** From the post step: stop, and leave the reports to me. Until it has a listener, it ends the process. */
export const YIELD_SIGNAL = 'SIGUSR2'

/** What the post step finds in `STATE_unfinished` if the runner did not see the main step get to its end. */
export interface MainProcess extends Pick<ProcessStat, 'pid' | 'startTicks'> {
  /** The runner reads the step's state once, when it gives the step up. What is known only later is in this file. */
  handoverFile: string
}

/** A cancel can come at any time, so this does not wait for `@actions/core` to load. */
export function announceMainProcess({ GITHUB_STATE, RUNNER_TEMP = '' }: NodeJS.ProcessEnv): MainProcess {
  const handoverFile = join(RUNNER_TEMP, `agentctl-handover-${randomUUID()}.json`)
  const main = { pid: process.pid, startTicks: statOf(process.pid)?.startTicks, handoverFile }
  if (GITHUB_STATE) appendFileSync(GITHUB_STATE, `unfinished<<END\n${JSON.stringify(main)}\nEND\n`)
  return main
}
