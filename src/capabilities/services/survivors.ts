// How a service is ended when its own process is not enough to go by, or agentctl has been killed.
import { spawn } from 'node:child_process'
import { allProcesses, type ProcessStat, statOf } from '../../store/process-stat.js'
import { variablesOf } from '../process/survivor.js'
import { endTree } from '../process/tree.js'

/** All that a service starts inherits it, so it finds a daemon that has left its parent and its session. */
export const SERVICE_VARIABLE = 'AGENTCTL_SERVICE'

/** What the marks of all services that this agentctl started begin with. */
export function markOfOwner({ pid, startTicks = '' }: Pick<ProcessStat, 'pid' | 'startTicks'>): string {
  return `${pid}-${startTicks}/`
}

export function markOfService(port: number): string {
  return `${markOfOwner(statOf(process.pid) ?? process)}${port}/`
}

/** Ends every process whose mark begins so, with all that it started. Only Linux shows them. */
export async function endMarked(mark: string): Promise<void> {
  const marked = allProcesses().filter(({ pid }) =>
    variablesOf(pid).some((variable) => variable.startsWith(`${SERVICE_VARIABLE}=${mark}`)),
  )
  await Promise.all([...new Set(marked.map(({ session }) => session))].map(endTree))
}

/** Its input ends without a line only if this process is gone. */
const watchScript = 'read -r line || { kill -s TERM -- "-$1" && sleep 2 && kill -s KILL -- "-$1"; }'

/** Leaves a shell behind that ends the process group if agentctl is killed. Call the result once it has ended. */
export function watchOver(leader: number): () => void {
  // Windows ends the children together with Node.
  if (process.platform === 'win32') return () => undefined
  const watch = spawn('/bin/sh', ['-c', watchScript, 'agentctl-watch', String(leader)], {
    env: { PATH: process.env.PATH },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  })
  // Without a shell the service still runs, and every other end stops it.
  for (const emitter of [watch, watch.stdin]) emitter.on('error', () => undefined)
  watch.unref()
  return () => void watch.stdin.end('\n')
}
