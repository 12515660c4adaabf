import { endTree } from '../capabilities/process/tree.js'
import { endMarked, markOfOwner } from '../capabilities/services/survivors.js'
import { poll } from '../kernel/poll.js'
import { allProcesses, isRunning, sendSignal } from '../store/process-stat.js'
import { type MainProcess, YIELD_SIGNAL } from './main-process.js'

/** As long as the runner gives a step after SIGINT. */
const GRACE_SECONDS = 7.5

/** Ends what is left of the main step, its services too. Returns whether its own process was alive. */
export function stopMainStep(main: MainProcess): Promise<boolean> {
  return stopMainProcess(main).finally(() => endMarked(markOfOwner(main)))
}

/**
 * In a container job a cancel reaches only the `docker exec` client, and the main step lives on (docker/cli#2607).
 * This ends it and its tasks, and returns whether it was alive. A later process with its pid is left alone.
 */
async function stopMainProcess(main: MainProcess): Promise<boolean> {
  const ends = async () => {
    const look = () => Promise.resolve(!isRunning(main))
    return (await poll(look, Boolean, { withinSeconds: GRACE_SECONDS })).result
  }
  if (!isRunning(main)) return false
  sendSignal(main.pid, YIELD_SIGNAL)
  if (await ends()) return true

  // Frozen, it can start nothing while its children are looked up.
  sendSignal(main.pid, 'SIGSTOP')
  const children = allProcesses().filter(({ parent }) => parent === main.pid)
  sendSignal(main.pid, 'SIGKILL')
  await Promise.all(children.map(({ pid }) => endTree(pid)))
  if (await ends()) return true
  throw new Error(`the step's process ${main.pid} could not be stopped`)
}
