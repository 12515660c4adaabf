import { execFile } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sha256 } from '../../kernel/digest.js'
import { allProcesses, isRunning, statOf } from '../../store/process-stat.js'

/** A process has it from its first moment, so it can be found even if agentctl dies before noting its id. */
export const EFFECT_VARIABLE = 'AGENTCTL_EFFECT_ID'

/** They stay while the run lasts, since the end of an effect may be saved some time after its process has ended. */
const notes = new Set<string>()
process.once('exit', () => notes.forEach((path) => rmSync(path, { force: true })))

function notePath(effectId: string): string {
  return join(tmpdir(), `agentctl-process-${sha256(effectId).slice(0, 32)}`)
}

/** The note tells a task's own process from a daemon that it leaves, and finds one that has cleared its variables. */
export function noteProcess(effectId: string, pid: number): void {
  if (process.platform === 'win32') return
  const path = notePath(effectId)
  try {
    if (notes.has(path)) rmSync(path)
    writeFileSync(path, `${pid} ${statOf(pid)?.startTicks ?? ''}`, { flag: 'wx', mode: 0o600 })
    notes.add(path)
  } catch {
    // Without a temporary folder, the variable still finds it.
  }
}

export async function stillRuns(effectId: string): Promise<boolean> {
  // Node puts its children in a job, which Windows ends together with Node.
  if (process.platform === 'win32') return false
  const [pid = '', startTicks] = textOf(notePath(effectId)).split(' ')
  const marker = `${EFFECT_VARIABLE}=${effectId}`
  if (process.platform !== 'linux') return (await leadersWith(marker)).some((found) => !pid || found === pid)
  if (pid) return isRunning({ pid: Number(pid), startTicks })
  // A task's process leads a session of its own. What it starts in the background does not.
  return allProcesses().some(
    (found) => found.pid === found.session && variablesOf(found.pid).includes(marker),
  )
}

/** What Linux says that a process was started with, each as `NAME=value`. */
export function variablesOf(pid: number): string[] {
  return textOf(`/proc/${pid}/environ`).split('\0')
}

function textOf(path: string): string {
  try {
    return readFileSync(path, 'latin1')
  } catch {
    // It is gone, or belongs to someone else.
    return ''
  }
}

/** The ids of the processes that lead a group, and have `marker` in their environment. */
function leadersWith(marker: string): Promise<string[]> {
  const args = [
    '-xww',
    process.platform === 'darwin' ? '-E' : '-e',
    '-o',
    'pid=',
    '-o',
    'pgid=',
    '-o',
    'command=',
  ]
  return new Promise((resolve) => {
    execFile('/bin/ps', args, { maxBuffer: 2 ** 28 }, (_error, stdout) => {
      const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/))
      resolve(
        rows.flatMap(([pid = '', group, ...words]) => (pid === group && words.includes(marker) ? pid : [])),
      )
    })
  })
}
