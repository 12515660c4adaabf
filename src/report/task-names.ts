import type { TaskOutline } from '../kernel/task-outline.js'
import { perObject } from '../kernel/memo.js'
import { compensatedIdOf, compensationIdOf, labelOrId, type Run } from '../kernel/run.js'

const byId = perObject((outlines: TaskOutline[]) => new Map(outlines.map((each) => [each.id, each])))

/** From the newest plan that has the task. */
export function outlineById({ outlines }: Run, taskId: string): TaskOutline | undefined {
  const plan = outlines.findLast((each) => byId(each).has(taskId))
  return plan && byId(plan).get(taskId)
}

/** What people call a task within its file: its `name` or else its id, and for a child also its item. */
export function titleOf(run: Run, taskId: string): string {
  const outline = outlineById(run, taskId)
  if (!outline) {
    const undone = compensatedIdOf(taskId)
    return undone === taskId ? taskId : compensationIdOf(titleOf(run, undone))
  }
  const { name, label = '', file } = outline
  if (name !== undefined) return name
  const itemStart = label.indexOf('[')
  const parentName = itemStart > 0 ? outlineById(run, label.slice(0, itemStart))?.name : undefined
  if (parentName !== undefined) return `${parentName} ${label.slice(itemStart)}`
  const id = labelOrId(outline)
  // In a run of many files, an id starts with its file and a colon.
  return file === undefined ? id : id.slice(id.indexOf(':') + 1)
}

export function fileOf(run: Run, taskId: string): string | undefined {
  return outlineById(run, compensatedIdOf(taskId))?.file
}

/** What people call a task where nothing else tells its file. */
export function taskNameOf(run: Run, taskId: string): string {
  const file = fileOf(run, taskId)
  return file === undefined ? titleOf(run, taskId) : `${file} › ${titleOf(run, taskId)}`
}
