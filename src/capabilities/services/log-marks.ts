// Before each task of a file that judges logs, notes how far those logs have come.
import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { TaskContext } from '../../kernel/capability.js'
import { LATE_OUTPUT_MS } from '../../kernel/services.js'
import { addMark } from '../../operations/logs/marks.js'
import { pathOfSource } from '../../operations/logs/source.js'
import { configOf } from '../run-config.js'
import { leftToTasks } from './known.js'
import { logCallsOf } from './mentions.js'
import { foreseenTarget } from './needs.js'

const newCell = (): { paths?: Promise<string[]> } => ({})

/** `startServices` comes between the first two marks, so that what a service logs as it starts has a place too. */
export async function markLogsAround(
  context: TaskContext,
  startServices: () => Promise<void>,
): Promise<void> {
  const cell = context.shared(newCell)
  const paths = await (cell.paths ??= pathsOfPlan(context).then((found) => markEach(found, context)))
  await startServices()
  await sleep(LATE_OUTPUT_MS)
  markEach(paths, context)
}

function markEach(paths: string[], context: TaskContext): string[] {
  for (const path of paths) {
    try {
      addMark(context, path)
    } catch (error) {
      leftToTasks(error)
    }
  }
  return paths
}

/** A path that comes from another task's output is not known yet, so its lines are placed by their times. */
async function pathsOfPlan(context: TaskContext): Promise<string[]> {
  const paths = new Set<string>()
  for (const call of logCallsOf(context.plan)) {
    const { file, source } = foreseenTarget(call, context)
    const ofSource = (name: string) => configOf(context).then((config) => pathOfSource(config, name))
    const path = typeof source === 'string' ? await ofSource(source).catch(leftToTasks) : file
    if (typeof path === 'string') paths.add(resolve(context.place.workingDirectory, path))
  }
  return [...paths]
}
